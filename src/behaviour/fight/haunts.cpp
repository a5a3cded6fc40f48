#include "behaviour/fight/haunts.h"

namespace skulk {
namespace {

constexpr std::size_t haunt_count = 12;
constexpr double been_there = 1.5;  // Metres.

}  // namespace

void Haunts::update(Place feet) {
  if (!feet.valid()) return;
  const Mesh& mesh = ways_.mesh();
  if (const Index circuit = ways_.circuits.of(feet); circuit != circuit_) {
    circuit_ = circuit;
    places_.reset();
    haunts_.clear();
  }
  if (!places_) places_.emplace(mesh, ways_.circuits, circuit_);
  const Vec3 here = mesh.position(feet);
  std::erase_if(haunts_, [&](const Haunt& haunt) { return squared(haunt.position - here) < squared(been_there); });
  while (haunts_.size() < haunt_count) haunts_.push_back({++drawn_, mesh.position(places_->draw(random_))});
}

void Haunts::transfer(Archive& archive) {
  archive.fields(random_.state, drawn_);
  archive.optional_index(circuit_, count_of(ways_.circuits.areas()));
  archive.list(haunts_, [&](Haunt& haunt) {
    archive.fields(haunt.id, haunt.position);
    archive.require(within_reach(haunt.position));
  });
}

}  // namespace skulk
