#include "support/allocations.h"

#include <malloc.h>

#include <cstdlib>
#include <new>

namespace {

thread_local long allocation_count = 0;

}  // namespace

// The sanitizers have their own allocator, which reports to this hook.
#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SKULK_SANITIZED
#endif
#endif
#ifdef SKULK_SANITIZED
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" void __sanitizer_malloc_hook(const volatile void* /*memory*/, std::size_t /*size*/) { ++allocation_count; }
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();

long skulk::testing::heap_bytes() { return static_cast<long>(__sanitizer_get_current_allocated_bytes()); }
#else
namespace {

thread_local long bytes_held = 0;

}  // namespace

long skulk::testing::heap_bytes() { return bytes_held; }

[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocation_count;
  void* memory = std::malloc(size + 1);
  if (memory == nullptr) throw std::bad_alloc();
  bytes_held += static_cast<long>(malloc_usable_size(memory));
  return memory;
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
  bytes_held -= static_cast<long>(malloc_usable_size(memory));
  std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
#endif

long skulk::testing::allocations() { return allocation_count; }
