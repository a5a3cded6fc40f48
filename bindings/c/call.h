#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "handles.h"
#include "refusal.h"

namespace skulk::c {

/// Holds the handles of one call until it ends.
class Call {
 public:
  template <typename Handle>
  ObjectOf<Handle>& use(Handle handle) {
    return *static_cast<ObjectOf<Handle>*>(hold(handle, Handled<Handle>::kind, false));
  }
  /// The same, for a question that is safe to ask from inside one of the object's own callbacks.
  template <typename Handle>
  const ObjectOf<Handle>& peek(Handle handle) {
    return *static_cast<ObjectOf<Handle>*>(hold(handle, Handled<Handle>::kind, true));
  }
  /// Turns the exception in flight into a status and this thread's message.
  skulk_status fail(const char* function) noexcept;

 private:
  void* hold(const void* handle, const HandleKind& kind, bool nested);

  std::array<Lease, 6> leases_;  // For an array of handles, use `share`.
  std::size_t held_ = 0;
};

/// The body of every function: return guarded(__func__, [&](Call& call) { ... });
template <typename Work>
skulk_status guarded(const char* function, const Work& work) noexcept {
  Call call;
  try {
    work(call);
    return SKULK_OK;
  } catch (...) {
    return call.fail(function);
  }
}

/// The body of every skulk_NAME_destroy.
template <typename Handle>
skulk_status destroy(const char* function, Handle handle) noexcept {
  return guarded(function, [&](Call&) { remove_handle(handle, Handled<Handle>::kind); });
}

SKULK_HANDLE(skulk_bytes, std::vector<std::byte>, shared);

/// An input array of bytes.
std::span<const std::byte> read_bytes(const std::uint8_t* data, std::uint32_t count, const char* name);

/// A TaskHook, which is empty if `hook` is null. An exception in a task is thrown again when the hook has returned.
std::function<void(std::size_t, const std::function<void(std::size_t)>&)> read_tasks(skulk_task_hook hook, void* user);

}  // namespace skulk::c
