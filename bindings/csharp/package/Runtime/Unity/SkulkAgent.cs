using System;
using UnityEngine;

namespace Skulk.Unity {

/// <summary>A body that a level knows of. It joins when it starts, and leaves while it is disabled.</summary>
[DisallowMultipleComponent]
public abstract class SkulkAgent : MonoBehaviour {
  [Tooltip("With none, the nearest among its parents, or else any in the scene.")]
  public SkulkLevel level;
  [Tooltip("Metres from the feet up to the transform's position.")]
  public float pivotHeight;

  bool hasStarted;
  [NonSerialized] internal SkulkLevel home;  // The level that it last joined, whatever `level` has become since.

  /// <summary>For the calls of <c>level.Director</c>. It is 0 while the body is in no level.</summary>
  public Agent Id { get; internal set; }
  public bool Joined => Id.Number != 0;

  /// <summary>Each event whose agent, or whose other, this is.</summary>
  public event Action<AgentEvent> Happened;

  internal SkulkAgent() {}

  internal Vector3 Lift => (home.Up == Up.Y ? Vector3.up : Vector3.forward) * pivotHeight;
  internal BodyPose Pose => new BodyPose((transform.position - Lift).ToSkulk(), Axes.Heading(transform, home.Up));

  protected virtual void Start() {
    hasStarted = true;
    Join();
  }

  protected virtual void OnEnable() {
    if (hasStarted) Join();
  }

  protected virtual void OnDisable() {
    home?.Remove(this);
  }

  internal void Join() {
    if (Joined) return;
    if (level == null) level = GetComponentInParent<SkulkLevel>();
#if UNITY_2023_1_OR_NEWER
    if (level == null) level = FindAnyObjectByType<SkulkLevel>();
#else
    if (level == null) level = FindObjectOfType<SkulkLevel>();
#endif
    if (level == null) {
      Debug.LogError("There is no Skulk Level in the scene.", this);
      return;
    }
    home?.Remove(this);
    home = level;
    try {
      if (level.Director != null) level.Add(this, AddTo(level.Director));
    } catch (SkulkException error) {
      Debug.LogError(error.Message, this);
    }
    if (!Joined) level.KeepWaiting(this);
  }

  internal abstract Agent AddTo(Director director);
  /// <summary>It has joined, afresh or from a snapshot.</summary>
  internal virtual void Prepare() {}
  internal void Tell(AgentEvent happened) => Happened?.Invoke(happened);
}

}
