# The triangles of 3D nodes, as a list of {transform, faces} in the node's own coordinates. Faces run clockwise, three
# points each, and are null for a shape that has none to give.
extends Reference

const MOST_HULL_POINTS = 64  # Every three of a hull's points are tried as a face.
const ROUND_SIDES = 16


static func of_meshes(node):
	if node is MeshInstance and node.mesh != null:
		return [{"transform": Transform(), "faces": node.mesh.get_faces()}]
	if node.is_class("CSGShape") and node.is_root_shape():
		node.call("_update_shape")  # Or else its mesh is made at the end of the frame.
	elif not node.is_class("GridMap"):
		return []
	var pieces = []
	var pairs = node.get_meshes()
	for index in range(0, pairs.size(), 2):
		pieces.append({"transform": pairs[index], "faces": pairs[index + 1].get_faces()})
	return pieces


static func of_shapes(node, collision_mask):
	if node is CollisionShape or node is CollisionPolygon:
		var body = node.get_parent()
		if not body is StaticBody or not body.collision_layer & collision_mask or node.disabled:
			return []
		return _of_collider(body, node)
	if node.is_class("CSGShape") and node.use_collision and node.collision_layer & collision_mask:
		return of_meshes(node)
	if node.is_class("GridMap") and node.mesh_library != null and node.collision_layer & collision_mask:
		return _of_grid(node)
	return []


static func _of_collider(body, collider):
	var pieces = []
	for holder in body.get_shape_owners():
		if body.shape_owner_get_owner(holder) == collider:
			for number in body.shape_owner_get_shape_count(holder):
				pieces.append(_of_shape(body.shape_owner_get_shape(holder, number), Transform()))
	return pieces


static func _of_grid(grid):
	var items = {}
	for item in grid.mesh_library.get_item_list():
		items[item] = []
		var pairs = grid.mesh_library.get_item_shapes(item)
		for index in range(0, pairs.size(), 2):
			items[item].append(_of_shape(pairs[index], pairs[index + 1]))
	var turns = _right_angles()
	var pieces = []
	for cell in grid.get_used_cells():
		var turn = turns[grid.get_cell_item_orientation(cell.x, cell.y, cell.z)]
		var placed = Transform(turn.scaled(Vector3.ONE * grid.cell_scale), grid.map_to_world(cell.x, cell.y, cell.z))
		for piece in items.get(grid.get_cell_item(cell.x, cell.y, cell.z), []):
			pieces.append({"transform": placed * piece.transform, "faces": piece.faces})
	return pieces


# The 24 ways to turn a cell, by their numbers.
static func _right_angles():
	var axes = [Vector3.RIGHT, Vector3.LEFT, Vector3.UP, Vector3.DOWN, Vector3.BACK, Vector3.FORWARD]
	var turns = {}
	for x in axes:
		for y in axes:
			if x.dot(y) == 0:
				var turn = Basis(x, y, x.cross(y))
				turns[turn.get_orthogonal_index()] = turn
	return turns


static func _of_shape(shape, placed):
	var faces = null
	if shape is ConcavePolygonShape:
		faces = shape.get_faces()
	elif shape is ConvexPolygonShape and shape.points.size() <= MOST_HULL_POINTS:
		faces = _hull(shape.points)
	elif shape is HeightMapShape:
		faces = _terrain(shape)
	elif shape is BoxShape:
		faces = _primitive(CubeMesh.new(), {"size": shape.extents * 2})
	elif shape is SphereShape:
		faces = _primitive(SphereMesh.new(), {"radius": shape.radius, "height": shape.radius * 2, "radial_segments": ROUND_SIDES, "rings": 7})
	elif shape is CapsuleShape:
		faces = _primitive(CapsuleMesh.new(), {"radius": shape.radius, "mid_height": shape.height, "radial_segments": ROUND_SIDES, "rings": 3})
	elif shape is CylinderShape:
		var sizes = {"top_radius": shape.radius, "bottom_radius": shape.radius, "height": shape.height, "radial_segments": ROUND_SIDES, "rings": 0}
		faces = _primitive(CylinderMesh.new(), sizes)
	return {"transform": placed, "faces": faces}


static func _primitive(mesh, sizes):
	for property in sizes:
		mesh.set(property, sizes[property])
	return mesh.get_faces()


# Faces in one plane overlap, which a bake allows.
static func _hull(points):
	var faces = PoolVector3Array()
	for a in points.size():
		for b in a:
			for c in b:
				var plane = Plane(points[a], points[b], points[c])
				var side = _side_of(plane, points)
				if side != 0:
					faces.append_array(PoolVector3Array([points[a], points[b if side < 0 else c], points[c if side < 0 else b]]))
	return faces


# 1 or -1 if the points lie on only that side of the plane, and in it; or else 0.
static func _side_of(plane, points):
	var side = 0
	for point in points:
		var distance = plane.distance_to(point)
		if abs(distance) > 0.001:
			if side * distance < 0:
				return 0
			side = sign(distance)
	return side


static func _terrain(shape):
	var heights = shape.map_data
	var middle = Vector3(shape.map_width - 1, 0, shape.map_depth - 1) / 2
	var faces = PoolVector3Array()
	for z in shape.map_depth - 1:
		for x in shape.map_width - 1:
			for corner in [[0, 0], [1, 0], [0, 1], [1, 0], [1, 1], [0, 1]]:
				var height = heights[(z + corner[1]) * shape.map_width + x + corner[0]]
				faces.append(Vector3(x + corner[0], height, z + corner[1]) - middle)
	return faces
