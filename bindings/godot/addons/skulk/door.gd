# A door, whose posts lie either side of its parent along the parent's x axis. Nothing under the parent is baked.
# Keep the parent still, and swing or hide a child of it on `changed`.
class_name SkulkDoor
extends "internal/item.gd"

signal changed(state)

export(String, "open", "closed", "locked") var state = "closed" setget set_state
export(float) var width = 1.0  # Metres between the posts, before the parent's scale.
export(float) var height = 2.5  # Metres up from the parent.
export(float) var seconds = 1.0  # That a guard takes to open it.
export(String) var key = ""  # Guards who have this key can unlock it.
export(bool) var blocks_sight = true
export(float, 0, 1) var muffling = 0.75  # The share that it takes from the range of a sound.

var _first_state = null  # Every bake is given this, so that a rebake knows it for the same door.


func set_state(value):
	if _level() == null:
		state = value
		return true
	return _level().set_door(item_name, value)


func _skulk_parent_moves():
	pass


func _describe(scene, root):
	var place = get_parent().global_transform
	var half = place.basis.x if place is Transform else place.x * scene.pixels_per_metre
	scene.doors.append({
		"name": _name_under(root),
		"from": place.origin - half * width / 2,
		"to": place.origin + half * width / 2,
		"state": state if _first_state == null else _first_state,
		"height": height,
		"seconds": seconds,
		"key": key,
		"blocks_sight": blocks_sight,
		"muffling": muffling,
	})
	return true


func _attach(level, root):
	._attach(level, root)
	if _first_state == null:
		_first_state = state
	if not level.is_connected("door_changed", self, "_on_door_changed"):
		level.connect("door_changed", self, "_on_door_changed")


func _on_door_changed(door_name, value):
	if door_name == item_name:
		state = value
		emit_signal("changed", value)
