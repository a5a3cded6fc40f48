# What guards and cameras share: they look, turn their parent, and tell what they notice.
extends "agent.gd"

signal state_changed(state)
signal spotted(target)
signal lost(target)

export(int) var squad = 0  # A squad shares a radio channel.
export(bool) var turn_body = true  # Turn the parent to `facing`. Forward is +x in 2D and -z in 3D.

var state = "calm"  # To read.
var facing = null  # The global unit vector along which it looks, once it has joined.


# {state, reason, duty, since, target, lead, wariness, suspicion}
func get_awareness():
	var awareness = _ask("awareness")
	if awareness != null:
		awareness.target = _director._agents.get(awareness.target)
	return awareness


func _add(core):
	facing = _facing_of(get_parent())
	return ._add(core)


func _save():
	var saved = ._save()
	saved.facing = facing if facing != null else _facing_of(get_parent())
	return saved


func _restore(saved):
	._restore(saved)
	facing = saved.facing


func _heading():
	return facing


func _joined():
	state = _director._core.awareness(_id).state


func _turn():
	if not turn_body:
		return
	var body = get_parent()
	if body is Node2D:
		var above = body.get_parent() as Node2D
		body.rotation = (facing if above == null else above.global_transform.affine_inverse().basis_xform(facing)).angle()
	else:
		var above = body.get_parent_spatial()
		var way = facing if above == null else above.global_transform.basis.inverse().xform(facing)
		body.rotation.y = atan2(-way.x, -way.z)


func _receive(event):
	match event.kind:
		"state_changed":
			state = event.state
			emit_signal("state_changed", state)
		"spotted", "lost":
			if event.other != null:
				emit_signal(event.kind, event.other)
