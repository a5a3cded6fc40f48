using System;
using System.Text;

namespace Skulk {

/// <summary>
/// Reads the library's UTF-8. Names and lines come back at every tick, so it remembers the recent ones.
/// </summary>
static unsafe class Texts {
  const int longestKept = 1000;  // Bytes: the most that a bark's text may have.
  const int buckets = 256;
  const int ways = 4;

  struct Known {
    internal byte[] bytes;
    internal string text;
  }

  [ThreadStatic] static Known[] known;

  internal static string Read(byte* bytes) {
    if (bytes == null || *bytes == 0) return "";
    int count = 0;
    uint hash = 0;
    while (bytes[count] != 0) hash = unchecked(hash * 31 + bytes[count++]);
    if (count > longestKept) return Encoding.UTF8.GetString(bytes, count);

    if (known == null) known = new Known[buckets * ways];
    int first = (int)(hash % buckets) * ways;
    for (int index = first; index < first + ways; ++index)
      if (Same(known[index].bytes, bytes, count)) return known[index].text;
    Array.Copy(known, first, known, first + 1, ways - 1);
    known[first] = new Known { bytes = Pack.Bytes(bytes, (uint)count), text = Encoding.UTF8.GetString(bytes, count) };
    return known[first].text;
  }

  static bool Same(byte[] kept, byte* bytes, int count) {
    if (kept == null || kept.Length != count) return false;
    for (int index = 0; index < count; ++index)
      if (kept[index] != bytes[index]) return false;
    return true;
  }
}

}
