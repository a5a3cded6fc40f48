# A named area, for guards' zones and barks. Its parent is a Polygon2D, a CollisionPolygon2D, or in 3D an upright
# CollisionShape with a BoxShape that stands on the floor.
class_name SkulkRegion
extends "internal/item.gd"

const Outlines = preload("internal/outlines.gd")

export(float, 0, 100) var importance = 1.0  # How fast it goes stale: 2 is twice as fast, 0 is never.
export(bool) var off_limits = false  # Guards neither enter nor patrol it.
export(float, 1, 1000) var cost = 1.0  # How many times longer a metre of it takes.
export(float, 0, 1) var concealment = 0.0  # How well it hides a crouching target.


func _describe(scene, root):
	var area = get_parent()
	var points = []
	var height = 2.0
	if area is Polygon2D or area is CollisionPolygon2D:
		points = Outlines.of_polygon(area)
	elif area is CollisionShape and area.shape is BoxShape:
		for corner in [Vector3(-1, -1, -1), Vector3(1, -1, -1), Vector3(1, -1, 1), Vector3(-1, -1, 1)]:
			points.append(area.to_global(corner * area.shape.extents))
		height = 2 * area.shape.extents.y * area.global_transform.basis.y.length()
	else:
		return _fail("its parent is no Polygon2D, CollisionPolygon2D or CollisionShape with a BoxShape")
	scene.regions.append({
		"name": _name_under(root),
		"points": points,
		"height": height,
		"importance": importance,
		"off_limits": off_limits,
		"cost": cost,
		"concealment": concealment,
	})
	return true
