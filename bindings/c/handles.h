#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "refusal.h"

namespace skulk::c {

enum class Sharing {
  exclusive,  ///< One call at a time.
  shared,     ///< The object never changes, so any number of calls may hold it.
};

struct HandleKind {
  const char* name;
  Sharing sharing;
};

/// What a type of handle stands for.
template <typename Handle>
struct Handled;

/// In the namespace skulk::c: SKULK_HANDLE(skulk_world, World, shared);
#define SKULK_HANDLE(Handle, Type, how)                      \
  template <>                                                \
  struct Handled<Handle> {                                   \
    using Object = Type;                                     \
    static constexpr HandleKind kind{#Handle, Sharing::how}; \
  }

template <typename Handle>
using ObjectOf = typename Handled<Handle>::Object;

struct HandleSlot;

/// The right to use a handle's object, which cannot be destroyed meanwhile. Taking one neither locks nor allocates.
class Lease {
 public:
  Lease() = default;
  /// With `nested`, it is also given to a callback on the thread that holds the handle already.
  Lease(const void* handle, const HandleKind& kind, bool nested = false);
  Lease(Lease&& other) noexcept { *this = std::move(other); }
  Lease& operator=(Lease&& other) noexcept;
  ~Lease();

  const std::shared_ptr<void>& object() const;
  /// After an exception that may have left the object half changed.
  void spoil() const;

 private:
  HandleSlot* slot_ = nullptr;
  bool nested_ = false;
};

/// While it lasts, this thread counts as another caller, and gets nested leases only on what `patron` holds. A ray cast
/// or a task hook runs as a stranger, since the object is then in no state to be asked; a task runs for its caller.
class Proxy {
 public:
  explicit Proxy(const void* patron = nullptr);
  Proxy(const Proxy&) = delete;
  Proxy& operator=(const Proxy&) = delete;
  ~Proxy();

  /// Who is calling on this thread.
  static const void* caller();
  static bool acts_for(const void* holder);

 private:
  const Proxy* outer_;
  const void* patron_;
};

std::uintptr_t add_handle(std::shared_ptr<void> object, const HandleKind& kind);
void remove_handle(const void* handle, const HandleKind& kind);

template <typename Handle>
Handle adopt(std::shared_ptr<ObjectOf<Handle>> object) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is a number, and is never followed.
  return reinterpret_cast<Handle>(add_handle(std::move(object), Handled<Handle>::kind));
}

/// A new handle, whose object is made from the arguments.
template <typename Handle, typename... Arguments>
Handle create(Arguments&&... arguments) {
  return adopt<Handle>(std::make_shared<ObjectOf<Handle>>(std::forward<Arguments>(arguments)...));
}

/// The object, to keep alive after its handle has gone. Hold a Lease while using one that is not shared.
template <typename Handle>
std::shared_ptr<ObjectOf<Handle>> share(Handle handle) {
  return std::static_pointer_cast<ObjectOf<Handle>>(Lease(handle, Handled<Handle>::kind).object());
}

}  // namespace skulk::c
