#include "support/allocations.h"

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
#else
void* operator new(std::size_t size) {
  ++allocation_count;
  if (void* memory = std::malloc(size + 1)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
#endif

long skulk::testing::allocations() { return allocation_count; }
