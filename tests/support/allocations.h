#pragma once

namespace skulk::testing {

/// How many times this thread has taken memory from the heap.
long allocations();

}  // namespace skulk::testing
