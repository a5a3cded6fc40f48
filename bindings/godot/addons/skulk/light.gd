# A light at its parent, as guards judge it. It matters when the level's ambient_light is under 1.
class_name SkulkLight
extends "internal/item.gd"

signal changed(on)

export(bool) var on = true setget set_on
export(float) var light_range = 8.0  # Metres at which it has faded to nothing.
export(float) var brightness = 1.0  # 1 is full light, right beside it.

var _first_on = null  # Every bake is given this, so that a rebake knows it for the same light.


func set_on(value):
	if _level() == null:
		on = value
		return true
	return _level().set_light(item_name, value)


func _describe(scene, root):
	scene.lights.append({
		"name": _name_under(root),
		"position": _position_of(get_parent()),
		"range": light_range,
		"brightness": brightness,
		"on": on if _first_on == null else _first_on,
	})
	return true


func _attach(level, root):
	._attach(level, root)
	if _first_on == null:
		_first_on = on
	if not level.is_connected("light_changed", self, "_on_light_changed"):
		level.connect("light_changed", self, "_on_light_changed")


func _on_light_changed(light_name, value):
	if light_name == item_name:
		on = value
		emit_signal("changed", value)
