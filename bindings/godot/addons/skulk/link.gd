# A way from its parent to another node, such as a ladder. Both must be on the floor.
class_name SkulkLink
extends "internal/item.gd"

export(NodePath) var to
export(String, "plain", "ladder", "lift", "teleporter") var kind = "plain"
export(bool) var one_way = false
export(float) var seconds = 0.0  # With 0, its length at the body's speed.


func _describe(scene, root):
	var end = get_node_or_null(to) if to else null
	if not _is_placed(end):
		return _fail("`to` names no Node2D or Spatial")
	scene.links.append({
		"name": _name_under(root),
		"from": _position_of(get_parent()),
		"to": _position_of(end),
		"kind": kind,
		"one_way": one_way,
		"seconds": seconds,
	})
	return true
