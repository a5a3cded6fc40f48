using UnityEngine;

namespace Skulk.Unity {

/// <summary>Somebody whom guards look out for, such as the player. Your game moves it.</summary>
[AddComponentMenu("Skulk/Skulk Target")]
public class SkulkTarget : SkulkAgent {
  [Header("Read when it joins")]
  [Min(0)] public float radius = 0.3f;
  [Min(0.01f)] public float height = 1.8f;
  [Min(0.01f), Tooltip("Metres a second, at which its footsteps are loudest.")]
  public float speed = 3.6f;

  [Header("Read at each tick")]
  public bool crouching;
  [Range(0, 100), Tooltip("Times as fast as usual that it is noticed: under 1 for a disguise, over 1 for a trespass.")]
  public float suspicion = 1;
  [Range(0, 10), Tooltip("Times as far as usual that its footsteps carry.")]
  public float loudness = 1;

  Presence presence;

  /// <summary>0 to 1, if your game measures the light on it. Or else the level's lights count.</summary>
  public float? Light { get; set; }

  internal override Agent AddTo(Director director) => director.AddIntruder(
      new IntruderDef { Pose = Pose, Body = new Body { Radius = radius, Height = height, Speed = speed } });

  internal void Report(Director director) {
    if (presence == null) presence = new Presence();
    presence.Stance = crouching ? Stance.Crouching : Stance.Standing;
    presence.Light = Light;
    presence.Suspicion = suspicion;
    presence.Loudness = loudness;
    try {
      director.SetPresence(Id, presence);
    } catch (SkulkException error) {
      Debug.LogError(error.Message, this);  // One bad setting should not stop every guard.
    }
  }
}

}
