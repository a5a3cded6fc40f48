# What all of Skulk's nodes share: how they find each other, and how they report an error.
extends Node

const LEVELS = "_skulk_levels"
const DIRECTORS = "_skulk_directors"
const AGENTS = "_skulk_agents"
const WAITING = "_skulk_waiting"  # Agents that their director takes on in its next step.

var last_error = ""  # Of this node. A call that succeeds does not clear it.


# Logs an error, and returns false.
func _fail(message):
	last_error = message
	push_error("Skulk: %s: %s" % [_label(), message])
	return false


func _warn(message):
	push_warning("Skulk: %s: %s" % [_label(), message])


func _label():
	return str(get_path()) if is_inside_tree() else name


# Calls the native library, which answers null after an error.
func _native(core, method, arguments):
	var answer = core.callv(method, arguments)
	if answer == null:
		_fail(core.error())
	return answer


# The member of a group that shares the nearest ancestor with this node, or null.
func _nearest(group):
	if not is_inside_tree():
		return null
	var members = get_tree().get_nodes_in_group(group)
	var ancestor = self
	while ancestor != null:
		for member in members:
			if ancestor == member or ancestor.is_a_parent_of(member):
				return member
		ancestor = ancestor.get_parent()
	return null


# A file's bytes, or null after an error.
func _read(path):
	var reader = File.new()
	var error = reader.open(path, File.READ)
	if error != OK:
		_fail("%s: %s" % [path, "no such file" if error == ERR_FILE_NOT_FOUND else "it cannot be read"])
		return null
	return reader.get_buffer(reader.get_len())


static func _is_placed(node):
	return node is Node2D or node is Spatial


static func _position_of(node):
	return node.global_transform.origin


# Forward is +x in 2D and -z in 3D.
static func _facing_of(node):
	if node is Node2D:
		return node.global_transform.x.normalized()
	return -node.global_transform.basis.z.normalized()
