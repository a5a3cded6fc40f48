# Baking in 3D, and from files.
extends "suite.gd"


func cube(size):
	var mesh = CubeMesh.new()
	mesh.size = size
	return mesh


func height_at(level, point):
	var ground = level.nearest_floor(point)
	return null if ground == null else ground.y


func test_meshes_mirrors_and_csg():
	add(MeshInstance.new(), null, {"mesh": PlaneMesh.new(), "scale": Vector3(3, 1, 3)})
	add(MeshInstance.new(), null, {"mesh": PlaneMesh.new(), "scale": Vector3(-3, 1, 3), "translation": Vector3(10, 2, 0)})
	add(MeshInstance.new(), null, {"mesh": cube(Vector3(4, 1, 4)), "translation": Vector3(20, 0, 0)}).add_to_group("skulk_no_walk")
	add(CSGBox.new(), null, {"width": 4, "depth": 4, "translation": Vector3(0, 0, 10)})
	var level = skulk("level_3d")
	check_near(height_at(level, Vector3(1, 0.2, 1)), 0, 0.01, "a plane")
	check_near(height_at(level, Vector3(10, 2.2, 1)), 2, 0.01, "a mirrored plane")
	check_near(height_at(level, Vector3(0, 1.2, 10)), 1, 0.01, "a CSG box")
	check(level.nearest_floor(Vector3(20, 0.5, 0)) == null, "skulk_no_walk is no floor")


func test_a_grid_map_by_its_meshes_and_by_its_shapes():
	var library = MeshLibrary.new()
	library.create_item(0)
	library.set_item_mesh(0, cube(Vector3(2, 1, 4)))
	var box = BoxShape.new()
	box.extents = Vector3(1, 0.5, 2)
	library.set_item_shapes(0, [box, Transform()])
	var grid = add(GridMap.new(), null, {"mesh_library": library, "translation": Vector3(5, 0, 0)})
	for z in 3:
		grid.set_cell_item(0, 0, z, 0, Basis(Vector3.UP, PI / 2).get_orthogonal_index())
	var level = skulk("level_3d")
	for geometry in ["meshes", "shapes"]:
		level.geometry = geometry
		level.bake()
		check_near(level.get_area(), 24, 2, "the area of its " + geometry)
		check_near(level.find_path(Vector3(4.7, 1.5, 1), Vector3(7.3, 1.5, 1)).metres, 2.6, 0.05, "a path along a turned cell")


func test_static_shapes():
	var ramp = ConvexPolygonShape.new()
	ramp.points = [Vector3(-2, 0, -2), Vector3(2, 0, -2), Vector3(2, 0, 2), Vector3(-2, 0, 2), Vector3(2, 1, -2), Vector3(2, 1, 2)]
	var terrain = HeightMapShape.new()
	terrain.map_width = 4
	terrain.map_depth = 4
	var shapes = [ramp, terrain, cube(Vector3(3, 1, 3)).create_trimesh_shape(), CylinderShape.new(), SphereShape.new(), CapsuleShape.new()]
	for index in shapes.size():
		add(CollisionShape.new(), add(StaticBody.new(), null, {"translation": Vector3(index * 6, 0, 0)}), {"shape": shapes[index]})
	var level = skulk("level_3d", null, {"geometry": "shapes"})
	var tops = [0.5, 0, 0.5, 1]
	for index in tops.size():
		check_near(height_at(level, Vector3(index * 6, tops[index] + 0.2, 0)), tops[index], 0.05, "the top of " + shapes[index].get_class())
	for x in [24, 30]:
		check(not level.sees(Vector3(x, 0.1, -3), Vector3(x, 0.1, 3)) and level.sees(Vector3(x, 1.1, -3), Vector3(x, 1.1, 3)), "a round shape hides")


func test_a_guard_in_a_turned_parent_takes_a_teleporter():
	for x in [0, 12]:
		add(MeshInstance.new(), null, {"mesh": cube(Vector3(6, 1, 6)), "translation": Vector3(x, -0.5, 0)})
	var end = add(Spatial.new(), null, {"translation": Vector3(10, 0, 0)})
	place("link", Vector3(2, 0, 0), {"to": end.get_path(), "kind": "teleporter"})
	skulk("level_3d")
	var director = add_director()
	var guard = skulk("guard", add(Spatial.new(), add(Spatial.new(), null, {"rotation_degrees": Vector3(0, 70, 0)})))
	guard.hold(Vector3(13, 0, 1), Vector3.BACK)
	run(director, 8)
	check(where(guard).distance_to(Vector3(13, 0, 1)) < 0.3, "it gets to its post, and is not at %s" % where(guard))
	check(guard.get_parent().global_transform.basis.z.dot(Vector3.FORWARD) > 0.99, "its -z faces the way that it was told")


func test_level_files():
	var levels = OS.get_environment("SKULK_ROOT") + "/levels/"
	var flat = skulk("level_2d", null, {"file": levels + "embassy.json", "pixels_per_metre": 10})
	var raised = skulk("level_3d", null, {"file": levels + "embassy.json"})
	var point = flat.get_markers()[0].position / 10
	check(raised.get_markers()[0].position.distance_to(Vector3(point.x, 0, -point.y)) < 0.001, "a flat level lies down in 3D")
	var foundry = skulk("level_3d", null, {"file": levels + "foundry.json"})
	check(foundry.get_area() > 100, "a file may name a mesh")


func test_a_saved_world_keeps_its_door_nodes():
	var level = two_rooms()
	var door = add_door()
	check(level.save_world("user://rooms.skw") and level.save_world("user://rooms.skw"), "it saves, over an old file too")
	level.free()
	level = skulk("level_2d", null, {"file": "user://rooms.skw"})
	check_near(level.get_area(), 196, 0.001, "the area")
	door.state = "open"
	check(level.get_door("Gate") == "open", "the node works the baked door")
