using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using Skulk.Native;

namespace Skulk {

/// <summary>
/// What one call into the library needs while it runs: memory for its arguments, and a hold on their objects. Each
/// thread uses its own again and again, so a call makes no garbage.
/// </summary>
sealed unsafe class Call : IDisposable {
  const long mostKeptBytes = 8 << 20;  // The poses and intents of 10,000 guards take under 2 MB.

  [ThreadStatic] static Stack<Call> idle;
  /// <summary>The call that this thread is working for.</summary>
  [ThreadStatic] internal static Call current;

  readonly List<object> held = new List<object>();
  readonly List<IntPtr> overflow = new List<IntPtr>();
  Call outer;
  IntPtr block;
  long capacity;
  long used;
  Exception failure;

  ~Call() { Marshal.FreeHGlobal(block); }

  internal static Call Begin() {
    if (idle == null) idle = new Stack<Call>();
    Call call = idle.Count > 0 ? idle.Pop() : new Call();
    call.outer = current;
    return current = call;
  }

  /// <summary>Ends the call, and throws what a callback threw during it.</summary>
  public void Dispose() {
    foreach (IntPtr extra in overflow) Marshal.FreeHGlobal(extra);
    overflow.Clear();
    held.Clear();
    long needed = used;
    Exception thrown = failure;
    used = 0;
    failure = null;
    current = outer;
    idle.Push(this);
    if (needed > capacity && needed <= mostKeptBytes) {
      IntPtr larger = Marshal.AllocHGlobal((IntPtr)needed);
      Marshal.FreeHGlobal(block);
      block = larger;
      capacity = needed;
    }
    if (thrown != null) ExceptionDispatchInfo.Capture(thrown).Throw();
  }

  internal static void Check(Status status) {
    if (status != Status.Ok) throw new SkulkException(status, Texts.Read(C.skulk_last_message()));
  }

  /// <summary>
  /// An exception must not pass through C, so the first that a callback throws waits for the call's end.
  /// </summary>
  internal static void Fail(Exception error) {
    if (current != null) Interlocked.CompareExchange(ref current.failure, error, null);
  }

  internal void* Allocate(uint count, int size) {
    long bytes = (count * size + 7) & ~7L;
    if (bytes == 0) return null;
    used += bytes;
    if (used <= capacity) return (byte*)block + used - bytes;
    overflow.Add(Marshal.AllocHGlobal((IntPtr)bytes));
    return (void*)overflow[overflow.Count - 1];
  }

  internal byte* Text(string text) {
    if (text == null) return null;
    if (text.IndexOf('\0') >= 0) throw new ArgumentException("a text for Skulk may not hold a zero");
    int count = Encoding.UTF8.GetByteCount(text);
    var bytes = (byte*)Allocate((uint)count + 1, 1);
    fixed (char* letters = text) Encoding.UTF8.GetBytes(letters, text.Length, bytes, count);
    bytes[count] = 0;
    return bytes;
  }

  internal IntPtr Use(Handle handle) {
    if (handle == null) return IntPtr.Zero;
    held.Add(handle);
    return handle.Raw;
  }

  /// <summary>The user pointer by which a callback's entry finds the function.</summary>
  internal void* Lend(Delegate function) {
    if (function == null) return null;
    var callback = new Callback(function);
    held.Add(callback);
    return (void*)callback.key;
  }

  /// <summary>Has a handle keep alive whatever of this call its object may go on using.</summary>
  internal void KeepIn(Handle keeper) {
    foreach (object each in held) {
      var handle = each as Handle;
      if (handle == keeper) continue;
      if (handle == null || handle.Lent) keeper.Keep(each);
      else if (handle.kept != null) foreach (object needed in handle.kept) keeper.Keep(needed);
    }
  }
}

}
