using System.Collections.Generic;

namespace Skulk.Unity {

/// <summary>A level's bodies, and the lists that carry a tick to and from its director.</summary>
sealed class Roster {
  internal readonly List<SkulkAgent> members = new List<SkulkAgent>();
  internal readonly List<AgentEvent> events = new List<AgentEvent>();
  readonly Dictionary<Agent, SkulkAgent> byId = new Dictionary<Agent, SkulkAgent>();
  readonly List<Agent> ids = new List<Agent>();
  readonly List<BodyPose> poses = new List<BodyPose>();
  readonly List<SkulkGuard> guards = new List<SkulkGuard>();
  readonly List<Agent> guardIds = new List<Agent>();
  readonly List<Intent> intents = new List<Intent>();
  readonly List<Awareness> awareness = new List<Awareness>();
  readonly List<Suspicion> suspicion = new List<Suspicion>();
  readonly List<Bark> barks = new List<Bark>();

  internal SkulkAgent Find(Agent id) => byId.TryGetValue(id, out SkulkAgent found) ? found : null;

  internal void Add(SkulkAgent member, Agent id) {
    byId.Add(id, member);
    members.Add(member);
    member.Id = id;
  }

  internal void Remove(SkulkAgent member) {
    members.Remove(member);
    byId.Remove(member.Id);
    member.Id = default(Agent);
  }

  internal void Clear() {
    foreach (SkulkAgent member in members) member.Id = default(Agent);
    members.Clear();
    byId.Clear();
  }

  internal void Step(Director director, float seconds) {
    ids.Clear();
    poses.Clear();
    guards.Clear();
    guardIds.Clear();
    foreach (SkulkAgent member in members) {
      ids.Add(member.Id);
      poses.Add(member.Pose);
      (member as SkulkTarget)?.Report(director);
      if (!(member is SkulkGuard)) continue;
      guards.Add((SkulkGuard)member);
      guardIds.Add(member.Id);
    }
    director.SetPoses(ids, poses);
    director.Step(seconds);
    director.Intents(guardIds, intents);
    director.Awareness(guardIds, awareness);
    director.Suspicion(guardIds, suspicion);
    director.Events(events);
    director.Barks(barks);
    // From here on the game's code runs, and may add or remove bodies.
    for (int index = 0; index < guards.Count; ++index)
      if (guards[index].Id == guardIds[index])
        guards[index].Follow(intents[index], awareness[index], suspicion[index], seconds);
  }

  internal void Tell(AgentEvent happened) {
    Find(happened.Agent)?.Tell(happened);
    if (happened.Other != happened.Agent) Find(happened.Other)?.Tell(happened);
    if (happened.Kind != EventKind.BarkStarted) return;
    foreach (Bark bark in barks)
      if (bark.Speaker == happened.Agent) (Find(bark.Speaker) as SkulkGuard)?.Say(bark);
  }
}

}
