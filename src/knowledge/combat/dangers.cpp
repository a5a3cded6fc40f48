#include "knowledge/combat/dangers.h"

#include <algorithm>

#include "knowledge/lead.h"

namespace skulk {
namespace {

constexpr double heard_landing = 6;  // Metres beyond its radius.
constexpr std::size_t usual_dangers = 16;

}  // namespace

void Dangers::update(const Frame& frame, const BotDef& def, std::span<const Hazard> hazards, Vec3 feet, double now) {
  dangers_.reserve(usual_dangers);
  std::erase_if(dangers_, [&](const Danger& danger) {
    return std::none_of(hazards.begin(), hazards.end(),
                        [&](const Hazard& live) { return live.id == danger.hazard.id; });
  });
  for (Hazard hazard : hazards) {
    hazard.position = frame.inward(hazard.position);
    const auto known = std::find_if(dangers_.begin(), dangers_.end(),
                                    [&](const Danger& danger) { return danger.hazard.id == hazard.id; });
    if (known != dangers_.end()) {
      known->hazard = hazard;
    } else if (hazard.harmless_to != def.id && distance(hazard.position, feet) < hazard.radius + heard_landing) {
      dangers_.push_back({hazard, now + def.difficulty.reaction});
    }
  }
}

bool Dangers::startled(double now, double before) const {
  return std::any_of(dangers_.begin(), dangers_.end(),
                     [&](const Danger& danger) { return just_came(danger.known_from, now, before); });
}

double Dangers::depth(Vec3 point, double now) const {
  double deepest = -heard_landing;
  for (const Danger& danger : dangers_)
    if (now >= danger.known_from)
      deepest = std::max(deepest, danger.hazard.radius - distance(point, danger.hazard.position));
  return deepest;
}

void Dangers::transfer(Archive& archive) {
  archive.list(dangers_, [&](Danger& danger) {
    Hazard& hazard = danger.hazard;
    archive.fields(hazard.id, hazard.radius, hazard.seconds, danger.known_from);
    transfer_position(archive, hazard.position);
  });
}

}  // namespace skulk
