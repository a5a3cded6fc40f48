#pragma once

#include <exception>
#include <string>
#include <type_traits>
#include <utility>

#include "skulk/c.h"
#include "skulk/error.h"

namespace skulk::c {

/// Ends a call early. `guarded` turns it into a status.
struct Refusal : std::exception {
  Refusal(skulk_status code, std::string text) : status(code), message(std::move(text)) {}
  const char* what() const noexcept override { return message.c_str(); }

  skulk_status status;
  std::string message;
};

[[noreturn]] void refuse(skulk_status status, std::string message);
[[noreturn]] void refuse_null(const char* name);
/// For a call that needs skulk::formats, in a build without SKULK_C_FORMATS.
[[noreturn]] void refuse_without_formats();

/// The value, or else SKULK_REFUSED.
template <typename Value>
Value take(Result<Value> result) {
  if (!result) refuse(SKULK_REFUSED, result.error().message);
  if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

/// What an argument points to.
template <typename Pointee>
Pointee& need(Pointee* pointer, const char* name) {
  if (!pointer) refuse_null(name);
  return *pointer;
}

/// An output, which is zeroed so that a failed call leaves no handle or id in it. Ask for it first.
template <typename Pointee>
Pointee& output(Pointee* pointer, const char* name) {
  return need(pointer, name) = Pointee{};
}

}  // namespace skulk::c
