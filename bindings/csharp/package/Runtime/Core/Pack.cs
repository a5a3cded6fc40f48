using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Skulk.Native;

namespace Skulk {

/// <summary>Copies lists to and from the library. The overloads for each type of element are generated.</summary>
static unsafe partial class Pack {
  internal static uint Count<Item>(IList<Item> values) => values == null ? 0 : (uint)values.Count;

  /// <summary>How many outputs to make room for at first. If there are more, the call is made again.</summary>
  internal static uint Room<Item>(List<Item> values) => (uint)Math.Max(64, values?.Capacity ?? 0);

  static List<Item> Emptied<Item>(List<Item> values, uint count) {
    values?.Clear();
    return values ?? new List<Item>((int)count);
  }

  static Def Present<Def>(Def def) where Def : class {
    if (def == null) throw new ArgumentException($"a list of {typeof(Def).Name} may not hold null");
    return def;
  }

  internal static byte* List(Call call, byte[] bytes) {
    var raw = (byte*)call.Allocate(Count(bytes), 1);
    if (raw != null) Marshal.Copy(bytes, 0, (IntPtr)raw, bytes.Length);
    return raw;
  }

  internal static byte[] Bytes(byte* raw, uint count) {
    var bytes = new byte[count];
    if (count > 0) Marshal.Copy((IntPtr)raw, bytes, 0, bytes.Length);
    return bytes;
  }

  internal static byte[] TakeBytes(IntPtr handle) {
    try {
      byte* raw;
      uint count;
      Call.Check(C.skulk_bytes_view(handle, &raw, &count));
      return Bytes(raw, count);
    } finally {
      C.skulk_bytes_destroy(handle);
    }
  }
}

}
