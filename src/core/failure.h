#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "skulk/error.h"
#include "skulk/vector.h"

namespace skulk {

/// An error that converts to any Result.
inline tl::unexpected<Error> failure(std::string message) { return tl::unexpected<Error>(Error{std::move(message)}); }

/// Passes on the error of a failed Result.
template <typename Value>
tl::unexpected<Error> failure(const Result<Value>& failed) {
  return tl::unexpected<Error>(failed.error());
}

/// Numbers and points as they appear in messages.
std::string text(double number);
std::string text(Vec3 point);

struct Limit {
  std::string_view name;
  double value;
  double lowest;
  double highest;
};

/// Names the first value that is outside its limits or not a number.
Result<void> check_limits(std::initializer_list<Limit> limits);

}  // namespace skulk
