# Makes its parent a security camera, which sweeps to and fro and reports to its squad.
class_name SkulkCamera
extends "internal/observer.gd"

export(bool) var on = true setget set_on

# These are read when it joins.
export(float) var view_range = 10.0  # Metres.
export(float, 10, 360) var view_angle = 60.0  # Degrees from one edge of its cone to the other.
export(float, 0, 360) var sweep = 90.0  # Degrees from one end of its turn to the other.
export(float) var turn_rate = 20.0  # Degrees a second.
export(bool) var raises_alarm = false

var aim = null  # The global direction of the middle of its sweep. If null, the way its parent faces when it joins.


func set_on(value):
	if _director == null or _tell("set_camera", [value]):
		on = value


func _role():
	return Role.CAMERA


func _settings():
	var settings = {}
	for property in ["on", "squad", "view_range", "view_angle", "sweep", "turn_rate", "raises_alarm"]:
		settings[property] = get(property)
	return settings


func _saved_properties():
	return ["on"]


func _save():
	var saved = ._save()
	saved.aim = _heading()
	return saved


func _restore(saved):
	._restore(saved)
	aim = saved.aim


func _heading():
	if aim == null:
		aim = _facing_of(get_parent())
	return aim


func _act(_seconds):
	facing = _director._core.intent(_id)[1]
	_turn()
