#include "analysis/audit/catches.h"

#include <algorithm>

#include "analysis/audit/room_at.h"
#include "core/index.h"
#include "core/vectors.h"

namespace skulk {
namespace {

std::vector<CatchSpot> cluster_within(const World& world, std::span<const Vec3> catches, double reach,
                                      std::size_t most) {
  struct Catch {
    Vec3 position;
    const Room* room;
  };
  std::vector<Catch> left;
  for (const Vec3 position : catches) left.push_back({position, room_at(world, position)});
  const auto together = [&](const Catch& a, const Catch& b) {
    return a.room == b.room && distance(a.position, b.position) <= reach;
  };
  std::vector<CatchSpot> spots;
  while (!left.empty() && spots.size() < most) {
    Catch middle = left.front();
    std::pair<int, double> best{0, 0};  // Most others, and then the least way to them.
    for (const Catch& candidate : left) {
      std::pair<int, double> rank{0, 0};
      for (const Catch& other : left)
        if (together(candidate, other))
          rank = {rank.first + 1, rank.second - distance(candidate.position, other.position)};
      if (rank <= best) continue;
      best = rank;
      middle = candidate;
    }
    spots.push_back({middle.position, room_name_at(world, middle.position), best.first});
    std::erase_if(left, [&](const Catch& other) { return together(middle, other); });
  }
  return spots;
}

}  // namespace

std::vector<CatchSpot> cluster_catches(const World& world, std::span<const Vec3> catches, std::size_t most) {
  return cluster_within(world, catches, 3, most);
}

CatchSpot deadliest_room(const World& world, std::span<const Vec3> catches) {
  for (const CatchSpot& spot : cluster_within(world, catches, infinity, 2))
    if (!spot.room.empty()) return spot;
  return {};
}

}  // namespace skulk
