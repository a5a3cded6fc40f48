using System;
using System.Collections.Generic;
using UnityEngine;

namespace Skulk.Unity {

/// <summary>Turns the colliders or the meshes under an object into a level's shapes.</summary>
static class SceneShapes {
  // Anticlockwise, and just enclosing the unit circle.
  const float slant = 0.41421356f;
  static readonly float[,] square = { { 1, 1 }, { -1, 1 }, { -1, -1 }, { 1, -1 } };
  static readonly float[,] octagon = {
    { 1, slant }, { slant, 1 }, { -slant, 1 }, { -1, slant },
    { -1, -slant }, { -slant, -1 }, { slant, -1 }, { 1, -slant },
  };
  static readonly Vector3[] units = { Vector3.right, Vector3.up, Vector3.forward };

  internal static void AddColliders(Component root, LayerMask layers, IList<Shape> shapes) {
    foreach (Collider collider in root.GetComponentsInChildren<Collider>()) {
      if (!collider.enabled || collider.isTrigger || !Counts(collider, layers)) continue;
      if (collider is BoxCollider box) shapes.Add(Cuboid(box));
      else if (collider is SphereCollider ball) shapes.Add(Ball(ball));
      else if (collider is CapsuleCollider capsule) shapes.Add(Capsule(capsule));
      else if (collider is MeshCollider mesh) AddMesh(mesh, mesh.sharedMesh, shapes);
      else Debug.LogWarning($"Skulk cannot bake a {collider.GetType().Name}, and leaves it out.", collider);
    }
  }

  internal static void AddMeshes(Component root, LayerMask layers, IList<Shape> shapes) {
    foreach (MeshFilter filter in root.GetComponentsInChildren<MeshFilter>())
      if (Counts(filter, layers)) AddMesh(filter, filter.sharedMesh, shapes);
  }

  static bool Counts(Component part, LayerMask layers) =>
      (layers.value & (1 << part.gameObject.layer)) != 0 && part.GetComponentInParent<SkulkAgent>() == null;

  static void AddMesh(Component owner, Mesh mesh, IList<Shape> shapes) {
    if (mesh == null) return;
    if (Application.isPlaying && !mesh.isReadable)
      throw new InvalidOperationException(
          $"The mesh of \"{owner.name}\" cannot be read. Enable Read/Write on it, or use a baked world.");
    Transform place = owner.transform;
    var shape = new Shape { Name = owner.name };
    foreach (Vector3 vertex in mesh.vertices) shape.Vertices.Add(place.TransformPoint(vertex).ToSkulk());
    // Clockwise in left-handed axes is anticlockwise in Skulk's, so only a mirrored object has its triangles turned.
    bool mirrored = Mirrored(place.TransformVector(units[0]), place.TransformVector(units[1]),
                             place.TransformVector(units[2]));
    int[] corners = mesh.triangles;
    for (int first = 0; first < corners.Length; first += 3)
      AddTriangle(shape, corners[first], corners[first + (mirrored ? 2 : 1)], corners[first + (mirrored ? 1 : 2)]);
    shapes.Add(shape);
  }

  static Shape Cuboid(BoxCollider box) {
    Vector3[] halves =
        Array.ConvertAll(units, unit => box.transform.TransformVector(Vector3.Scale(unit, box.size) * 0.5f));
    return Prism(box, box.center, square, halves[0], halves[1], halves[2]);
  }

  static Shape Ball(SphereCollider ball) {
    float radius = ball.radius * Math.Max(Scale(ball, 0), Math.Max(Scale(ball, 1), Scale(ball, 2)));
    return Prism(ball, ball.center, octagon, Vector3.forward * radius, Vector3.right * radius, Vector3.up * radius);
  }

  static Shape Capsule(CapsuleCollider capsule) {
    int along = capsule.direction, first = (along + 1) % 3, second = (along + 2) % 3;
    float radius = capsule.radius * Math.Max(Scale(capsule, first), Scale(capsule, second));
    float half = Math.Max(radius, capsule.height * Scale(capsule, along) / 2);
    Quaternion turn = capsule.transform.rotation;
    return Prism(capsule, capsule.center, octagon, turn * units[first] * radius, turn * units[second] * radius,
                 turn * units[along] * half);
  }

  /// <summary>The ring lies along `across` and `over`, and is drawn out by `along` each way from the centre.</summary>
  static Shape Prism(Component owner, Vector3 centre, float[,] ring, Vector3 across, Vector3 over, Vector3 along) {
    if (Mirrored(across, over, along)) along *= -1;
    Vector3 middle = owner.transform.TransformPoint(centre);
    var shape = new Shape { Name = owner.name };
    int sides = ring.GetLength(0);
    for (int side = 0; side < sides; ++side) {
      Vector3 corner = middle + across * ring[side, 0] + over * ring[side, 1];
      shape.Vertices.Add((corner - along).ToSkulk());
      shape.Vertices.Add((corner + along).ToSkulk());
      int low = 2 * side, next = 2 * ((side + 1) % sides);
      AddTriangle(shape, low, next, next + 1);
      AddTriangle(shape, low, next + 1, low + 1);
      if (low == 0 || next == 0) continue;
      AddTriangle(shape, 0, next, low);
      AddTriangle(shape, 1, low + 1, next + 1);
    }
    return shape;
  }

  static void AddTriangle(Shape shape, int first, int second, int third) {
    shape.Indices.Add((uint)first);
    shape.Indices.Add((uint)second);
    shape.Indices.Add((uint)third);
  }

  static float Scale(Component part, int axis) => Math.Abs(Vector3.Dot(part.transform.lossyScale, units[axis]));
  static bool Mirrored(Vector3 x, Vector3 y, Vector3 z) => Vector3.Dot(Vector3.Cross(x, y), z) < 0;
}

}
