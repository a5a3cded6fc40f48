using System;
using UnityEngine;

namespace Skulk.Unity {

/// <summary>A guard. With no orders, it patrols everywhere. Its settings are read when it joins.</summary>
[AddComponentMenu("Skulk/Skulk Guard")]
public class SkulkGuard : SkulkAgent {
  [Tooltip("Move by its CharacterController, or else by its transform. Turn this off to move it yourself, by Intent.")]
  public bool movesItself = true;
  [Min(0), Tooltip("A squad shares a radio channel, and misses its own.")]
  public int squad;
  [Tooltip("Without one, it tells and is told only within earshot.")]
  public bool radio = true;
  [Tooltip("It never leaves its orders to look or hunt.")]
  public bool sentry;
  [Tooltip("As doors name them.")]
  public string[] keys = new string[0];

  [Header("Orders: at most one")]
  [Tooltip("It stands here, and faces as this does.")]
  public Transform post;
  [Tooltip("It walks to these in turn.")]
  public Transform[] route = new Transform[0];
  [Min(0), Tooltip("Seconds that it stands at each stop of its route.")]
  public float routeWait;
  [Tooltip("It patrols only the regions with these names.")]
  public string[] zone = new string[0];

  CharacterController controller;

  /// <summary>What it wants to do in this tick.</summary>
  public Intent Intent { get; private set; }
  public Awareness Awareness { get; private set; }
  public Suspicion Suspicion { get; private set; }

  /// <summary>It has begun to say a line.</summary>
  public event Action<Bark> Barked;

  internal override void Prepare() { controller = GetComponent<CharacterController>(); }

  internal override Agent AddTo(Director director) {
    var orders = new Orders { Zone = zone };
    if (post != null) orders.Post = new Stop(post.position.ToSkulk(), 0, Axes.Heading(post, home.Up));
    foreach (Transform stop in route)
      if (stop != null) orders.Route.Add(new Stop(stop.position.ToSkulk(), routeWait));
    return director.AddGuard(new GuardDef {
      Pose = Pose, Orders = orders, Squad = (uint)squad, Radio = radio, Sentry = sentry, Keys = keys,
    });
  }

  internal void Take(Intent intent, Awareness awareness, Suspicion suspicion) {
    Intent = intent;
    Awareness = awareness;
    Suspicion = suspicion;
  }

  internal void Move(float seconds) {
    if (!movesItself || Awareness.State == AlertState.Unconscious) return;
    Intent intent = Intent;
    transform.rotation = Axes.Rotation(intent.Heading, home.Up);
    bool controlled = controller != null && controller.enabled;
    Vector3 motion = (intent.Velocity * seconds).ToUnity();
    if (intent.Action == AgentAction.Teleport) {
      if (controlled) controller.enabled = false;  // Or its next move would start from where it was.
      transform.position = intent.ActionTarget.ToUnity() + Lift;
      if (controlled) controller.enabled = true;
    } else if (controlled) {
      controller.Move(motion);
    } else {
      transform.position += motion;
    }
  }

  internal void Say(Bark bark) => Barked?.Invoke(bark);
}

}
