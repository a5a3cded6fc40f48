# Draws what the nearest 2D level and its director know, over the scene.
class_name SkulkDebug2D
extends "internal/sketcher.gd"

export(int) var z_index = 100

var _canvases = []  # By part.
var _sketches = [null, null]


func _init():
	for part in Part.values():
		var canvas = Node2D.new()
		canvas.connect("draw", self, "_paint", [part])
		_canvases.append(canvas)
		add_child(canvas)


func _body_class():
	return "Node2D"


func _show(part, sketch):
	_sketches[part] = sketch
	_canvases[part].z_index = z_index
	_canvases[part].update()


func _paint(part):
	var sketch = _sketches[part]
	if sketch == null:
		return
	var canvas = _canvases[part]
	if not sketch.triangles.empty():
		var indices = PoolIntArray(range(sketch.triangles.size()))
		VisualServer.canvas_item_add_triangle_array(canvas.get_canvas_item(), indices, sketch.triangles, sketch.triangle_colours)
	for end in range(0, sketch.lines.size(), 2):
		canvas.draw_line(sketch.lines[end], sketch.lines[end + 1], sketch.line_colours[end])
