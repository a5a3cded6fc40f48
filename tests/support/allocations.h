#pragma once

namespace skulk::testing {

/// How many times this thread has taken memory from the heap.
long allocations();
/// Bytes that it has taken and not given back. Only differences mean anything.
long heap_bytes();

}  // namespace skulk::testing
