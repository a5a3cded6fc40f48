#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <utility>

#include "skulk/error.h"

namespace skulk::golden {

/// Ends the program. It does not throw, as the WebAssembly build would not catch that.
[[noreturn]] inline void give_up(const std::string& reason) {
  std::fprintf(stderr, "%s\n", reason.c_str());
  std::exit(1);
}

template <typename Value>
Value must(Result<Value> result) {
  if (!result) give_up(result.error().message);
  if constexpr (!std::is_void_v<Value>) return *std::move(result);
}

}  // namespace skulk::golden
