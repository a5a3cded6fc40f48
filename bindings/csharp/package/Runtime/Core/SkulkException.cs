using System;

namespace Skulk {

/// <summary>A call that Skulk refused. The message names the field, object or coordinate at fault.</summary>
public sealed class SkulkException : Exception {
  public Status Status { get; }

  public SkulkException(Status status, string message) : base(message) { Status = status; }
}

}
