#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "skulk/vector.h"

namespace skulk {

/// An event of a trace that has outlasted its call.
struct KeptEvent {
  std::string event;
  std::string agent;
  std::string other;
  std::string item;
  double value = 0;
  std::optional<Vec3> position{};
};

struct Killing {
  std::string killer;
  std::string weapon;  ///< Empty if no event names it.
};

/// The kills among events of one moment. A `kill` is one, and so is a `death` that names another. Any other death is
/// put down to who dealt it damage or scored at that moment, if that is one agent and nobody lost a point for it.
std::vector<Killing> killings_in(std::span<const KeptEvent> moment);

}  // namespace skulk
