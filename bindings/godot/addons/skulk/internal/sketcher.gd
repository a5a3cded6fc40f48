# What SkulkDebug2D and SkulkDebug3D share. They draw in global coordinates, through children of their own.
extends "part.gd"

export(bool) var enabled = true
export(int, FLAGS, "Floor", "Staleness", "Pheromones", "Belief", "Cones", "Walls", "Links", "Doors", "Skeleton", "Hiding spots", "Routes", "Bodies", "Suspicion", "Light", "Risk", "Sound") var layers = 0x1CF8

enum Part { WORLD, DIRECTOR }

const DOORS = 1 << 7

var _drawn = null  # What the world's part was drawn for.
var _director_drawn = false


func _process(_delta):
	redraw()


# It does this in every frame.
func redraw():
	var level = _nearest(LEVELS) if enabled else null
	if level != null and not (level.is_baked() and level._body_class() == _body_class()):
		level = null
	var director = _nearest(DIRECTORS)
	var running = level != null and director != null and director._level == level
	var wanted = null if level == null else [level.get_instance_id(), level._bakes, layers, running]
	if wanted != _drawn:
		_drawn = wanted
		# The world has doors as they start, and the director as they are.
		var still = layers & ~DOORS if running else layers
		_show(Part.WORLD, null if level == null else _native(level._core, "sketch", [false, still]))
	if running or _director_drawn:
		_show(Part.DIRECTOR, _native(level._core, "sketch", [true, layers]) if running else null)
	_director_drawn = running


# SkulkDebug2D and SkulkDebug3D replace the rest.


func _body_class():
	return ""


# Replaces a part by {lines, line_colours, triangles, triangle_colours}, or by nothing.
func _show(_part, _sketch):
	pass
