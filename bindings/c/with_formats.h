#pragma once

#include "call.h"

namespace skulk::c {

#ifdef SKULK_C_FORMATS
inline constexpr bool reads_files = true;
#else
inline constexpr bool reads_files = false;
#endif

/// As `guarded`. `work` takes `auto&`, so that a build without the formats neither compiles nor links its calls.
template <typename Work>
skulk_status with_formats(const char* function, const Work& work) {
  return guarded(function, [&]([[maybe_unused]] Call& call) {
    if constexpr (reads_files) work(call);
    if constexpr (!reads_files) refuse_without_formats();
  });
}

}  // namespace skulk::c
