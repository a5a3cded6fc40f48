using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

// What is internal here is not in Unity, so only the tests may use it.
[assembly: InternalsVisibleTo("Tests")]

namespace UnityEngine {

public class Object {
  public virtual string name { get; set; }
  public static Kind FindObjectOfType<Kind>() where Kind : Object => Scene.Components.OfType<Kind>().FirstOrDefault();
}

public class Component : Object {
  public GameObject gameObject { get; internal set; }
  public Transform transform => gameObject.transform;
  public override string name => gameObject.name;

  public Kind GetComponent<Kind>() => gameObject.GetComponent<Kind>();
  public Kind GetComponentInParent<Kind>() where Kind : class =>
      GetComponent<Kind>() ?? transform.parent?.GetComponentInParent<Kind>();
  public Kind[] GetComponentsInChildren<Kind>() =>
      Scene.Components.Where(each => each.transform.IsChildOf(transform)).OfType<Kind>().ToArray();
}

/// <summary>A parent groups its children, and does not move them.</summary>
public sealed class Transform : Component {
  public Transform parent { get; set; }
  public Vector3 position { get; set; }
  public Quaternion rotation { get; set; } = Quaternion.identity;
  public Vector3 localScale { get; set; } = Vector3.one;
  public Vector3 lossyScale => localScale;
  public Vector3 forward => rotation * Vector3.forward;
  public Vector3 right => rotation * Vector3.right;

  public Vector3 TransformVector(Vector3 vector) => rotation * Vector3.Scale(vector, localScale);
  public Vector3 TransformPoint(Vector3 point) => position + TransformVector(point);
  public bool IsChildOf(Transform other) => this == other || (parent != null && parent.IsChildOf(other));
}

public class MonoBehaviour : Component {
  bool on = true;
  internal bool started;
  internal Action fixedUpdate;

  public bool isActiveAndEnabled => on;
  public bool enabled {
    get { return on; }
    set {
      if (on == value) return;
      on = value;
      Message(value ? "OnEnable" : "OnDisable")?.Invoke();
    }
  }

  internal Action Message(string message) {
    const BindingFlags any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
    return (Action)GetType().GetMethod(message, any)?.CreateDelegate(typeof(Action), this);
  }
}

public enum PrimitiveType { Capsule, Cube }

public sealed class GameObject : Object {
  public Transform transform { get; }
  public int layer { get; set; }

  public GameObject(string name) {
    this.name = name;
    transform = AddComponent<Transform>();
  }

  public static GameObject CreatePrimitive(PrimitiveType type) {
    var made = new GameObject(type.ToString());
    if (type == PrimitiveType.Cube) made.AddComponent<BoxCollider>();
    else made.AddComponent<CapsuleCollider>();
    return made;
  }

  public Kind GetComponent<Kind>() => Scene.Components.Where(each => each.gameObject == this).OfType<Kind>().FirstOrDefault();

  /// <summary>As in Unity, Awake and OnEnable run before the caller can set a field.</summary>
  public Kind AddComponent<Kind>() where Kind : Component {
    var made = Activator.CreateInstance<Kind>();
    made.gameObject = this;
    Scene.Components.Add(made);
    var script = made as MonoBehaviour;
    if (script == null) return made;
    script.fixedUpdate = script.Message("FixedUpdate");
    script.Message("Awake")?.Invoke();
    script.Message("OnEnable")?.Invoke();
    return made;
  }
}

static class Scene {
  internal static readonly List<Component> Components = new List<Component>();

  internal static void Play(double seconds) {
    for (long tick = 0; tick < Math.Round(seconds / Time.fixedDeltaTime); ++tick) {
      for (int index = 0; index < Components.Count; ++index) {
        if (!(Components[index] is MonoBehaviour script) || !script.enabled || script.started) continue;
        script.started = true;
        script.Message("Start")?.Invoke();
      }
      for (int index = 0; index < Components.Count; ++index)
        if (Components[index] is MonoBehaviour script && script.enabled && script.started) script.fixedUpdate?.Invoke();
    }
  }

  internal static void Unload() {
    foreach (MonoBehaviour script in Components.OfType<MonoBehaviour>().ToArray()) {
      script.enabled = false;
      script.Message("OnDestroy")?.Invoke();
    }
    Components.Clear();
    Debug.complaints.Clear();
    Debug.notes.Clear();
    Gizmos.ends.Clear();
  }
}

}
