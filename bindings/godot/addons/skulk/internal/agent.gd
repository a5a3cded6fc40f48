# What guards, cameras and targets share. The body is this node's parent.
extends "part.gd"

enum Role { GUARD, TARGET, CAMERA }  # In the native library's order.

export(float) var origin_height = 0.0  # In 3D, metres from the feet up to the parent's origin.

# Whichever of the two leaves the tree first clears these.
var _director = null
var _id = 0


func _enter_tree():
	add_to_group(AGENTS)
	add_to_group(WAITING)


func _exit_tree():
	if _director != null:
		_director._dismiss(self)
	remove_from_group(AGENTS)
	_stop_waiting()


func _ready():
	call_deferred("_warn_if_alone")


# Joins the nearest director now, and not in its next step. One that was refused tries again.
func join():
	if _director != null:
		return true
	var director = _nearest(DIRECTORS)
	if director == null:
		return _fail("it shares no tree with a SkulkDirector")
	return director._start() and director._admit(self)


func is_joined():
	return _director != null


func _skulk_parent_moves():
	pass


func _warn_if_alone():
	if _id == 0 and is_inside_tree() and _nearest(DIRECTORS) == null:
		_warn("there is no SkulkDirector yet")


func _stop_waiting():
	if is_in_group(WAITING):
		remove_from_group(WAITING)


func _ask(method, arguments = []):
	if not join():
		return null
	return _native(_director._core, method, [_id] + arguments)


func _tell(method, arguments = []):
	return _ask(method, arguments) != null


func _feet():
	var origin = _position_of(get_parent())
	return origin if origin is Vector2 else origin - Vector3(0, origin_height, 0)


# Returns the new id, or null.
func _add(core):
	var method = ["add_guard", "add_target", "add_camera"][_role()]
	var settings = _settings()
	if settings == null:
		return null
	return _native(core, method, [_feet(), _heading(), settings])


func _save():
	var saved = {"id": _id, "transform": get_parent().transform}
	for property in _saved_properties():
		saved[property] = get(property)
	return saved


# Whether it is of the form that _save gives.
func _can_restore(saved):
	if not saved is Dictionary:
		return false
	var now = _save()
	for key in now:
		if typeof(saved.get(key)) != typeof(now[key]):
			return false
	return true


# It has no director meanwhile, so no setter calls one.
func _restore(saved):
	get_parent().transform = saved.transform
	for property in _saved_properties():
		var value = saved[property]
		set(property, value.duplicate(true) if value is Dictionary else value)


# Each kind of agent replaces the rest.


func _role():
	return Role.TARGET


# For the native library; null after an error.
func _settings():
	return {}


func _saved_properties():
	return []


func _heading():
	return _facing_of(get_parent())


# It has joined, or has been restored.
func _joined():
	pass


func _act(_seconds):
	pass


func _receive(_event):
	pass
