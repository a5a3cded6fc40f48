using System;
using System.Collections.Generic;

namespace UnityEngine {

public sealed class TextAsset : Object {
  public byte[] bytes { get; internal set; }
}

public sealed class Mesh : Object {
  public Vector3[] vertices { get; set; }
  public int[] triangles { get; set; }
  public bool isReadable { get; internal set; } = true;
}

public sealed class MeshFilter : Component {
  public Mesh sharedMesh { get; set; }
}

public class Collider : Component {
  public bool enabled { get; set; } = true;
  public bool isTrigger { get; set; }
}

public sealed class BoxCollider : Collider {
  public Vector3 center { get; set; }
  public Vector3 size { get; set; } = Vector3.one;
}

public sealed class SphereCollider : Collider {
  public Vector3 center { get; set; }
  public float radius { get; set; } = 0.5f;
}

public sealed class CapsuleCollider : Collider {
  public Vector3 center { get; set; }
  public float radius { get; set; } = 0.5f;
  public float height { get; set; } = 2;
  public int direction { get; set; } = 1;
}

public sealed class MeshCollider : Collider {
  public Mesh sharedMesh { get; set; }
}

public sealed class TerrainCollider : Collider {}

public enum CollisionFlags { None }

/// <summary>It collides with nothing, and counts its moves.</summary>
public sealed class CharacterController : Collider {
  internal int moves;

  public CollisionFlags Move(Vector3 motion) {
    ++moves;
    transform.position += motion;
    return CollisionFlags.None;
  }
}

public static class Time {
  public static float fixedDeltaTime { get; set; } = 0.02f;
}

public static class Application {
  public static bool isPlaying => true;
  public static string dataPath { get; internal set; }
}

public static class Debug {
  internal static readonly List<string> notes = new List<string>();
  internal static readonly List<string> complaints = new List<string>();

  public static void Log(object message, Object context) => notes.Add(message.ToString());
  public static void LogWarning(object message, Object context) => complaints.Add($"{context.name}: {message}");
  public static void LogError(object message, Object context) => complaints.Add($"{context.name}: {message}");
  public static void LogException(Exception error, Object context) => LogError(error.Message, context);
}

public static class Gizmos {
  internal static readonly List<Vector3> ends = new List<Vector3>();

  public static Color color { get; set; }
  public static void DrawLine(Vector3 from, Vector3 to) => ends.AddRange(new[] { from, to });
}

public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string text) {} }
public sealed class HeaderAttribute : Attribute { public HeaderAttribute(string text) {} }
public sealed class RangeAttribute : Attribute { public RangeAttribute(float least, float most) {} }
public sealed class MinAttribute : Attribute { public MinAttribute(float least) {} }
public sealed class ContextMenu : Attribute { public ContextMenu(string item) {} }
public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string item) {} }
public sealed class DisallowMultipleComponent : Attribute {}

}
