using System;
using System.Collections.Generic;

namespace Skulk {

/// <summary>
/// Owns one of Skulk's objects. Dispose of each in any order: what was made from it keeps what it needs. One that is
/// forgotten is destroyed when it is collected, but the collector does not know how much memory that would free.
/// </summary>
public abstract class Handle : IDisposable {
  bool alive;
  // The callbacks and lent handles that the native object may still use. They outlast Dispose, since other objects
  // may have been made from this one.
  internal HashSet<object> kept;

  /// <summary>The C handle, for the calls of Skulk.Native. This object still owns it.</summary>
  public IntPtr Raw { get; private set; }

  internal Handle() {}

  ~Handle() {
    if (alive) Destroy(Raw);
  }

  /// <summary>It may be called twice, but not during a call on this object.</summary>
  public void Dispose() {
    if (!alive) return;
    Call.Check(Destroy(Raw));
    alive = false;
    GC.SuppressFinalize(this);
  }

  /// <summary>Whether others refer to it without owning it.</summary>
  internal virtual bool Lent => false;

  internal abstract Status Destroy(IntPtr raw);

  internal void Adopt(Call call, IntPtr raw) {
    Raw = raw;
    alive = true;
    call.KeepIn(this);
  }

  internal void Keep(object needed) => (kept ?? (kept = new HashSet<object>())).Add(needed);
}

}
