# A 3D level, from the meshes or the static collision shapes under its source, or from a file. A unit is a metre.
class_name SkulkLevel3D
extends "internal/level.gd"

const Faces = preload("internal/faces.gd")

# "meshes" are MeshInstances, CSG and a GridMap's meshes; "shapes" are those of StaticBodies, solid CSG and GridMaps.
export(String, "meshes", "shapes") var geometry = "meshes"
export(int, LAYERS_3D_PHYSICS) var collision_mask = 0xFFFFF  # The layers whose shapes count.
export(float, 0.1, 10, 0.01) var body_height = 1.8  # Metres.
export(float, 0, 2, 0.01) var step_height = 0.4  # Metres.
export(float, 0, 85) var slope = 45.0  # Degrees of the steepest floor.
export(bool) var can_crouch = false
export(bool) var can_jump = false


func _body():
	return {
		"radius": body_radius,
		"height": body_height,
		"step_height": step_height,
		"slope": slope,
		"crouch": can_crouch,
		"jump": can_jump,
	}


func _gather(node, scene, surface):
	var pieces = Faces.of_meshes(node) if geometry == "meshes" else Faces.of_shapes(node, collision_mask)
	for piece in pieces:
		if piece.faces == null:
			var why = "it is a plane, a ray, or a hull of over %d points" % Faces.MOST_HULL_POINTS
			_warn("a shape of %s is left out: %s" % [node.get_path(), why])
		elif not piece.faces.empty():
			var placed = node.global_transform * piece.transform
			scene.meshes.append({
				"name": node.name,
				"faces": placed.xform(piece.faces),
				"mirrored": placed.basis.determinant() < 0,
				"walkable": surface.walkable and surface.blocks_movement,
				"blocks_movement": surface.blocks_movement,
				"blocks_sight": surface.blocks_sight,
			})
