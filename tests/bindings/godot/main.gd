# Runs each test_ method of each *_test.gd, in a scene of its own. A test may yield.
extends SceneTree


func _initialize():
	yield(self, "idle_frame")
	var checks = 0
	var failures = 0
	for path in _suites():
		var suite = load(path).new()
		for method in suite.get_method_list():
			if not method.name.begins_with("test_"):
				continue
			suite.test = method.name
			suite.heard = []
			suite.scene = Node.new()
			root.add_child(suite.scene)
			var before = suite.checks
			var running = suite.call(method.name)
			if running is GDScriptFunctionState:
				yield(running, "completed")
			suite.check(suite.checks > before, "it checks something")
			suite.scene.queue_free()
			yield(self, "idle_frame")
			yield(self, "idle_frame")
		checks += suite.checks
		failures += suite.failures
	if Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT) > 0:
		printerr("FAILED: nodes were left outside the tree")
	if failures == 0:
		print("Godot: %d checks passed" % checks)
	quit(1 if failures > 0 else 0)


func _suites():
	var paths = []
	var folder = Directory.new()
	folder.open("res://tests")
	folder.list_dir_begin()
	var file = folder.get_next()
	while not file.empty():
		if file.ends_with("_test.gd"):
			paths.append("res://tests/" + file)
		file = folder.get_next()
	paths.sort()
	return paths
