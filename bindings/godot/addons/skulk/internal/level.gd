# What SkulkLevel2D and SkulkLevel3D share. Points are global, in the scene's own units.
extends "part.gd"

signal baked
signal door_changed(door_name, state)
signal light_changed(light_name, on)

const Core = preload("core.gdns")

export(NodePath) var source = NodePath("..")  # It and all under it are baked.
export(String, FILE) var file = ""  # A level file or a baked world, in place of the source.
export(float) var file_scale = 1.0  # Metres per unit of a level file.
export(bool) var bake_on_ready = true
export(float, 0, 1) var ambient_light = 1.0  # Under 1, it is dark away from each SkulkLight.
export(float, 0, 10, 0.01) var body_radius = 0.3  # Metres, of guards and of paths.

var _core = null  # From the first bake that succeeds.
var _tried = false
var _bakes = 0  # That have succeeded.
var _states = {"doors": {}, "lights": {}}  # As they were last announced.


func _enter_tree():
	add_to_group(LEVELS)


func _exit_tree():
	remove_from_group(LEVELS)


func _ready():
	# Deferred, so that the scene's own _ready may still build the map.
	call_deferred("_bake_once")


func is_baked():
	return _core != null


# Bakes afresh from the file, or else from the source. After an error the level is as it was.
func bake():
	return _bake(false)


# The same, but it rebuilds only what has changed in the source.
func rebake():
	return _bake(true)


# Writes a .skw file, whole or not at all.
func save_world(path):
	var bytes = _ask("save_world")
	if bytes == null:
		return false
	var draft = path + ".part"
	var writer = File.new()
	if writer.open(draft, File.WRITE) != OK:
		return _fail("%s: it cannot be written" % path)
	writer.store_buffer(bytes)
	writer.close()
	var whole = writer.open(draft, File.READ) == OK and writer.get_len() == bytes.size()
	writer.close()
	if whole and Directory.new().rename(ProjectSettings.globalize_path(draft), ProjectSettings.globalize_path(path)) == OK:
		return true
	var _removed = Directory.new().remove(ProjectSettings.globalize_path(draft))
	return _fail("%s: it cannot be written" % path)


# {status, points, metres, steps}, for a body that holds those keys.
func find_path(from, to, keys = []):
	return _ask("find_path", [from, to, keys])


# Whether no wall or shut door lies between.
func sees(eye, target):
	return _ask("sees", [eye, target]) == true


# The point of the floor under or nearest to a point, or null if there is none within a metre.
func nearest_floor(point):
	var found = _ask("nearest_floor", [point])
	return null if found is bool else found


# What guards call the place, or "" off the floor.
func room_at(point):
	return _ask("room_at", [point])


# Square metres of floor.
func get_area():
	return _ask("area")


# A {name, kind, position, facing} for each.
func get_markers():
	return _ask("markers")


# The state is "open", "closed" or "locked". A name stands for every door that has it.
func set_door(door_name, state):
	return _change("set_door", [door_name, state])


# Null if there is no such door.
func get_door(door_name):
	_bake_once()
	return _states.doors.get(door_name)


func set_light(light_name, on):
	return _change("set_light", [light_name, on])


func get_light(light_name):
	_bake_once()
	return _states.lights.get(light_name)


func _change(method, arguments):
	if _ask(method, arguments) == null:
		return false
	_announce()
	return true


# Signals each door and light that is not as it was. A handler may change others meanwhile.
func _announce():
	var before = _states
	_states = _core.states()
	for door in _states.doors.keys():
		if door in _states.doors and before.doors.get(door) != _states.doors[door]:
			emit_signal("door_changed", door, _states.doors[door])
	for light in _states.lights.keys():
		if light in _states.lights and before.lights.get(light) != _states.lights[light]:
			emit_signal("light_changed", light, _states.lights[light])


func _ask(method, arguments = []):
	_bake_once()
	if _core == null:
		_fail("the level is not baked")
		return null
	return _native(_core, method, arguments)


func _bake_once():
	if bake_on_ready and not _tried and is_inside_tree():
		bake()


func _bake(patch):
	_tried = true
	if not is_inside_tree():
		return _fail("the level is not in the tree")
	if not Core.can_instance():
		return _fail("the library for this platform is not in addons/skulk/bin, or it cannot be loaded")
	var core = _core if _core != null else Core.new()
	var pixels = _pixels_per_metre()
	if pixels == null:
		return false
	var root = get_node_or_null(source)
	if root == null:
		return _fail("the source %s is not in the tree" % source)
	var items = []
	_find_items(root, items)
	if not (_bake_source(core, root, items, pixels, patch) if file.empty() else _load_file(core, pixels)):
		return false
	_core = core
	_bakes += 1
	for item in items:
		item._attach(self, root)
	_announce()
	emit_signal("baked")
	return true


func _load_file(core, pixels):
	var bytes = _read(file)
	if bytes == null:
		return false
	var on_disk = ProjectSettings.globalize_path(file)
	if not on_disk.is_abs_path() or not File.new().file_exists(on_disk):
		on_disk = ""
	var warnings = _native(core, "load_file", [on_disk, bytes, file_scale, _body(), pixels])
	if warnings == null:
		return false
	for warning in warnings:
		_warn(warning)
	return true


func _bake_source(core, root, items, pixels, patch):
	var scene = {"ambient_light": ambient_light, "pixels_per_metre": pixels}
	for list in ["floors", "walls", "meshes", "doors", "lights", "markers", "regions", "links"]:
		scene[list] = []
	for item in items:
		if not _suits(item.get_parent()):
			return _fail("%s is not the child of a %s" % [item.get_path(), _body_class()])
		if not item._describe(scene, root):
			return false
	_gather_under(root, scene, {"blocks_movement": true, "blocks_sight": true, "walkable": true})
	if scene.floors.empty() and scene.meshes.empty():
		return _fail("there is nothing to walk on under %s" % root.get_path())
	return _native(core, "bake", [scene, _body(), pixels, patch]) != null


func _find_items(node, items):
	if node.is_in_group("skulk_ignore") or node.is_queued_for_deletion():
		return
	if node.has_method("_describe") and node.has_method("_attach"):
		items.append(node)
	for child in node.get_children():
		_find_items(child, items)


# What the groups of a node say holds for all under it.
func _gather_under(node, scene, inherited):
	if node.is_in_group("skulk_ignore") or node.is_queued_for_deletion() or _moves(node):
		return
	var surface = {
		"blocks_movement": inherited.blocks_movement and not node.is_in_group("skulk_pass_through"),
		"blocks_sight": inherited.blocks_sight and not node.is_in_group("skulk_see_through"),
		"walkable": inherited.walkable and not node.is_in_group("skulk_no_walk"),
	}
	_gather(node, scene, surface)
	for child in node.get_children():
		_gather_under(child, scene, surface)


func _moves(node):
	if node is KinematicBody2D or node is RigidBody2D or node is Area2D:
		return true
	if node is KinematicBody or node is RigidBody or node is Area:
		return true
	for child in node.get_children():
		if child.has_method("_skulk_parent_moves"):
			return true
	return false


func _suits(node):
	return node.is_class(_body_class())


# SkulkLevel2D and SkulkLevel3D replace the rest.


# 0 in 3D, and null after an error.
func _pixels_per_metre():
	return 0.0


func _body():
	return {"radius": body_radius, "height": 1.8, "step_height": 0.4, "slope": 45.0, "crouch": false, "jump": false}


# Of the nodes that have as many dimensions as the level.
func _body_class():
	return "Spatial"


func _gather(_node, _scene, _surface):
	pass
