#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/index.h"
#include "skulk/formats.h"

// What `skulk check` finds wrong with a level. Points are in the level's coordinates.
namespace skulk {

/// In the order in which they are told: what may be the cause of the rest comes first.
enum class FindingKind { axis, scale, file, island, gap, marker, door, key, orders };
inline constexpr std::array<std::string_view, 9> finding_kind_names{"axis",   "scale", "file", "island", "gap",
                                                                    "marker", "door",  "key",  "orders"};

inline constexpr std::size_t most_findings = 300;  ///< Of each kind. The rest are only counted.

struct Finding {
  FindingKind kind = FindingKind::file;
  std::string message;  ///< It has the position and the first few sources in it.
  std::optional<Vec3> position{};
  std::vector<std::string> sources{};  ///< The objects of the file that it is about.
  std::optional<double> measure{};     ///< An island's square metres, a gap's metres, or the scale that is suggested.
  std::optional<Segment> span{};       ///< Across a gap, or along a door.
  std::vector<Index> islands{};        ///< Those of the world's floor that it is made of.
};

struct Diagnosis {
  std::vector<Finding> findings;                                  ///< By kind, and the worst of each first.
  std::array<std::size_t, finding_kind_names.size()> left_out{};  ///< By kind: how many more there are.
  std::vector<Gap> gaps;                                          ///< All of them, narrowest first.

  /// Cuts a list down to what would be kept, before any work is spent on describing it, and counts the rest.
  template <typename Item>
  void shorten(FindingKind kind, std::vector<Item>& items) {
    if (items.size() <= most_findings) return;
    left_out[static_cast<std::size_t>(kind)] += items.size() - most_findings;
    items.erase(items.begin() + most_findings, items.end());
  }
};

/// `world` is `file` baked for `body`, and `scale` is the one that it was read with.
Diagnosis diagnose(const LevelFile& file, const World& world, const Body& body, double scale = 1);

}  // namespace skulk
