#pragma once

#include <cstddef>
#include <vector>

#include "core/digest.h"
#include "skulk/director.h"
#include "skulk/sneak.h"

namespace skulk::golden {

/// Bakes a flat and a 3D level, asks about them, and moves, guards, sneaks and fights through them by every method.
/// Gives one hash of every bit of that, which hash.txt holds.
std::uint64_t hash_short_runs();

inline void add_bytes(const std::vector<std::byte>& bytes, Digest& digest) {
  for (const std::byte byte : bytes) digest.add_bits(std::to_integer<std::uint64_t>(byte));
}

// Its parts. `corners` are points of the floor.
void add_patrol(const World& world, const std::vector<Vec3>& corners, PatrolMethod method, Digest& digest);
void add_intrusion(const World& world, const std::vector<Vec3>& corners, const SearchDef& search, Digest& digest);
void add_sneaking(const World& world, const std::vector<Vec3>& corners, SneakMethod method, Digest& digest);
void add_trips(const World& world, const std::vector<Vec3>& corners, Digest& digest);
void add_fight(const World& world, const std::vector<Vec3>& corners, Digest& digest);
void add_pheromones(const World& world, const std::vector<Vec3>& corners, Digest& digest);

}  // namespace skulk::golden
