using System;
using System.Linq;
using System.Reflection;
using Skulk;

/// <summary>Runs each public static method of each class whose name ends in Tests.</summary>
static class Harness {
  static int Main() {
    MethodInfo[] tests = typeof(Harness).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests"))
        .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToArray();
    int failures = 0;
    foreach (MethodInfo test in tests) {
      try {
        test.Invoke(null, null);
        Same("", string.Join("\n", UnityEngine.Debug.complaints));
      } catch (Exception error) {
        ++failures;
        Console.WriteLine($"{test.DeclaringType.Name}.{test.Name} failed: {error.InnerException ?? error}");
      }
      UnityEngine.Scene.Unload();
    }
    Console.WriteLine($"{tests.Length - failures} of {tests.Length} C# tests passed");
    return failures == 0 && tests.Length > 0 ? 0 : 1;
  }

  internal static void True(bool holds, string what) {
    if (!holds) throw new Exception($"expected that {what}");
  }

  internal static void Same<Value>(Value wanted, Value found) => True(Equals(wanted, found), $"{found} is {wanted}");

  internal static void Near(double wanted, double found, double slack) =>
      True(Math.Abs(wanted - found) <= slack, $"{found} is within {slack} of {wanted}");

  internal static Thrown Throws<Thrown>(string words, Action act) where Thrown : Exception {
    try {
      act();
    } catch (Thrown error) {
      True(error.Message.Contains(words), $"\"{error.Message}\" says \"{words}\"");
      return error;
    }
    throw new Exception($"expected a {typeof(Thrown).Name}");
  }

  internal static void MakesNoGarbage(Action act) {
    long before = GC.GetAllocatedBytesForCurrentThread();
    act();
    Same(0, GC.GetAllocatedBytesForCurrentThread() - before);
    GC.KeepAlive(new byte[100]);
    True(GC.GetAllocatedBytesForCurrentThread() > before, "garbage is counted");
  }

  internal static void Collect() {
    for (int pass = 0; pass < 3; ++pass) {
      GC.Collect();
      GC.WaitForPendingFinalizers();
    }
  }

  /// <summary>Mono takes any number on a stack for a reference, so what must be collectable is made on a thread that ends.</summary>
  internal static Made Elsewhere<Made>(Func<Made> make) {
    Made made = default(Made);
    var thread = new System.Threading.Thread(() => made = make());
    thread.Start();
    thread.Join();
    return made;
  }

  /// <summary>20 by 12 m, round a wall from 4, 4 to 16, 8.</summary>
  internal static World Room(BakeDef def = null) {
    using (var level = new Level()) {
      level.AddTiles(new byte[] { 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0 }, new TilesDef { Columns = 5, Rows = 3, Tile = 4 });
      return World.Bake(level, def);
    }
  }
}
