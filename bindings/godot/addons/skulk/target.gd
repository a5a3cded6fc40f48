# Makes its parent, such as the player, somebody whom guards look out for. The game moves it.
class_name SkulkTarget
extends "internal/agent.gd"

signal spotted(observer)
signal lost(observer)
signal caught(guard)

export(bool) var crouching = false setget set_crouching
export(float, 0, 100) var suspicion = 1.0 setget set_suspicion  # Under 1 for a disguise, over 1 for a trespass.
export(float, 0, 10) var loudness = 1.0 setget set_loudness  # Of its footsteps.
export(float, -1, 1) var light = -1.0 setget set_light  # On it, from 0 to 1. Below 0, the level's lights count.

# These are read when it joins.
export(float) var radius = 0.3  # Metres.
export(float) var height = 1.8  # Metres.
export(float) var speed = 3.6  # Metres a second at a run, when its footsteps are loudest.


func set_crouching(value):
	if _allows("crouching", value):
		crouching = value


func set_suspicion(value):
	if _allows("suspicion", value):
		suspicion = float(value)


func set_loudness(value):
	if _allows("loudness", value):
		loudness = float(value)


func set_light(value):
	if _allows("light", value):
		light = float(value)


# The name is the item_name of a marker of the kind "locker".
func enter_locker(locker_name):
	return _tell("enter_locker", [locker_name])


func leave_locker():
	return _tell("leave_locker")


func _presence():
	return {"crouching": crouching, "suspicion": suspicion, "loudness": loudness, "light": light}


func _allows(property, value):
	var presence = _presence()
	presence[property] = value
	return _director == null or _tell("set_presence", [presence])


func _settings():
	return {"presence": _presence(), "radius": radius, "height": height, "speed": speed}


func _saved_properties():
	return _presence().keys()


func _receive(event):
	if event.kind in ["spotted", "lost", "caught"] and event.agent != null:
		emit_signal(event.kind, event.agent)
