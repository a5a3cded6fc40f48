# A flat level, from the TileMaps, static bodies and floor polygons under its source, or from a file.
class_name SkulkLevel2D
extends "internal/level.gd"

const Outlines = preload("internal/outlines.gd")
const Tiles = preload("internal/tiles.gd")

export(float) var pixels_per_metre = 32.0
# A map that has only walls needs "rectangle". With "none", the floor is the polygons in the group skulk_floor.
export(String, "cells", "rectangle", "none") var tile_floor = "cells"
export(PoolStringArray) var wall_tiles = PoolStringArray()  # Names of tiles whose whole cell is wall.
export(int, LAYERS_2D_PHYSICS) var collision_mask = 0xFFFFF  # The layers whose shapes are walls.


func _pixels_per_metre():
	if not (pixels_per_metre > 0 and pixels_per_metre < INF):
		_fail("pixels_per_metre must be above 0")
		return null
	return pixels_per_metre


func _body_class():
	return "Node2D"


func _gather(node, scene, surface):
	var walls = []
	if node is TileMap:
		if surface.walkable:
			scene.floors += Tiles.floors(node, tile_floor)
		walls = Tiles.walls(node, wall_tiles, collision_mask, self)
	elif node is StaticBody2D and node.collision_layer & collision_mask:
		for child in node.get_children():
			if child.is_in_group("skulk_ignore") or child.is_queued_for_deletion():
				continue
			if child is CollisionShape2D and (child.shape is LineShape2D or child.shape is RayShape2D):
				_warn("%s is left out: it is a line or a ray" % child.get_path())
			for outline in Outlines.of_collider(child):
				walls.append(child.global_transform.xform(outline))
	elif node.is_in_group("skulk_floor"):
		if node is Polygon2D:
			scene.floors.append(Outlines.of_polygon(node))
		else:
			_warn("%s is in the group skulk_floor, but is no Polygon2D" % node.get_path())
	for points in walls:
		scene.walls.append({"points": points, "blocks_movement": surface.blocks_movement, "blocks_sight": surface.blocks_sight})
