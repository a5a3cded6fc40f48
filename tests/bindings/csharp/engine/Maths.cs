// The stand-in for UnityEngine has only what Skulk's components use, and behaves as Unity's manual describes.
using System;

namespace UnityEngine {

public struct Vector3 {
  public float x, y, z;

  public Vector3(float x, float y, float z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  public static Vector3 one => new Vector3(1, 1, 1);
  public static Vector3 right => new Vector3(1, 0, 0);
  public static Vector3 up => new Vector3(0, 1, 0);
  public static Vector3 forward => new Vector3(0, 0, 1);
  public float magnitude => (float)Math.Sqrt(Dot(this, this));

  public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
  public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
  public static Vector3 operator *(Vector3 a, float scale) => new Vector3(a.x * scale, a.y * scale, a.z * scale);
  public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
  public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
  public static Vector3 Cross(Vector3 a, Vector3 b) =>
      new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/// <summary>A quarter turn about up takes forward to right.</summary>
public struct Quaternion {
  Vector3 axis;
  float w;

  public static Quaternion identity => new Quaternion { w = 1 };

  public static Quaternion AngleAxis(float degrees, Vector3 axis) {
    double half = degrees * Math.PI / 360;
    return new Quaternion { axis = axis * (float)Math.Sin(half), w = (float)Math.Cos(half) };
  }

  public static Vector3 operator *(Quaternion turn, Vector3 point) =>
      point + Vector3.Cross(turn.axis, Vector3.Cross(turn.axis, point) + point * turn.w) * 2;
}

public struct Color {
  public float r, g, b, a;

  public Color(float r, float g, float b, float a) {
    this.r = r;
    this.g = g;
    this.b = b;
    this.a = a;
  }
}

public struct LayerMask {
  public int value;
  public static implicit operator LayerMask(int value) => new LayerMask { value = value };
}

}
