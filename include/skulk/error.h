#pragma once

#include <string>
#include <tl/expected.hpp>

namespace skulk {

/// Why a call was refused. The message names the file, field, object or coordinate at fault.
struct Error {
  std::string message;
};

/// A value or an Error. Test it like a pointer, then use `*result` or `result.error()`.
template <typename Value>
using Result = tl::expected<Value, Error>;

}  // namespace skulk
