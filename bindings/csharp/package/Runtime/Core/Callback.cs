using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Threading;

namespace Skulk {

/// <summary>IL2CPP goes by the name of this attribute, so the core needs none of Unity's assemblies for it.</summary>
[AttributeUsage(AttributeTargets.Method)]
sealed class MonoPInvokeCallbackAttribute : Attribute {
  public MonoPInvokeCallbackAttribute(Type type) {}
}

/// <summary>A function that C knows by a number, for as long as some handle keeps this.</summary>
sealed unsafe class Callback {
  static readonly ConcurrentDictionary<long, WeakReference> known = new ConcurrentDictionary<long, WeakReference>();
  static long lastKey;

  internal readonly long key = Interlocked.Increment(ref lastKey);
  readonly Delegate function;

  internal Callback(Delegate function) {
    this.function = function;
    known[key] = new WeakReference(this);
  }

  ~Callback() { known.TryRemove(key, out WeakReference _); }

  internal static Function Find<Function>(void* user) where Function : class {
    if (known.TryGetValue((long)user, out WeakReference found) && found.Target is Callback callback)
      return callback.function as Function;
    throw new InvalidOperationException("Skulk called a function that no handle keeps");
  }
}

/// <summary>A list for a callback to fill, which its thread uses again.</summary>
static class Spare<Item> {
  [ThreadStatic] static List<Item> spare;

  internal static List<Item> Take() {
    List<Item> list = spare ?? new List<Item>();
    spare = null;
    return list;
  }

  internal static uint CountAndGiveBack(List<Item> list) {
    uint count = (uint)list.Count;
    list.Clear();
    spare = list;
    return count;
  }
}

}
