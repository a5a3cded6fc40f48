# A director's snapshot: {version, director: the native bytes, agents: {the path from the director: what it saved}}.
extends Reference

const VERSION = 1


static func save(director):
	var bytes = director._ask("save")
	if bytes == null:
		return null
	var agents = {}
	for agent in director._agents.values():
		agents[str(director.get_path_to(agent))] = agent._save().duplicate(true)
	return {"version": VERSION, "director": bytes, "agents": agents}


static func restore(director, snapshot):
	if not (snapshot is Dictionary and snapshot.get("version") is int and snapshot.get("agents") is Dictionary):
		return director._fail("this is not a snapshot")
	if snapshot.version != VERSION:
		return director._fail("the snapshot is of version %d, and only %d is known" % [snapshot.version, VERSION])
	var saved = {}
	var ids = [[], [], []]  # By role.
	for path in snapshot.agents:
		var agent = director.get_node_or_null(path) if path is String else null
		if agent == null or not agent.is_in_group(director.AGENTS) or agent._nearest(director.DIRECTORS) != director:
			return director._fail("the snapshot has the agent %s, which is not in the tree" % [path])
		if agent in saved or not director._level._suits(agent.get_parent()) or not agent._can_restore(snapshot.agents[path]):
			return director._fail("the snapshot does not fit the agent %s" % path)
		saved[agent] = snapshot.agents[path]
		ids[agent._role()].append(saved[agent].id)
	if director._native(director._core, "restore", [snapshot.get("director"), ids]) == null:
		return false

	director._release_agents()
	for agent in saved:
		if agent._director != null:
			agent._director._dismiss(agent)
		agent._restore(saved[agent])
		director._enrol(agent, saved[agent].id)
	director._level._announce()
	return true
