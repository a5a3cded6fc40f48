#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "navigation/planning/course.h"
#include "navigation/planning/crates.h"

namespace skulk::planning {

/// A straight line of a path, or something that is done standing. In the world's own coordinates.
struct Leg {
  Vec3 end;
  double speed = 0;  ///< Metres a second; 0 for what takes `seconds` whatever its length.
  Ability ability = Ability::walk;
  Index item = no_index;
  double seconds = 0;
  bool starts_step = false;  ///< Even if it is like the leg before.
  Vec3 facing{0, 0, 1};      ///< Where to look while standing; else the surface's normal at its end.

  bool on_foot() const { return ability == Ability::walk || ability == Ability::crouch; }
  bool stands() const { return ability == Ability::open || ability == Ability::take; }
};

/// The names that steps have been given. They outlast the world that they came from.
using Names = std::set<std::string, std::less<>>;

/// A path while it is being labelled.
class Legs {
 public:
  Legs(Terrain& terrain, Doors& doors, const Crates& crates, std::span<const CustomAbility> abilities);

  void begin(Vec3 start, Vec3 normal = {0, 0, 1});
  void add(const Leg& leg) { legs_.push_back(leg); }
  void add_take(Index marker);
  /// Adds a course that starts where the legs end.
  void lay_out(const Course& course);
  /// Stops before each door that is not open, to open it.
  void open_doors();
  /// Slows down where the body could not turn in time at full speed.
  void slow_for_turns();
  /// An end that differs from `from` or `to` only by rounding is given as that, in the level's coordinates.
  void write(Vec3 from, Vec3 to, const Names& names, Path& path) const;

  Vec3 end() const { return legs_.empty() ? start_ : legs_.back().end; }

 private:
  void add_link(const Move& move);
  void stop_before(Index door, Vec3 threshold);
  Vec3 start_of(std::size_t leg) const { return leg == 0 ? start_ : legs_[leg - 1].end; }
  Vec3 as_asked(Vec3 point, Vec3 asked) const;
  std::string_view name_of(const Leg& leg, const Names& names) const;

  Terrain& terrain_;
  Doors& doors_;
  const Crates& crates_;
  std::span<const CustomAbility> abilities_;
  Vec3 start_;
  Vec3 start_normal_;
  std::vector<Leg> legs_;
  std::vector<Leg> old_;
  std::vector<Index> opened_;
};

}  // namespace skulk::planning
