# Both samples: the arrows move, Shift crouches, Space makes a noise, S saves, L loads, and Tab changes the scene.
extends Node

export(String, FILE, "*.tscn") var other_scene
export(float) var run_speed = 3.6  # In the scene's units a second.

var snapshot = null


func _ready():
	for body in $Guards.get_children():
		body.get_node("Guard").connect("bark_started", self, "_on_bark_started", [body])
	if has_node("Yard"):
		for part in $Yard.get_children():
			_make_solid(part)


func _physics_process(_delta):
	var way = Vector2(
		Input.get_action_strength("ui_right") - Input.get_action_strength("ui_left"),
		Input.get_action_strength("ui_down") - Input.get_action_strength("ui_up")
	)
	$Player/Target.crouching = Input.is_key_pressed(KEY_SHIFT)
	var velocity = way.normalized() * run_speed * (0.4 if $Player/Target.crouching else 1.0)
	if $Player is KinematicBody2D:
		$Player.move_and_slide(velocity)
	else:
		$Player.move_and_slide(Vector3(velocity.x, -4, velocity.y), Vector3.UP, true)


func _unhandled_key_input(event):
	if not event.pressed or event.echo:
		return
	match event.scancode:
		KEY_SPACE:
			$Director.make_noise($Player.global_transform.origin, 12)
		KEY_S:
			snapshot = $Director.save()
		KEY_L:
			if snapshot != null:
				$Director.restore(snapshot)
		KEY_TAB:
			get_tree().change_scene(other_scene)


func _on_bark_started(text, _line_id, _seconds, body):
	$Subtitle.text = "%s: %s" % [body.name, text]


func _on_target_caught(guard):
	$Subtitle.text = "%s has caught you." % guard.get_parent().name


func _on_door_changed(state):
	$Door/Leaf.visible = state != "open"


# For the player. Guards need no physics.
func _make_solid(part):
	var collider = CollisionShape.new()
	collider.shape = ConvexPolygonShape.new()
	collider.shape.points = part.transform.xform(part.mesh.get_faces())
	var body = StaticBody.new()
	body.add_child(collider)
	add_child(body)
