using System;

namespace Skulk {

public partial struct Vec3 : IEquatable<Vec3> {
  public double Length => Math.Sqrt(X * X + Y * Y + Z * Z);

  public static Vec3 operator +(Vec3 a, Vec3 b) => new Vec3(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
  public static Vec3 operator -(Vec3 a, Vec3 b) => new Vec3(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
  public static Vec3 operator *(Vec3 a, double scale) => new Vec3(a.X * scale, a.Y * scale, a.Z * scale);
  public static bool operator ==(Vec3 a, Vec3 b) => a.X == b.X && a.Y == b.Y && a.Z == b.Z;
  public static bool operator !=(Vec3 a, Vec3 b) => !(a == b);

  public bool Equals(Vec3 other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);
  public override bool Equals(object other) => other is Vec3 && Equals((Vec3)other);
  public override int GetHashCode() => unchecked((X.GetHashCode() * 31 + Y.GetHashCode()) * 31 + Z.GetHashCode());
  public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
}

}
