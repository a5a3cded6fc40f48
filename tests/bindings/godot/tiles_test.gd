# Baking in 2D. The engine's physics is the oracle for where walls are.
extends "suite.gd"

enum Tile { FLOOR, BLOCK, WEDGE, ATLAS, PAINTED }


func tile_set():
	var tiles = TileSet.new()
	var texture = GradientTexture.new()
	for tile in Tile:
		tiles.create_tile(Tile[tile])
		tiles.tile_set_name(Tile[tile], tile.to_lower())
		tiles.tile_set_texture(Tile[tile], texture)
		tiles.tile_set_region(Tile[tile], Rect2(0, 0, 32, 32))
	var block = RectangleShape2D.new()
	block.extents = Vector2(16, 16)
	tiles.tile_add_shape(Tile.BLOCK, block, Transform2D(0, Vector2(16, 16)))
	var wedge = ConvexPolygonShape2D.new()
	wedge.points = PoolVector2Array([Vector2(0, 0), Vector2(28, 0), Vector2(0, 14)])
	tiles.tile_add_shape(Tile.WEDGE, wedge, Transform2D(0, Vector2(2, 4)))
	tiles.tile_set_tile_mode(Tile.ATLAS, TileSet.ATLAS_TILE)
	tiles.autotile_set_size(Tile.ATLAS, Vector2(32, 32))
	tiles.tile_add_shape(Tile.ATLAS, wedge, Transform2D(), false, Vector2(1, 0))
	return tiles


# 10 by 6 cells of floor, about the origin.
func add_map(properties = {}):
	var map = add(TileMap.new(), null, {"tile_set": tile_set(), "cell_size": Vector2(32, 32)})
	for property in properties:
		map.set(property, properties[property])
	for x in range(-5, 5):
		for y in range(-3, 3):
			map.set_cell(x, y, Tile.FLOOR)
	return map


func test_walls_are_where_physics_has_them():
	var map = add_map({"position": Vector2(900, -300), "rotation_degrees": 25, "scale": Vector2(1.5, 1.5)})
	for turn in 8:
		map.set_cell(turn - 4, -2, Tile.WEDGE, turn & 1 > 0, turn & 2 > 0, turn & 4 > 0)
	map.set_cell(-3, 1, Tile.ATLAS, false, false, false, Vector2(1, 0))
	map.set_cell(-2, 1, Tile.ATLAS)
	map.set_cell(0, 1, Tile.BLOCK)
	map.set_cell(1, 1, Tile.BLOCK)
	var post = add(StaticBody2D.new(), map, {"position": at(3.5, 1), "rotation_degrees": 40})
	add(CollisionShape2D.new(), post, {"shape": CapsuleShape2D.new()})
	var level = skulk("level_2d", null, {"pixels_per_metre": 48})
	for _frame in 3:
		yield(scene.get_tree(), "physics_frame")
	var space = map.get_world_2d().direct_space_state
	var walls = 0
	var differences = 0
	for x in 80:
		for y in 48:
			var point = map.to_global(at(-5, -3) + Vector2(x + 0.37, y + 0.61) * 4)
			var solid = not space.intersect_point(point).empty()
			walls += int(solid)
			differences += int(solid != (level.nearest_floor(point).distance_to(point) > 0.05))
	check(walls > 250 and differences <= 2, "%d of %d points of wall differ" % [differences, walls])
	check_near(level.find_path(map.to_global(at(-4, -2.6)), map.to_global(at(-4, -2.5))).metres, 0.1, 0.01, "a step")
	var down = level.find_path(map.to_global(at(-4.5, -2.5)), map.to_global(at(-4.5, 2.5)))
	check_near(down.metres, 5, 0.05, "a path across rows, which leave no cracks,")


func test_chosen_tiles_and_the_collision_mask():
	var map = add_map({"collision_layer": 2})
	map.set_cell(0, 0, Tile.PAINTED)
	map.set_cell(2, 0, Tile.BLOCK)
	var level = skulk("level_2d")
	check_near(level.get_area(), 59, 0.001, "with the block, the area")
	level.wall_tiles = ["painted"]
	level.bake()
	check_near(level.get_area(), 58, 0.001, "with the painted tile too, the area")
	level.collision_mask = 1
	level.pixels_per_metre = 16
	level.bake()
	check_near(level.get_area(), 59 * 4, 0.001, "without the block, at twice the size, the area")


func test_a_map_of_only_walls():
	var map = add_map()
	map.clear()
	map.set_cell(0, 0, Tile.BLOCK)
	map.set_cell(7, 4, Tile.BLOCK)
	check_near(skulk("level_2d", null, {"tile_floor": "rectangle"}).get_area(), 38, 0.001, "the area")


func test_isometric_and_staggered_maps():
	var map = add_map({"mode": TileMap.MODE_ISOMETRIC, "cell_size": Vector2(64, 32)})
	var level = skulk("level_2d")
	check_near(level.get_area(), 60, 0.001, "the isometric area")
	for offset in [TileMap.HALF_OFFSET_X, TileMap.HALF_OFFSET_NEGATIVE_Y]:
		map.cell_half_offset = offset
		level.bake()
		check_near(level.get_area(), 60, 0.001, "the staggered area")


func test_groups_and_moving_bodies():
	add_floor(rectangle(0, 0, 20, 10))
	add_wall(rectangle(2, 4, 1, 2)).add_to_group("skulk_see_through")
	add_wall(rectangle(7, 4, 1, 2)).add_to_group("skulk_pass_through")
	add_wall(rectangle(12, 4, 1, 2)).add_to_group("skulk_ignore")
	add(CollisionPolygon2D.new(), add(KinematicBody2D.new()), {"polygon": rectangle(16, 4, 1, 2)})
	var level = skulk("level_2d")
	check_near(level.get_area(), 198, 0.001, "the area")
	check(level.sees(at(1, 5), at(4, 5)), "glass is seen through")
	check(not level.sees(at(6, 5), at(9, 5)), "foliage is not")


func test_a_rebake_keeps_guards_and_doors():
	var level = two_rooms()
	var door = add_door()
	var director = add_director()
	var guard = place("guard", at(2, 2))
	run(director, 1)
	door.state = "locked"
	listen(level, "baked")
	add_wall(rectangle(14, 4, 2, 2))
	check(level.rebake() and heard.size() == 1, "it rebakes")
	check_near(level.get_area(), 192, 0.001, "the area")
	check(guard.is_joined() and door.state == "locked", "the guard and the door are as they were")
	check(director.step(TICK) and director.get_time() > 1, "the director goes on")
	var snapshot = director.save()
	check(level.bake() and director.restore(snapshot), "its snapshot fits a fresh bake")
