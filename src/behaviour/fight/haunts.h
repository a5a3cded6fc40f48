#pragma once

#include <optional>
#include <span>
#include <vector>

#include "navigation/circuit_draw.h"
#include "navigation/ways.h"

namespace skulk {

struct Haunt {
  std::uint64_t id = 0;
  Place place;
  Vec3 position;  ///< Of that place.
};

void transfer(Archive& archive, const Mesh& mesh, std::vector<Haunt>& haunts);

/// Random places that a bot can get to, to roam or flee to. Each is replaced once it has been there.
class Haunts {
 public:
  Haunts(const Ways& ways, std::uint64_t seed) : ways_(ways), random_(seed, 2) {}

  void update(Place feet);
  void drop(std::uint64_t id);
  std::span<const Haunt> all() const { return haunts_; }
  void transfer(Archive& archive);

 private:
  const Ways& ways_;
  Random random_;
  std::vector<Haunt> haunts_;
  std::uint64_t drawn_ = 0;
  Index circuit_ = no_index;
  std::optional<CircuitDraw> places_;  // Of that circuit.
};

}  // namespace skulk
