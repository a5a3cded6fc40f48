// Generates a level, bakes it, asks about it and patrols it by every method, and prints one hash of every bit of that.
#include <cinttypes>
#include <cstdio>

#include "core/digest.h"
#include "skulk/bake.h"
#include "skulk/director.h"
#include "skulk/generator.h"
#include "skulk/path.h"

namespace skulk {
namespace {

void add_queries(const World& world, const std::vector<Vec3>& corners, Digest& digest) {
  SeenArea seen;
  Path path;
  for (const double radius : {0.0, 0.15, 0.4}) {
    Pathfinder finder = Pathfinder::create(world, {Body{radius}}).value();
    for (std::size_t corner = 0; corner < corners.size(); corner += 5) {
      digest.add(finder.find(corners[corner], corners[corner * 7 % corners.size()], path) ? path.length : -1);
      digest.add(world.seen_area({corners[corner], 100 * radius, 200, 7}, seen) ? seen.area : -1);
    }
  }
}

void add_patrol(const World& world, const std::vector<Vec3>& corners, PatrolMethod method, Digest& digest) {
  Director director = Director::create(world, {.seed = 5, .patrol = {.method = method}}).value();
  std::vector<std::pair<AgentId, Pose>> guards;
  for (std::size_t guard = 0; guard < 4; ++guard) {
    const Pose pose{corners[guard * corners.size() / 4]};
    guards.emplace_back(director.add_guard({pose}).value(), pose);
  }
  constexpr double tick = 0.02;
  for (int step = 0; step < 3000 && director.step(tick); ++step) {
    for (auto& [agent, pose] : guards) {
      const Intent intent = director.intent(agent).value();
      pose = {pose.position + intent.velocity * tick, intent.heading};
      digest.add(director.set_pose(agent, pose) ? pose.position.x + pose.heading : -1);
    }
  }
  for (const std::byte byte : director.save()) digest.add_bits(std::to_integer<std::uint64_t>(byte));
}

}  // namespace
}  // namespace skulk

int main() try {
  const skulk::World world = skulk::bake(skulk::generate_level({.seed = 3}).value()).value();
  const std::vector<skulk::Vec3> corners = skulk::Pathfinder::create(world, {skulk::Body{0.15}}).value().corners();
  skulk::Digest digest;
  skulk::add_queries(world, corners, digest);
  for (int method = 0; method <= static_cast<int>(skulk::PatrolMethod::lookahead); ++method)
    skulk::add_patrol(world, corners, static_cast<skulk::PatrolMethod>(method), digest);
  std::printf("%016" PRIx64 "\n", digest.value);
} catch (const std::exception&) {
  return 1;
}
