# Something that a level bakes where this node's parent is.
extends "part.gd"

export(String) var item_name = ""  # If empty, the first bake sets it to the parent's path from the level's source.

var _level_id = 0  # Of the level that last baked it. An id is safe to hold when that has been freed.


func _name_under(root):
	return item_name if not item_name.empty() else str(root.get_path_to(get_parent()))


func _attach(level, root):
	item_name = _name_under(root)
	_level_id = level.get_instance_id()


# Null before a bake.
func _level():
	return instance_from_id(_level_id) if _level_id != 0 else null


# Adds itself to the lists of a bake. False after an error.
func _describe(_scene, _root):
	return true
