# Saving and restoring.
extends "suite.gd"

var director
var guards
var target
var door


func build():
	two_rooms()
	door = add_door()
	director = add_director()
	guards = [place("guard", at(2, 2), {"name": "Guard"}), place("guard", at(17, 7), {"name": "Guard"})]
	target = place("target", at(12, 1), {"name": "Target"})
	guards[0].get_parent().name = "West"
	guards[1].get_parent().name = "East"
	target.get_parent().name = "Player"


# What follows, to the bit.
func future(agents):
	var bits = []
	for _second in 10:
		run(director, 1)
		for agent in agents:
			bits.append([agent.get_parent().transform, agent.state])
	return var2bytes([bits, director.save().director])


func test_a_restored_game_continues_alike_in_a_new_scene():
	build()
	director.make_noise(at(15, 5), 60, 1)
	run(director, 5)
	door.state = "open"
	target.crouching = true
	var snapshot = bytes2var(var2bytes(director.save()))
	var first = future(guards)
	for child in scene.get_children():
		child.free()
	build()
	check(director.restore(snapshot), "it restores")
	check(door.state == "open" and target.crouching, "the door and the target are as they were")
	check(future(guards) == first, "it continues alike")


func test_the_3d_sample_continues_alike():
	var sample = add(load("res://meshes.tscn").instance())
	director = sample.get_node("Director")
	guards = [sample.get_node("Guards/Yard/Guard"), sample.get_node("Guards/Terrace/Guard")]
	run(director, 3)
	var snapshot = director.save()
	var first = var2bytes([future_places(), director.save().director])
	director.restore(snapshot)
	check(var2bytes([future_places(), director.save().director]) == first, "it continues alike")


func future_places():
	run(director, 10)
	return [where(guards[0]), where(guards[1]), guards[0].facing]


func test_bad_snapshots_change_nothing():
	build()
	run(director, 1)
	var good = director.save()
	run(director, 1)
	var before = var2bytes(director.save())
	var cut = good.duplicate(true)
	cut.director = good.director.subarray(0, 99)
	var later = good.duplicate(true)
	later.version = 2
	var renumbered = good.duplicate(true)
	renumbered.agents["../West/Guard"].id += 7
	var bent = good.duplicate(true)
	bent.agents["../East/Guard"].transform = Transform()
	var strange = good.duplicate(true)
	strange.agents["../Ghost"] = {}
	for bad in [[null, "not a snapshot"], [cut, "cut short"], [later, "version 2"], [renumbered, "damaged"], [bent, "does not fit"], [strange, "../Ghost"]]:
		expect(bad[1])
		check(not director.restore(bad[0]) and var2bytes(director.save()) == before, "it refuses: " + bad[1])


func test_an_agent_that_came_later_joins_afresh():
	build()
	var snapshot = director.save()
	var late = place("guard", at(5, 8))
	run(director, 1)
	director.restore(snapshot)
	run(director, 1)
	check(late.is_joined() and director.save().agents.size() == 4, "it is there")


func test_version_1_is_still_read():
	build()
	var path = OS.get_environment("SKULK_ROOT") + "/tests/fixtures/godot-snapshot-1.bin"
	var file = File.new()
	if OS.get_environment("SKULK_WRITE_FIXTURES") == "1":
		run(director, 2)
		file.open(path, File.WRITE)
		file.store_var(director.save())
		file.close()
	file.open(path, File.READ)
	check(director.restore(file.get_var()) and where(guards[0]) != at(2, 2), "it restores")
	check_near(director.get_time(), 2, 0.001, "the time")
