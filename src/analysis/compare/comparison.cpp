#include "analysis/compare/comparison.h"

#include <algorithm>
#include <cmath>
#include <memory>

#include "analysis/compare/play_meter.h"
#include "core/failure.h"
#include "formats/files.h"
#include "formats/text.h"

namespace skulk {
namespace {

/// What a side's files hold, whether or not it counts.
struct SideCensus {
  std::set<std::string> roles;
  std::set<std::string> agents;  // Of those that the filter names.
};

struct ComparisonReading {
  Comparison made;
  std::array<SideCensus, 2> census{};
  std::array<std::optional<std::pair<std::string, UpChoice>>, 2> witnesses{};  // By Up: the first file that says so.

  Result<void> read(const std::string& path, const std::function<void(double)>& progress) {
    std::vector<std::pair<std::size_t, std::unique_ptr<PlayMeter>>> meters;
    for (std::size_t side = 0; side < 2; ++side) {
      const SideDef& def = made.def.sides[side];
      if (std::any_of(def.paths.begin(), def.paths.end(), [&](const auto& own) { return same_file(own, path); }))
        meters.emplace_back(side, std::make_unique<PlayMeter>(def, made.def.full_health, made.sides[side]));
    }
    const auto add = [&](const auto& row) {
      for (const auto& [side, meter] : meters) meter->add(row);
    };
    if (auto read = read_trace(path, {add, add, progress}); !read) return read;
    for (const auto& [side, meter] : meters) {
      if (const auto finished = meter->finish(); !finished) return failure(path + ": " + finished.error().message);
      if (meter->roles().empty()) return failure(path + ": it has no rows of any agent");
      if (const double seconds = meter->doubtful_seconds(); seconds > 0)
        made.warnings.push_back(path + ": gaps between the rows of side " + "AB"[side] + ", " +
                                text(std::round(seconds * 10) / 10) +
                                " s in all, are taken for time dead; give the living a row at every tick");
      census[side].roles.insert(meter->roles().begin(), meter->roles().end());
      for (const std::string& agent : made.def.sides[side].agents)
        if (meter->has_agent(agent)) census[side].agents.insert(agent);
      if (const auto choice = meter->evidence().choice(); choice && !witnesses[static_cast<std::size_t>(choice->up)])
        witnesses[static_cast<std::size_t>(choice->up)] = {path, *choice};
    }
    return {};
  }

  Result<void> check_filter(std::size_t side) const {
    constexpr std::size_t most_roles_named = 8;
    const SideDef& def = made.def.sides[side];
    const auto refuse = [&](const std::string& reason) {
      return failure(def.paths.front() + (def.paths.size() > 1 ? " and the rest of its side: " : ": ") + reason);
    };
    std::vector<std::string> roles;
    for (const std::string& role : census[side].roles)
      if (roles.size() < most_roles_named) roles.push_back(in_quotes(role));
    for (const std::string& role : def.roles)
      if (!census[side].roles.contains(role))
        return refuse("no row has the role " + in_quotes(role) + ", only " +
                      joined(std::vector<std::string_view>(roles.begin(), roles.end()), ", ") +
                      "; name two traces, or choose with --a-role and --b-role");
    for (const std::string& agent : def.agents)
      if (!census[side].agents.contains(agent)) return refuse("there is no agent " + in_quotes(agent));
    if (made.sides[side].seconds > 0) return {};
    return refuse(std::string("no row is within the filters of side ") + "AB"[side]);
  }

  void choose_up() {
    const auto& for_y = witnesses[static_cast<std::size_t>(Up::y)];
    const auto& for_z = witnesses[static_cast<std::size_t>(Up::z)];
    const auto& witness = for_z ? for_z : for_y;
    made.up = made.def.up.value_or(witness ? witness->second : UpChoice{Up::z, "nothing shows otherwise"});
    if (const auto& against = made.up.up == Up::y ? for_z : for_y)
      made.warnings.push_back(against->first + ": " + (made.up.up == Up::y ? "z" : "y") + " seems to be up, as " +
                              std::string(against->second.reason) + "; --up chooses");
  }
};

}  // namespace

Result<Comparison> compare_traces(const ComparisonDef& def, const std::function<void(double)>& progress) {
  if (const auto checked =
          check_limits({{"--cell", def.cell, 0.001, 1e6}, {"--full-health", def.full_health.value_or(1), 1e-6, 1e10}});
      !checked)
    return failure(checked);
  const PlaySide empty{FloorTally(def.cell, def.up ? std::optional(def.up->up) : std::nullopt)};
  ComparisonReading reading{{def, {empty, empty}}};
  std::vector<std::string> paths;
  for (const SideDef& side : def.sides)
    for (const std::string& path : side.paths)
      if (std::none_of(paths.begin(), paths.end(), [&](const auto& other) { return same_file(other, path); }))
        paths.push_back(path);
  for (std::size_t file = 0; file < paths.size(); ++file) {
    const auto report = [&](double share) {
      if (progress) progress((static_cast<double>(file) + share) / static_cast<double>(paths.size()));
    };
    if (const auto read = reading.read(paths[file], report); !read) return failure(read);
  }
  reading.choose_up();
  Comparison& made = reading.made;
  for (std::size_t side = 0; side < 2; ++side) {
    if (const auto checked = reading.check_filter(side); !checked) return failure(checked);
    if (made.sides[side].floor.overflowed(made.up.up))
      return failure(def.sides[side].paths.front() + ": its side covers more than the limit of " +
                     std::to_string(most_compared_cells) + " cells; use a larger --cell");
    for (std::size_t map = 0; map < made.maps.size(); ++map)
      made.maps[map][side] = made.sides[side].floor.sums(static_cast<PlayMap>(map), made.up.up);
  }
  return std::move(made);
}

}  // namespace skulk
