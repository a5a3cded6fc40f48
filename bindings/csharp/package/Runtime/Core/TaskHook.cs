using System;
using System.Runtime.InteropServices;
using System.Threading;
using Skulk.Native;

namespace Skulk {

/// <summary>
/// Your way to share out work, such as <c>(count, task) => Parallel.For(0, count, task)</c>. It calls the task once
/// with each number below the count, in any order and on any threads, and returns when all have ended.
/// </summary>
public delegate void TaskHook(int count, Action<int> task);

/// <summary>One run of a task hook. Whatever the hook does, each task runs once and none outlasts the run.</summary>
sealed unsafe class TaskRun {
  [ThreadStatic] static TaskRun spare;

  readonly Action<int> run;
  IntPtr address;
  skulk_task task;
  void* context;
  Call call;
  int[] waiting = new int[0];  // By task: 1 until a thread takes it.
  int unfinished;

  TaskRun() { run = Run; }

  internal static void Share(void* user, int count, IntPtr address, void* context) {
    TaskRun tasks = spare ?? new TaskRun();
    spare = null;
    tasks.Prepare(count, address, context);
    try {
      Callback.Find<TaskHook>(user)(count, tasks.run);
    } catch (Exception error) {
      Call.Fail(error);
    }
    for (int index = 0; index < count; ++index) tasks.Run(index);
    while (Volatile.Read(ref tasks.unfinished) > 0) Thread.Yield();
    spare = tasks;
  }

  void Prepare(int count, IntPtr address, void* context) {
    if (address != this.address) task = Marshal.GetDelegateForFunctionPointer<skulk_task>(address);
    this.address = address;
    this.context = context;
    call = Call.current;
    unfinished = count;
    if (waiting.Length < count) waiting = new int[count];
    for (int index = 0; index < count; ++index) Volatile.Write(ref waiting[index], 1);
  }

  void Run(int index) {
    if (Interlocked.Exchange(ref waiting[index], 0) == 0) return;
    Call before = Call.current;
    Call.current = call;
    task(context, (uint)index);
    Call.current = before;
    Interlocked.Decrement(ref unfinished);
  }
}

static unsafe partial class Entries {
  static readonly skulk_task_hook taskHookDelegate = EnterTaskHook;
  internal static readonly IntPtr TaskHook = Marshal.GetFunctionPointerForDelegate(taskHookDelegate);

  [MonoPInvokeCallback(typeof(skulk_task_hook))]
  static void EnterTaskHook(void* user, uint count, IntPtr task, void* context) =>
      TaskRun.Share(user, (int)count, task, context);
}

}
