#include "director/recording/call_player.h"

#include "core/failure.h"
#include "director/recording/calls.h"

namespace skulk {
namespace {

template <auto method>
Result<void> play_method(Archive& archive, Director* director) {
  StoredArguments<method> arguments;
  transfer_arguments(archive, arguments);
  if (director == nullptr || !archive.ok()) return {};
  const auto call = [&](const auto&... values) { return (director->*method)(values...); };
  if constexpr (std::is_void_v<decltype(std::apply(call, arguments))>) {
    std::apply(call, arguments);
  } else if (const auto result = std::apply(call, arguments); !result) {
    return failure(result);
  }
  return {};
}

template <auto... methods>
constexpr auto players_of(const CallList<methods...>& /*calls*/) {
  return std::array{&play_method<methods>...};
}

}  // namespace

Result<void> play_call(Index number, Archive& archive, Director* director) {
  static constexpr std::array players = players_of(recorded_calls);
  archive.require(number < players.size());
  if (!archive.ok()) return {};
  const Result<void> played = players[number](archive, director);
  if (!played) return failure(recorded_calls.names[number] + (": " + played.error().message));
  return {};
}

}  // namespace skulk
