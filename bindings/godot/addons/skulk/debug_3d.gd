# Draws what the nearest 3D level and its director know, just above the floor.
class_name SkulkDebug3D
extends "internal/sketcher.gd"

var _meshes = []  # By part.


func _init():
	for part in Part.values():
		var material = SpatialMaterial.new()
		material.flags_unshaded = true
		material.flags_transparent = true
		material.vertex_color_use_as_albedo = true
		material.vertex_color_is_srgb = true
		material.params_cull_mode = SpatialMaterial.CULL_DISABLED
		material.render_priority = part
		var instance = MeshInstance.new()
		instance.mesh = ArrayMesh.new()
		instance.material_override = material
		instance.cast_shadow = GeometryInstance.SHADOW_CASTING_SETTING_OFF
		instance.add_to_group("skulk_ignore")
		_meshes.append(instance.mesh)
		add_child(instance)


func _body_class():
	return "Spatial"


func _show(part, sketch):
	var mesh = _meshes[part]
	while mesh.get_surface_count() > 0:
		mesh.surface_remove(0)
	if sketch != null:
		_add_surface(mesh, Mesh.PRIMITIVE_TRIANGLES, sketch.triangles, sketch.triangle_colours)
		_add_surface(mesh, Mesh.PRIMITIVE_LINES, sketch.lines, sketch.line_colours)


static func _add_surface(mesh, primitive, points, colours):
	if points.empty():
		return
	var arrays = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = PoolVector3Array(points)
	arrays[Mesh.ARRAY_COLOR] = PoolColorArray(colours)
	mesh.add_surface_from_arrays(primitive, arrays, [], 0)  # With no compression, which would round the points.
