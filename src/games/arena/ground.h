#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "games/arena/rules.h"
#include "navigation/jump_arc.h"
#include "world/world_data.h"

// All of this is in the world's own coordinates.
namespace skulk {

enum class VaultKind { drop, gap, high_ground, link, teleporter };
inline constexpr std::array<std::string_view, 5> vault_words{"drop", "gap", "high_ground", "link", "teleporter"};

/// A jump or a hand-made link, in one direction.
struct Vault {
  Place from;
  Place to;
  Vec3 start;
  Vec3 end;
  VaultKind kind = VaultKind::link;
  double seconds = 0;
  JumpArc arc{};

  bool costs_dash() const { return kind == VaultKind::gap || kind == VaultKind::high_ground; }
};

struct ArenaSpot {
  Place place;
  Vec3 position;
  double heading = 0;
};

struct ArenaGround {
  World world;
  ArenaRules rules;
  Body body;
  std::shared_ptr<const Mesh> mesh;  ///< Where a character's centre can be.
  std::vector<Vault> vaults{};

  /// By island of the mesh: whether it is in the part that is played on, all of which can be reached from the rest.
  std::vector<bool> played{};
  std::vector<ArenaSpot> spawns{};  ///< The level's own come first.
  std::size_t marked_spawns = 0;
  std::array<std::vector<ArenaSpot>, pickup_words.size()> pickups{};  ///< By `PickupKind`.
  std::vector<ArenaSpot> crates{};
  std::optional<Lore> lore{};  ///< That each match starts from; none if the rules have no layers.

  bool is_played(Place place) const { return played[mesh->islands[place.triangle]]; }
};

/// Fills in the second half of a ground from the first. Its mesh must have a triangle.
void choose_arena_spots(ArenaGround& ground);

}  // namespace skulk
