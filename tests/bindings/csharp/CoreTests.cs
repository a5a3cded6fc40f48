using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;
using Skulk;
using Skulk.Native;
using static Harness;

static class CoreTests {
  sealed class Hunt {
    internal readonly Director director =
        new Director(Room(), new DirectorDef { Seed = ulong.MaxValue - 1, Body = new Body { ViewRange = 9 } });
    readonly BodyPose[] poses = { new BodyPose(new Vec3(1, 1)), new BodyPose(new Vec3(19, 11)) };
    readonly List<Intent> intents = new List<Intent>();
    internal readonly Agent[] guards;

    internal Hunt() {
      guards = Array.ConvertAll(poses, pose => director.AddGuard(new GuardDef { Pose = pose }));
      director.Alert(guards[0], new Vec3(10, 2));
    }

    internal void Play(int ticks) {
      const double tick = 1.0 / 32;
      for (int frame = 0; frame < ticks; ++frame) {
        director.SetPoses(guards, poses);
        director.Step(tick);
        director.Intents(guards, intents);
        for (int i = 0; i < 2; ++i) poses[i] = new BodyPose(poses[i].Position + intents[i].Velocity * tick, intents[i].Heading);
      }
    }
  }

  public static void AHuntEndsInTheSameSnapshotAsInC() {
    var hunt = new Hunt();
    hunt.Play(600);
    True(File.ReadAllText("reference.txt") == string.Concat(hunt.director.Save().Select(each => each.ToString("x2"))),
         "the snapshots are the same");
  }

  // The script compiles what this writes.
  public static void EveryFunctionIsFoundAndEveryLayoutIsWritten() {
    Marshal.PrelinkAll(typeof(C));
    var claims = new List<string>();
    foreach (Type type in typeof(C).Assembly.GetTypes().Where(each => each.IsValueType && each.Namespace == "Skulk.Native")) {
      claims.Add($"sizeof({type.Name}) == {Marshal.SizeOf(type)}");
      foreach (FieldInfo field in type.GetFields())
        claims.Add($"offsetof({type.Name}, {field.Name}) == {Marshal.OffsetOf(type, field.Name)}");
    }
    True(claims.Count > 500, "the structs were found");
    File.WriteAllLines("mono_layouts.c", new[] { "#include <skulk/c.h>", "#include <stddef.h>" }.Concat(
        claims.Select(claim => $"_Static_assert({claim}, \"\");")));
  }

  public static void ASteadyTickMakesNoGarbage() {
    var hunt = new Hunt();
    var barks = new List<Bark>();
    while (hunt.director.Barks(barks).Count == 0 && hunt.director.Time() < 60) hunt.Play(1);
    True(barks[0].Text.Length > 0, "a line is being said");
    hunt.director.Barks(barks);
    MakesNoGarbage(() => hunt.director.Barks(barks));
    MakesNoGarbage(() => hunt.Play(200));
  }

  public static void RefusalsCarryTheirStatusAndMessage() {
    var hunt = new Hunt();
    Same(Status.Refused, Throws<SkulkException>("radius", () => new Director(Room(), new DirectorDef { Body = new Body { Radius = -1 } })).Status);
    Same(Status.InvalidHandle, Throws<SkulkException>("", () => new Director(null)).Status);
    Same(Status.InvalidArgument, Throws<SkulkException>("", () => hunt.director.Agents((Role)9)).Status);
    Throws<SkulkException>("", () => hunt.director.Restore(new byte[] { 1, 2, 3 }));
    Throws<ArgumentException>("zero", () => hunt.director.SetNamedDoor("a\0b", DoorState.Open));
    Throws<ArgumentException>("Wall", () => new Level(new LevelDef { Walls = { null } }));
    hunt.director.Dispose();
    hunt.director.Dispose();
    Same(Status.InvalidHandle, Throws<SkulkException>("", () => hunt.Play(1)).Status);
  }

  public static void DefsComeBackAsTheyWent() {
    var level = new Level(new LevelDef {
      Name = "Cour d'été 🌙", AmbientLight = 0.25,
      Walls = { new Wall { Points = { new Vec2(1, 2), new Vec2(3, 4) }, BlocksSound = false }, new Wall() },
      Guards = { new Orders { Zone = { "east", "west" }, Route = { new Stop(new Vec3(5, 6), 2, 90), new Stop(new Vec3(7, 8)) } } },
    });
    Same("Cour d'été 🌙", level.Settings().Name);
    Same(0.25, level.Settings().AmbientLight);
    Same(new Vec2(3, 4), level.Walls()[0].Points[1]);
    Same(false, level.Walls()[0].BlocksSound);
    Same(null, level.Walls()[1].BlocksSound);
    Orders orders = level.Guards().Single();
    Same("east west", string.Join(" ", orders.Zone));
    Same(90, orders.Route[0].Heading);
    Same(null, orders.Route[1].Heading);
    Same(2.4, new Body().Speed);
  }

  public static void LongListsAndSeveralOutputsComeWhole() {
    var trips = Enumerable.Repeat(new Segment(new Vec3(1, 6), new Vec3(19, 6)), 100).ToArray();
    var figures = new List<PathFigures>();
    var points = new List<Vec3>();
    new Pathfinder(Room()).FindMany(trips, null, figures, points);
    Same(100, figures.Count);
    Near(12 + 2 * Math.Sqrt(13), figures[99].Length, 1e-3);
    Same(400, points.Count);
    Near(19, points[399].X, 1e-3);
    Same(null, Room().NearestFloor(new Vec3(10, 6)));
  }

  public static void AFileIsParsedAndARecordingReplays() {
    Level level = Level.Parse(Encoding.UTF8.GetBytes("{\"skulk_level\": 1, \"floors\": [[[0,0],[10,0],[10,10],[0,10]]]}"));
    Near(100, World.Restore(World.Bake(level).Save()).Figures().Area, 1e-3);

    var hunt = new Hunt();
    var pieces = new List<byte>();
    hunt.director.StartRecording(new RecordingDef { Write = pieces.AddRange });
    Collect();
    hunt.Play(40);
    pieces.AddRange(hunt.director.StopRecording());
    var replay = new Replay(pieces.ToArray());
    replay.Seek(40);
    Same(0u, replay.Figures().FirstDifference);
    Same(hunt.director.Intents(hunt.guards)[0].Velocity, replay.Intents(hunt.guards)[0].Velocity);
  }

  public static unsafe void AForgottenHandleIsDestroyed() {
    IntPtr raw = Elsewhere(() => Room().Raw);
    Collect();
    skulk_bounds bounds;
    Same(Status.InvalidHandle, C.skulk_world_bounds(raw, &bounds));
  }
}
