#include <cstdlib>
#include <new>

#include "support/host.h"

namespace {

thread_local long allocations = 0;

}  // namespace

// The sanitizers have their own allocator, which reports to this hook.
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SKULK_SANITIZED
#endif
#endif
#ifdef SKULK_SANITIZED
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" void __sanitizer_malloc_hook(const volatile void* /*memory*/, std::size_t /*size*/) { ++allocations; }
#else
void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size + 1)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
#endif

namespace skulk::testing {
namespace {

class Steady : public EachMethod {};
INSTANTIATE_TEST_SUITE_P(Each, Steady, all_methods(), method_name);

TEST_P(Steady, ATickDoesNotAllocate) {
  const long at_start = allocations;
  Host host(must(bake(shipped_level("museum"))), def());
  for (const Vec3 start : {Vec3{22, 1}, Vec3{1, 3}, Vec3{40, 25}}) host.add(start);
  host.events.reserve(100'000);
  host.run(30);
  const long before = allocations;
  ASSERT_GT(before, at_start) << "allocations are not being counted";
  host.run(120);
  EXPECT_EQ(allocations, before);
}

}  // namespace
}  // namespace skulk::testing
