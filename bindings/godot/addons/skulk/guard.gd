# Makes its parent, a Node2D or a Spatial, a guard. Points and velocities are global, in the scene's own units.
class_name SkulkGuard
extends "internal/observer.gd"

signal caught(target)
signal heard(position)
signal arrived(position)
signal blocked(position)
signal action_started(action, item_name)
signal action_ended(action, item_name)
signal bark_started(text, line_id, seconds)
signal bark_ended

# "place" sets the parent's position. "slide" moves a kinematic body, which stops at what it hits. With "none" the
# game moves and turns it, by `velocity` and `facing` or in any other way.
export(String, "place", "slide", "none") var drive = "place"
export(PoolStringArray) var keys = PoolStringArray() setget set_keys

# These are read when it joins. Give at most one of post, route and zone.
export(bool) var post = false  # It stands where it starts.
export(NodePath) var route  # A Path2D, a Path, a Line2D, or a node whose children are the stops.
export(float) var route_wait = 0.0  # Seconds at each stop.
export(PoolStringArray) var zone = PoolStringArray()  # The names of the regions that it patrols.
export(bool) var radio = true
export(bool) var sentry = false  # It never leaves its orders to look or hunt.

# To read: what it wants, as of the last step.
var velocity = null  # A second.
var action = "none"
var action_target = null
var crouching = false

var _orders = {}  # From the last call that gave some; empty until then.


# With no zone, it patrols everywhere.
func patrol(region_names = []):
	return _order({"zone": region_names})


func hold(position, direction = null):
	return _order({"post": {"position": position, "facing": direction}})


# Each stop is a point, or a {position, wait, facing}.
func walk_route(stops):
	return _order({"route": _as_stops(stops)})


# It walks the stops once and then goes on as before; with none, it stands until `resume`. It breaks off for
# "nothing", "intruders" or "anything".
func interrupt(stops = [], heed = "intruders", haste = 1.0):
	return _tell("interrupt", [_as_stops(stops), heed, haste])


func resume():
	return _tell("resume")


# It searches from there, and tells others.
func alert(position):
	return _tell("alert", [position])


func calm():
	return _tell("calm")


func knock_out():
	return _tell("knock_out")


func wake():
	return _tell("wake")


func finish_action():
	return _tell("finish_action")


func fail_action():
	return _tell("fail_action")


func finish_bark():
	return _tell("finish_bark")


func prompt_bark(trigger):
	return _tell("prompt_bark", [trigger])


func set_bark_fact(fact, value):
	return join() and _native(_director._core, "set_bark_fact", [fact, value, _id]) != null


func set_keys(names):
	if _director == null or _tell("set_keys", [names]):
		keys = PoolStringArray(names)


func _order(orders):
	if not _tell("set_orders", [orders]):
		return false
	_orders = orders.duplicate(true)
	return true


# What is no list is passed on, for the native library to name.
static func _as_stops(stops):
	if typeof(stops) < TYPE_ARRAY:
		return stops
	var list = []
	for stop in stops:
		list.append(stop if stop is Dictionary else {"position": stop})
	return list


func _role():
	return Role.GUARD


func _settings():
	if drive == "slide" and not (get_parent() is KinematicBody2D or get_parent() is KinematicBody):
		_fail("to slide, its parent must be a KinematicBody2D or a KinematicBody")
		return null
	var orders = _orders if not _orders.empty() else _exported_orders()
	if orders == null:
		return null
	return {"orders": orders, "squad": squad, "radio": radio, "keys": keys, "sentry": sentry}


func _exported_orders():
	var orders = {"zone": zone}
	if post:
		orders.post = {"position": _feet(), "facing": _facing_of(get_parent())}
	if route:
		orders.route = []
		for point in _points_of(get_node_or_null(route)):
			orders.route.append({"position": point, "wait": route_wait})
		if orders.route.empty():
			_fail("its route %s is not in the tree, or has no stops" % route)
			return null
	return orders


static func _points_of(node):
	var points = []
	if node is Path2D or node is Path:
		for index in node.curve.get_point_count() if node.curve != null else 0:
			points.append(node.to_global(node.curve.get_point_position(index)))
	elif node is Line2D:
		points = Array(node.global_transform.xform(node.points))
	elif node != null:
		for child in node.get_children():
			if _is_placed(child):
				points.append(_position_of(child))
	return points


func _saved_properties():
	return ["keys", "_orders"]


func _heading():
	return _facing_of(get_parent()) if drive == "none" else facing


func _joined():
	._joined()
	_read_intent()


# Returns the way that it wants to face.
func _read_intent():
	var intent = _director._core.intent(_id)
	velocity = intent[0]
	action = intent[2]
	action_target = intent[3]
	crouching = intent[4]
	return intent[1]


func _act(seconds):
	facing = _read_intent()
	if drive == "none" or state == "unconscious":
		return
	_turn()
	var body = get_parent()
	if action == "teleport":
		_shift(body, action_target - _feet())
	elif drive == "slide" and body.has_method("move_and_collide") and action != "cross_link":
		var hit = body.move_and_collide(velocity * seconds)
		if hit != null:
			body.move_and_collide(hit.remainder.slide(hit.normal.normalized()))
	else:
		_shift(body, velocity * seconds)


static func _shift(body, motion):
	if body is Node2D:
		body.global_position += motion
	else:
		var above = body.get_parent_spatial()
		body.translation += motion if above == null else above.global_transform.basis.inverse().xform(motion)


func _receive(event):
	match event.kind:
		"caught":
			if event.other != null:
				emit_signal("caught", event.other)
		"heard", "arrived", "blocked":
			emit_signal(event.kind, event.position)
		"action_started", "action_ended":
			emit_signal(event.kind, event.action, event.item)
		"bark_started":
			emit_signal("bark_started", event.text, event.item, event.seconds)
		"bark_ended":
			emit_signal("bark_ended")
		_:
			._receive(event)
