using System;
using System.Collections.Generic;

namespace Skulk.Unity {

/// <summary>A level's bodies, and the lists that carry a tick to and from its director.</summary>
sealed class Roster {
  internal readonly List<SkulkAgent> members = new List<SkulkAgent>();
  /// <summary>Those who could not join, and try again after a bake.</summary>
  internal readonly List<SkulkAgent> waiting = new List<SkulkAgent>();
  readonly List<AgentEvent> events = new List<AgentEvent>();
  readonly Dictionary<Agent, SkulkAgent> byId = new Dictionary<Agent, SkulkAgent>();
  readonly List<Agent> ids = new List<Agent>();
  readonly List<BodyPose> poses = new List<BodyPose>();
  readonly List<SkulkGuard> guards = new List<SkulkGuard>();
  readonly List<Agent> guardIds = new List<Agent>();
  readonly List<Intent> intents = new List<Intent>();
  readonly List<Awareness> awareness = new List<Awareness>();
  readonly List<Suspicion> suspicion = new List<Suspicion>();
  readonly List<Bark> barks = new List<Bark>();
  bool givenUp;  // The game's code has loaded a save or ended the level, so the rest of this tick never happened.

  internal SkulkAgent Find(Agent id) => byId.TryGetValue(id, out SkulkAgent found) ? found : null;

  internal void Add(SkulkAgent member, Agent id) {
    byId.Add(id, member);
    members.Add(member);
    waiting.Remove(member);
    member.Id = id;
    member.Prepare();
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
    givenUp = true;
  }

  internal void Step(Director director, float seconds, Action<AgentEvent> tellLevel) {
    givenUp = false;
    ids.Clear();
    poses.Clear();
    foreach (SkulkAgent member in members) {
      ids.Add(member.Id);
      poses.Add(member.Pose);
      (member as SkulkTarget)?.Report(director);
    }
    director.SetPoses(ids, poses);
    director.Step(seconds);
    ReadGuards(director);
    director.Events(events);
    director.Barks(barks);
    // From here on the game's code runs, and may add or remove bodies, or load a save.
    for (int index = 0; index < guards.Count && !givenUp; ++index)
      if (guards[index].Id == guardIds[index]) guards[index].Move(seconds);
    foreach (AgentEvent happened in events) {
      Listener(happened.Agent)?.Tell(happened);
      if (happened.Other != happened.Agent) Listener(happened.Other)?.Tell(happened);
      if (happened.Kind == EventKind.BarkStarted)
        foreach (Bark bark in barks)
          if (bark.Speaker == happened.Agent) (Listener(bark.Speaker) as SkulkGuard)?.Say(bark);
      if (!givenUp) tellLevel(happened);
    }
  }

  /// <summary>Gives each guard what the director has in mind for it.</summary>
  internal void ReadGuards(Director director) {
    guards.Clear();
    guardIds.Clear();
    foreach (SkulkAgent member in members) {
      if (!(member is SkulkGuard guard)) continue;
      guards.Add(guard);
      guardIds.Add(guard.Id);
    }
    director.Intents(guardIds, intents);
    director.Awareness(guardIds, awareness);
    director.Suspicion(guardIds, suspicion);
    for (int index = 0; index < guards.Count; ++index)
      guards[index].Take(intents[index], awareness[index], suspicion[index]);
  }

  SkulkAgent Listener(Agent id) => givenUp ? null : Find(id);
}

}
