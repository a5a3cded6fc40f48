using System;
using System.Linq;
using System.Threading.Tasks;
using Skulk;
using static Harness;

static class CallbackTests {
  static readonly Vec3 west = new Vec3(1, 6), east = new Vec3(19, 6);

  public static void ACallbackLivesAsLongAsWhatWasMadeFromItsHandle() {
    int asked = 0;
    Director director = Elsewhere(() => {
      using (World blind = Room().WithSight((eye, target) => ++asked > 0)) return new Director(blind);
    });
    Collect();
    asked = 0;
    director.AddGuard(new GuardDef { Pose = new BodyPose(new Vec3(1, 1)) });
    director.AddIntruder(new IntruderDef { Pose = new BodyPose(new Vec3(3, 1)) });
    for (int tick = 0; tick < 10; ++tick) director.Step(0.1);
    True(asked > 0, "the host's ray cast was asked");
  }

  public static void APathfinderDoesNotHoardTheCallbacksOfItsSearches() {
    var finder = new Pathfinder(Room());
    var path = new FoundPath();
    WeakReference captured = Elsewhere(() => {
      double[] limit = { 15 };
      using (Goal goal = Goal.Tested(point => point.X > limit[0])) finder.FindGoal(west, goal, null, path);
      return new WeakReference(limit);
    });
    Collect();
    True(!captured.IsAlive, "the goal's test was collected");
    True(path.Points().Last().X > 15, "the path ends where the test passes");
    GC.KeepAlive(finder);
  }

  public static void WhatACallbackThrowsComesOutOfTheCall() {
    World world = Room().WithSight((eye, target) => { throw new FormatException("mine"); });
    Throws<FormatException>("mine", () => world.Sees(west, east));
    Near(192, world.Figures().Area, 1e-3);

    var finder = new Pathfinder(world);
    Goal meddling = Goal.Moving(() => finder.Corners()[0]);
    Same(Status.Busy, Throws<SkulkException>("", () => finder.Reaches(west, meddling)).Status);
    True(finder.Reaches(west, Goal.Moving(() => east)), "the pathfinder still works");
  }

  public static void ACallbackMayFillALongList() {
    var blink = new CustomAbility {
      Name = "blink", Speed = 1e6,
      Moves = (from, landings) => {
        landings.AddRange(Enumerable.Repeat(new Vec3(10, 6), 300));
        landings.Add(east);
      },
    };
    var finder = new Pathfinder(Room(), new PathfinderDef { Abilities = { blink } });
    var path = new FoundPath();
    finder.Find(west, east, new PathOptions { Metric = Metric.Time() }, path);
    True(path.Steps().Any(step => step.Ability == Ability.Custom && step.Name == "blink"), "the path blinks");
  }

  public static void ATaskHookChangesNoResultAndCannotLeaveWorkUndone() {
    Vec3[] corners = { new Vec3(0, 0), new Vec3(30, 0), new Vec3(30, 30), new Vec3(0, 30) };
    var level = new Level(new LevelDef { Shapes = { new Shape { Vertices = corners, Indices = { 0, 1, 2, 0, 2, 3 } } } });
    Func<TaskHook, byte[]> bake = hook => World.Bake(level, new BakeDef { Tasks = hook }).Save();
    int shared = 0;
    True(bake(null).SequenceEqual(bake((count, task) => Parallel.For(0, shared = count, task))), "threads bake the same");
    True(shared > 0, "the hook was used");
    Throws<FormatException>("mine", () => bake((count, task) => { throw new FormatException("mine"); }));
  }

  public static void ADirectorKeepsItsTaskHook() {
    int batches = 0;
    Director director = Elsewhere(() => {
      var made = new Director(Room());
      made.SetTasks((count, task) => { ++batches; Parallel.For(0, count, task); }, 2);
      return made;
    });
    Collect();
    director.AddGuard(new GuardDef { Pose = new BodyPose(west) });
    director.Step(0.1);
    True(batches > 0 && director.PlansMade() == 1, "the hook ran the step");
  }

  public static void AMindWeighsTheGamesTargets() {
    var packet = new Packet(new PacketDef {
      Axes = { new Axis { Name = "tasty", Concern = "taste", To = 100 } },
      Actions = { new MindAction { Name = "eat", Target = "food", Axes = { "tasty" } } },
    });
    Mind mind = Elsewhere(() => new Mind(packet, new Vocabulary {
      Concerns = { new Concern { Name = "taste", Describes = { "food" }, Measure = (self, food) => food.Position.X } },
      Targets = { new TargetKind { Name = "food", Gather = (self, found) => {
        found.Add(new Subject(7, west));
        found.Add(new Subject(8, east));
      } } },
    }));
    Collect();
    mind.Step(1, new Subject(1));
    Same(8ul, mind.Choice(0).Value.Target.Id);
    MakesNoGarbage(() => mind.Step(1, new Subject(1)));
  }
}
