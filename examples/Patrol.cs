// Two guards patrol a room for a minute. The game owns their bodies; Skulk says where they want to go.
using System;
using System.Collections.Generic;
using Skulk;

static class Patrol {
  static void Main() {
    byte[] tiles = { 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0 };  // Three rows, with a wall in the middle.
    using (var level = new Level()) {
      level.AddTiles(tiles, new TilesDef { Columns = 5, Rows = 3, Tile = 4 });
      using (World world = World.Bake(level))
      using (var director = new Director(world)) Play(director);
    }
  }

  static void Play(Director director) {
    BodyPose[] poses = { new BodyPose(new Vec3(1, 1)), new BodyPose(new Vec3(19, 11)) };
    Agent[] guards = Array.ConvertAll(poses, pose => director.AddGuard(new GuardDef { Pose = pose }));
    var intents = new List<Intent>();
    const double tick = 1.0 / 60;
    for (int frame = 1; frame <= 3600; ++frame) {
      director.SetPoses(guards, poses);
      director.Step(tick);
      director.Intents(guards, intents);
      for (int i = 0; i < guards.Length; ++i) {  // Or root motion, or physics.
        poses[i] = new BodyPose(poses[i].Position + intents[i].Velocity * tick, intents[i].Heading);
        if (frame % 600 == 0) Console.WriteLine($"guard {i} at {poses[i].Position.X:F1}, {poses[i].Position.Y:F1}");
      }
    }
  }
}
