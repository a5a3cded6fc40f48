# The outlines of 2D shapes. One of two points is a thin wall.
extends Reference

const CIRCLE_SIDES = 16


# In global coordinates.
static func of_polygon(polygon):
	var offset = polygon.offset if polygon is Polygon2D else Vector2()
	var points = polygon.polygon
	if polygon is Polygon2D:
		points.resize(points.size() - polygon.internal_vertex_count)
	return (polygon.global_transform * Transform2D(0, offset)).xform(points)


# In the node's own coordinates. There are none unless it is an enabled collision shape or polygon.
static func of_collider(node):
	if node is CollisionShape2D and not node.disabled:
		return of_shape(node.shape)
	if not node is CollisionPolygon2D or node.disabled or node.polygon.size() < 2:
		return []
	var points = node.polygon
	if node.build_mode == CollisionPolygon2D.BUILD_SOLIDS:
		return [points]
	var sides = []
	for index in points.size():
		sides.append(PoolVector2Array([points[index - 1], points[index]]))
	return sides


# A line or a ray has none.
static func of_shape(shape):
	if shape is RectangleShape2D:
		var half = shape.extents
		return [PoolVector2Array([-half, Vector2(half.x, -half.y), half, Vector2(-half.x, half.y)])]
	if shape is CircleShape2D:
		return [_rounded(shape.radius, 0)]
	if shape is CapsuleShape2D:
		return [_rounded(shape.radius, shape.height)]
	if shape is ConvexPolygonShape2D and shape.points.size() > 2:
		return [shape.points]
	if shape is SegmentShape2D:
		return [PoolVector2Array([shape.a, shape.b])]
	var sides = []
	if shape is ConcavePolygonShape2D:
		var ends = shape.segments
		for index in range(1, ends.size(), 2):
			sides.append(PoolVector2Array([ends[index - 1], ends[index]]))
	return sides


# Its sides touch the curve from outside, so that a body that keeps clear of them keeps clear of the shape.
static func _rounded(radius, height):
	var points = PoolVector2Array()
	for side in CIRCLE_SIDES:
		var way = Vector2.RIGHT.rotated((side + 0.5) * TAU / CIRCLE_SIDES)
		points.append(way * radius / cos(PI / CIRCLE_SIDES) + Vector2(0, sign(way.y) * height / 2))
	return points
