#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "formats/trace_writer.h"
#include "games/round.h"

namespace skulk {

/// Puts the events of rounds into words. Guard k is gk, camera k is ck, and the intruder is i0.
class Narrator {
 public:
  explicit Narrator(const Level& level) : level_(level) {}

  /// Call for each tick. The rows last until the next call.
  std::span<const EventRow> describe(const Moment& moment);
  /// The same for any game, whose level may change.
  std::span<const EventRow> describe(const Level& level, const Director& director, std::span<const Event> events,
                                     const std::function<std::string(AgentId)>& name_of);

 private:
  void add_details(const Level& level, const Director& director, const Event& event, EventRow& row);

  const Level& level_;
  std::vector<EventRow> rows_;
  std::map<std::string, std::string> lines_;  // By speaker, the id of its last line.
};

}  // namespace skulk
