# The floors and walls of a TileMap, in global coordinates. Each point is worked out in the map's own coordinates and
# then transformed, so that neighbours share their corners exactly however the map is turned or scaled.
extends Reference

const Outlines = preload("outlines.gd")

# All that decides where a tile's shapes lie in its cell.
const LAYOUT = ["mode", "tile_set", "cell_size", "cell_custom_transform", "cell_tile_origin", "compatibility_mode", "centered_textures"]


static func floors(map, extent):
	var cells = []
	if extent == "cells":
		cells = map.get_used_cells()
	elif extent == "rectangle":
		var used = map.get_used_rect()
		for row in int(used.size.y):
			for column in int(used.size.x):
				cells.append(used.position + Vector2(column, row))
	return _cover(map, cells)


# `host` is a node in the tree, which has a child for a moment.
static func walls(map, wall_tiles, collision_mask, host):
	if map.tile_set == null:
		return []
	var solid = {}
	for tile in map.tile_set.get_tiles_ids():
		solid[tile] = map.tile_set.tile_get_name(tile) in wall_tiles
	var layers = map.collision_layer
	if map.collision_use_parent and map.get_parent() is PhysicsBody2D:
		layers = map.get_parent().collision_layer

	var whole_cells = []
	var outlines = []
	var kinds = {}
	for cell in map.get_used_cells():
		var tile = map.get_cellv(cell)
		if not tile in solid:
			continue
		if solid[tile]:
			whole_cells.append(cell)
		elif layers & collision_mask and map.tile_set.tile_get_shape_count(tile) > 0:
			var kind = [
				tile,
				map.is_cell_x_flipped(cell.x, cell.y),
				map.is_cell_y_flipped(cell.x, cell.y),
				map.is_cell_transposed(cell.x, cell.y),
				map.get_cell_autotile_coord(cell.x, cell.y),
			]
			if not kind in kinds:
				kinds[kind] = _probe(map, kind, host)
			var to_cell = Transform2D(0, map.map_to_world(cell))
			for outline in kinds[kind]:
				outlines.append(map.global_transform.xform(to_cell.xform(outline)))
	return outlines + _cover(map, whole_cells)


# An outline for each run of cells along a row.
static func _cover(map, cells):
	var across = map.map_to_world(Vector2(1, 0), true)
	var down = map.map_to_world(Vector2(0, 1), true)
	var staggered = map.cell_half_offset in [TileMap.HALF_OFFSET_Y, TileMap.HALF_OFFSET_NEGATIVE_Y]
	var outlines = []
	var top = []
	for index in cells.size():
		var corner = map.map_to_world(cells[index])
		top.append(corner)
		if not staggered and index + 1 < cells.size() and cells[index + 1] == cells[index] + Vector2.RIGHT:
			continue
		top.append(corner + across)
		var points = PoolVector2Array(top)
		top.invert()
		points.append_array(Transform2D(0, down).xform(PoolVector2Array(top)))
		outlines.append(map.global_transform.xform(points))
		top = []
	return outlines


# The outlines of one kind of cell. Where the engine puts a flipped tile's shapes depends on many settings, so this
# lays one in a map of its own and reads the answer from the physics server.
static func _probe(map, kind, host):
	var body = StaticBody2D.new()
	body.collision_layer = 0
	body.collision_mask = 0
	var probe = TileMap.new()
	for property in LAYOUT:
		probe.set(property, map.get(property))
	probe.collision_use_parent = true
	body.add_child(probe)
	host.add_child(body)
	probe.set_cell(0, 0, kind[0], kind[1], kind[2], kind[3], kind[4])
	probe.update_dirty_quadrants()

	var outlines = []
	for holder in body.get_shape_owners():
		for number in body.shape_owner_get_shape_count(holder):
			var placed = Physics2DServer.body_get_shape_transform(body.get_rid(), body.shape_owner_get_shape_index(holder, number))
			for outline in Outlines.of_shape(body.shape_owner_get_shape(holder, number)):
				outlines.append(placed.xform(outline))
	body.free()
	return outlines
