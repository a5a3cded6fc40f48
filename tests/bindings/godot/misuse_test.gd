# Mistakes reach the log, and nodes may go in any order.
extends "suite.gd"


func test_bad_arguments():
	var level = two_rooms()
	var director = add_director()
	var guard = place("guard", at(2, 2))
	var target = place("target", at(18, 2))
	var calls = [
		[level, "find_path", [at(2, 2), at(90, 2)], "floor"],
		[level, "find_path", [Vector3(), at(2, 2)], "expected a Vector2"],
		[level, "sees", [Vector2(NAN, 0), at(2, 2)], "not a finite point"],
		[level, "set_door", ["hatch", "open"], 'no door named "hatch"'],
		[level, "set_door", ["hatch", "ajar"], "open closed locked"],
		[level, "save_world", ["user://no/such/folder.skw"], "cannot be written"],
		[director, "step", [-1], "the step is -1"],
		[director, "make_noise", [at(2, 2), "loud"], 'expected a number, not "loud"'],
		[director, "remove_evidence", [99], "evidence"],
		[guard, "patrol", [["attic"]], "attic"],
		[guard, "walk_route", [7], "expected an Array"],
		[guard, "hold", [guard], "not an object"],
		[guard, "prompt_bark", ["sneeze"], "sneeze"],
		[target, "enter_locker", ["chest"], "chest"],
		[target, "set_loudness", [-5], "loudness"],
	]
	for call in calls:
		expect(call[3])
		check(not call[0].callv(call[1], call[2]), call[1] + " is refused")
	check(target.loudness == 1 and director.step(TICK), "the game goes on")


func test_bad_scenes():
	var level = skulk("level_2d")
	expect("nothing to walk on")
	check(not level.bake(), "an empty scene is refused")
	add_floor(rectangle(0, 0, 10, 10))
	level.bake()
	for bad in [["res://missing.json", "no such file"], ["res://game.gd", "game.gd"]]:
		level.file = bad[0]
		expect(bad[1])
		check(not level.bake() and level.get_area() == 100, "a bad file leaves the level as it was")
	var director = add_director({"settings": {"senses.notice": 1}})
	expect("senses.notice: there is no such setting")
	check(not director.step(TICK), "a slip in a setting is refused")
	director.settings = {"senses.notice_seconds": 1}
	check(director.restart(), "it starts once that is mended")
	var second = add_director()
	expect("has a director already")
	check(not second.restart(), "a second director is refused")
	second.free()
	var raised = place("guard", Vector3())
	expect("must be a Node2D")
	check(not raised.join(), "a 3D guard is refused")
	raised.free()


func test_a_guard_off_the_floor_is_told_once_and_joins_after_a_rebake():
	var level = two_rooms()
	var director = add_director()
	var guard = place("guard", at(25, 5))
	expect("floor")
	run(director, 1)
	check(not guard.is_joined(), "it is refused")
	add_floor(rectangle(20, 0, 10, 10))
	level.rebake()
	run(director, 1)
	check(guard.is_joined(), "it joins")


func test_nodes_are_freed_in_every_order():
	for order in 120:
		var nodes = [two_rooms(), add_director(), place("guard", at(2, 5)), place("target", at(4, 5)), add_door()]
		var director = nodes[1]
		var watched = [weakref(nodes[0]), weakref(director), weakref(nodes[0]._core if nodes[0].bake() else null)]
		director.step(TICK)
		var rest = order
		while not nodes.empty():
			var index = rest % nodes.size()
			rest /= nodes.size()
			nodes[index].free()
			nodes.remove(index)
			if watched[0].get_ref() and watched[1].get_ref():
				director.step(TICK)
		check(watched[2].get_ref() == null, "the native object is freed")
		for child in scene.get_children():
			child.free()


func test_handlers_may_free_others_and_restore():
	var level = two_rooms()
	var director = add_director()
	var guard = place("guard", at(2, 5), {"post": true})
	var target = place("target", at(4, 5))
	guard.connect("state_changed", self, "restore_once", [director, director.save()], CONNECT_ONESHOT)
	guard.connect("spotted", self, "free_both", [level], CONNECT_ONESHOT)
	var watched = weakref(target)
	for _tick in 100:
		if watched.get_ref():
			director.step(TICK)
	check(watched.get_ref() == null and not guard.is_joined(), "the target and the level are gone")
	skulk("level_2d")
	check(director.step(TICK) and guard.is_joined() and guard.state == "calm", "all start afresh on a new level")


func test_calls_leave_nothing_in_the_engine():
	var level = two_rooms()
	var door = add_door()
	var director = add_director()
	var guard = place("guard", at(2, 5))
	var debug = skulk("debug_2d")
	var snapshot = director.save()
	var used = []
	used.resize(20)
	for index in used.size():
		director.restore(snapshot)
		door.state = "open"
		guard.alert(at(8, 8))
		run(director, 0.5)
		level.find_path(at(1, 1), at(19, 1), ["brass"])
		level.rebake()
		debug.redraw()
		director.save()
		used[index] = OS.get_static_memory_usage() + OS.get_dynamic_memory_usage()
	check(used[19] == used[9], "the engine's memory grows: %s" % [used])


func restore_once(_state, director, snapshot):
	check(director.restore(snapshot) and director.get_time() == 0, "a handler restores")


func free_both(target, level):
	target.get_parent().free()
	level.free()
