#pragma once

#include <span>
#include <vector>

#include "bake/tile_rings.h"

// Straight lines in place of the steps of a ring of tiles.
namespace skulk {

/// By run: whether it is part of a stair, which is two or more steps one tile high that go the same way.
std::vector<bool> find_stairs(const std::vector<TileRun>& runs);

/// Most of the line between the middles of the two tiles that share a side. An outline that goes through the gate of
/// each of its sides, in order, leaves every middle as wall or floor, and so meets no other outline.
struct TileGate {
  Vec2 left;
  Vec2 right;
};

TileGate gate_of(const WallGrid& grid, const TileRun& run, int side);

/// The few bends of a line from `start` through the gates of one stair. The last gate is the point where it ends.
std::vector<Vec2> bends_through(Vec2 start, std::span<const TileGate> gates);

}  // namespace skulk
