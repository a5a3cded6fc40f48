using System;
using UnityEngine;

namespace Skulk.Unity {

/// <summary>
/// Points keep Unity's numbers, so Skulk sees the scene in a mirror, which changes no length, sight or path. Only
/// angles differ: a heading runs from +x towards +z, and Unity's yaw from +z towards +x.
/// </summary>
public static class Axes {
  public static Vec3 ToSkulk(this Vector3 point) => new Vec3(point.x, point.y, point.z);
  public static Vector3 ToUnity(this Vec3 point) => new Vector3((float)point.X, (float)point.Y, (float)point.Z);

  /// <summary>
  /// Where y is up, a body faces along its forward axis. Where z is up, as in 2D, it faces to its right.
  /// </summary>
  public static double Heading(Transform body, Up up) {
    Vector3 facing = up == Up.Y ? body.forward : body.right;
    return Math.Atan2(up == Up.Y ? facing.z : facing.y, facing.x) * (180 / Math.PI);
  }

  public static Quaternion Rotation(double heading, Up up) =>
      up == Up.Y ? Quaternion.AngleAxis((float)(90 - heading), Vector3.up)
                 : Quaternion.AngleAxis((float)heading, Vector3.forward);
}

}
