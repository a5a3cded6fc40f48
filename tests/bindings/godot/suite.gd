# What the tests share: checks, and small scenes at 32 pixels a metre.
extends Reference

const TICK = 0.05

var scene = null
var test = ""
var checks = 0
var failures = 0
var heard = []  # [signal, arguments...] of each signal that `listen` was given.


func check(holds, what):
	checks += 1
	if not holds:
		failures += 1
		printerr("FAILED %s: %s" % [test, what])


func check_near(value, wanted, slack, what):
	check(value != null and abs(value - wanted) <= slack, "%s is %s, not %s" % [what, value, wanted])


# The next error or warning in the log must have these words.
func expect(words):
	printerr("EXPECT ", words)


func add(node, parent = null, properties = {}):
	for property in properties:
		node.set(property, properties[property])
	(scene if parent == null else parent).add_child(node)
	return node


func skulk(kind, parent = null, properties = {}):
	return add(load("res://addons/skulk/%s.gd" % kind).new(), parent, properties)


func at(x, y):
	return Vector2(x, y) * 32


func rectangle(x, y, width, height):
	return PoolVector2Array([at(x, y), at(x + width, y), at(x + width, y + height), at(x, y + height)])


func add_floor(points):
	var polygon = add(Polygon2D.new(), null, {"polygon": points})
	polygon.add_to_group("skulk_floor")
	return polygon


func add_wall(points):
	var body = add(StaticBody2D.new())
	add(CollisionPolygon2D.new(), body, {"polygon": points})
	return body


# A Skulk node, under a new body at a point.
func place(kind, position, properties = {}):
	var body = Node2D.new() if position is Vector2 else Spatial.new()
	body.transform.origin = position
	return skulk(kind, add(body), properties)


# Two rooms of 10 by 10 m, with a doorway at (10, 5). Returns the level.
func two_rooms():
	add_floor(rectangle(0, 0, 20, 10))
	add_wall(rectangle(9.75, 0, 0.5, 4))
	add_wall(rectangle(9.75, 6, 0.5, 4))
	return skulk("level_2d")


func add_door(properties = {}):
	var hinge = add(Node2D.new(), null, {"name": "Gate", "position": at(10, 5), "rotation_degrees": 90})
	properties.width = 2
	return skulk("door", hinge, properties)


func add_director(properties = {}):
	properties.auto_step = false
	return skulk("director", null, properties)


func run(director, seconds):
	for _tick in int(round(seconds / TICK)):
		director.step(TICK)


func where(agent):
	return agent.get_parent().global_transform.origin


func listen(node, signal_name):
	for described in node.get_signal_list():
		if described.name == signal_name:
			node.connect(signal_name, self, "_hear_%d" % described.args.size(), [signal_name])


# The arguments of each time that it was heard.
func all_heard(signal_name):
	var found = []
	for entry in heard:
		if entry[0] == signal_name:
			found.append(entry[1])
	return found


func _hear_0(signal_name):
	heard.append([signal_name, []])


func _hear_1(first, signal_name):
	heard.append([signal_name, [first]])


func _hear_2(first, second, signal_name):
	heard.append([signal_name, [first, second]])


func _hear_3(first, second, third, signal_name):
	heard.append([signal_name, [first, second, third]])
