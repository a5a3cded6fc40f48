#include "behaviour/fight/haunts.h"

namespace skulk {
namespace {

constexpr std::size_t haunt_count = 12;
constexpr int most_draws = 24;      // In one update, since locked doors may leave it very little of the floor.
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
  const auto open = [&](Place place) { return ways_.chambers.joined(feet, place, {}); };
  std::erase_if(haunts_, [&](const Haunt& haunt) {
    return squared(haunt.position - here) < squared(been_there) || !open(haunt.place);
  });
  for (int draw = 0; draw < most_draws && haunts_.size() < haunt_count; ++draw)
    if (const Place place = places_->draw(random_); open(place))
      haunts_.push_back({++drawn_, place, mesh.position(place)});
}

void Haunts::drop(std::uint64_t id) {
  std::erase_if(haunts_, [id](const Haunt& haunt) { return haunt.id == id; });
}

void Haunts::transfer(Archive& archive) {
  archive.fields(random_.state, drawn_);
  archive.optional_index(circuit_, count_of(ways_.circuits.areas()));
  skulk::transfer(archive, ways_.mesh(), haunts_);
}

void transfer(Archive& archive, const Mesh& mesh, std::vector<Haunt>& haunts) {
  archive.list(haunts, [&](Haunt& haunt) {
    archive.field(haunt.id);
    transfer(archive, mesh, haunt.place);
    archive.require(haunt.place.valid());
    if (archive.ok()) haunt.position = mesh.position(haunt.place);
  });
}

}  // namespace skulk
