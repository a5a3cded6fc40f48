using System;
using System.Collections.Generic;
using UnityEngine;

namespace Skulk.Unity {

/// <summary>
/// A copy of a debug drawing, to be drawn as gizmos. Those cannot be filled, so a polygon is its outline.
/// </summary>
sealed class GizmoLines {
  readonly List<SketchLine> lines = new List<SketchLine>();
  readonly List<SketchPolygon> polygons = new List<SketchPolygon>();
  readonly List<Vec3> corners = new List<Vec3>();

  internal void Take(Action<Sketch> draw) {
    using (var sketch = new Sketch()) {
      draw(sketch);
      sketch.Lines(lines);
      sketch.Polygons(polygons);
      sketch.Corners(corners);
    }
  }

  internal void Draw() {
    foreach (SketchPolygon polygon in polygons) {
      int first = (int)polygon.First, count = (int)polygon.Corners;
      for (int side = 0; side < count; ++side)
        Draw(corners[first + side], corners[first + (side + 1) % count], polygon.Colour);
    }
    foreach (SketchLine line in lines) Draw(line.From, line.To, line.Colour);
  }

  static void Draw(Vec3 from, Vec3 to, uint colour) {
    Gizmos.color = new Color(Part(colour, 24), Part(colour, 16), Part(colour, 8), Part(colour, 0));
    Gizmos.DrawLine(from.ToUnity(), to.ToUnity());
  }

  static float Part(uint colour, int shift) => (colour >> shift & 255) / 255f;
}

}
