# The two samples, stepped by the engine's own physics frames.
extends "suite.gd"


func test_tiles():
	var sample = add(load("res://tiles.tscn").instance())
	var map = sample.get_node("TileMap")
	yield(play(sample, 32), "completed")
	check_near(sample.get_node("Level").get_area(), map.get_used_cells_by_id(0).size(), 0.01, "the area")


func test_meshes():
	var sample = add(load("res://meshes.tscn").instance())
	var path = sample.get_node("Level").find_path(Vector3(6, 0, 0), Vector3(6, 1.5, -4))
	check(path.status == "complete" and path.metres > 10, "the way to the terrace is round by the ramp")
	check(not sample.get_node("Level").sees(Vector3(-3, 1, -2), Vector3(1, 1, -2)), "the pillar hides")
	yield(play(sample, 1), "completed")


func test_the_keys():
	var sample = add(load("res://tiles.tscn").instance())
	var player = sample.get_node("Player")
	var start = player.position
	press(KEY_S)
	Input.action_press("ui_right")
	for _frame in 10:
		yield(scene.get_tree(), "idle_frame")
	Input.action_release("ui_right")
	check(player.position.x > start.x + 10, "an arrow moves the player")
	press(KEY_SPACE)
	press(KEY_L)
	check(player.position == start, "L goes back to where S was pressed")


func press(scancode):
	var event = InputEventKey.new()
	event.scancode = scancode
	event.pressed = true
	scene.get_tree().input_event(event)


func play(sample, metre):
	var level = sample.get_node("Level")
	var target = sample.get_node("Player/Target")
	var guards = []
	for body in sample.get_node("Guards").get_children():
		guards.append(body.get_node("Guard"))
		listen(guards.back(), "bark_started")
	sample.get_node("Debug").enabled = false
	target.suspicion = 0
	var walked = 0.0
	var strayed = 0.0
	for _frame in 600:
		var before = where(guards[0])
		yield(scene.get_tree(), "idle_frame")
		walked += before.distance_to(where(guards[0])) / metre
		for guard in guards:
			var ground = level.nearest_floor(guard._feet())
			strayed = max(strayed, INF if ground == null else ground.distance_to(guard._feet()) / metre)
	check(walked > 10, "a guard patrols, but went %s m" % walked)
	check(strayed < (0.001 if metre > 1 else 0.25), "guards keep to the floor, but were %s m off it" % strayed)
	check_near(sample.get_node("Director").get_time(), 10, 0.1, "the time")

	listen(target, "spotted")
	target.suspicion = 1
	guards[0].interrupt()
	sample.get_node("Player").global_transform.origin = where(guards[0]) + guards[0].facing * 0.8 * metre
	for _frame in 120:
		yield(scene.get_tree(), "idle_frame")
	check([guards[0]] in all_heard("spotted"), "the guard spots the player")
	check(not all_heard("bark_started").empty(), "guards bark")
	check(not sample.get_node("Subtitle").text.begins_with("Arrows"), "the subtitle changes")
