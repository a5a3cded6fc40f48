#include "games/army.h"

#include <algorithm>
#include <cmath>

#include "core/vectors.h"
#include "games/round.h"
#include "skulk/generator.h"

namespace skulk {
namespace {

constexpr int rooms_per_guard = 3;
constexpr double room_plot = 10;  // Metres, as the generator has it.

int army_columns(int guards) { return static_cast<int>(std::ceil(std::sqrt(rooms_per_guard * guards))); }

void insist(const Result<void>& result) {
  if (!result) throw tl::bad_expected_access(result.error());
}

/// On the border of two plots, which no room reaches.
Door door_across(const Outline& corridor) {
  Box box;
  for (const Vec2 point : corridor.points) box.add(point);
  const Vec2 middle = between(box.low, box.high, 0.5);
  const auto border = [](double metres) { return std::round(metres / room_plot) * room_plot; };
  if (box.size().x > box.size().y) return {.from = {border(middle.x), box.low.y}, .to = {border(middle.x), box.high.y}};
  return {.from = {box.low.x, border(middle.y)}, .to = {box.high.x, border(middle.y)}};
}

}  // namespace

Result<Level> army_level(int guards, bool doors) {
  const int columns = army_columns(std::max(guards, 1));
  const int rows = (rooms_per_guard * guards + columns - 1) / columns;
  return generate_level({.columns = columns, .rows = rows}).map([&](Level level) {
    // The floors are the rooms, and then the corridors.
    for (std::size_t floor = level.regions.size(); doors && floor < level.floors.size(); floor += 3)
      level.doors.push_back(door_across(level.floors[floor]));
    return level;
  });
}

Army::Army(const World& world, const ArmyDef& def)
    : director(Director::create(world, def.director).value()),
      world_(world),
      columns_(static_cast<std::size_t>(army_columns(def.guards))),
      navigator_(Navigator::create(world).value()),
      random_(def.director.seed) {
  const auto side = static_cast<std::size_t>(def.squad_side);
  for (std::size_t room = 0; guards.size() < static_cast<std::size_t>(def.guards); room += rooms_per_guard) {
    const Pose pose{corner_of(room), 45};
    const auto squad = static_cast<std::uint32_t>(room / columns_ / side * columns_ + room % columns_ / side);
    guards.emplace_back(director.add_guard({.pose = pose, .squad = squad}).value(), pose);
  }
  for (int number = 0; number < def.intruders; ++number) {
    const std::size_t room = random_.below(static_cast<std::uint32_t>(def.guards)) * rooms_per_guard + 1;
    const Pose pose{corner_of(room)};
    roamers_.push_back({director.add_intruder({pose}).value(), navigator_.add_agent({pose}).value(), pose, room});
    insist(director.set_presence(roamers_.back().intruder, {.suspicion = def.suspicion}));
  }
}

/// A room's crate is in its middle.
Vec3 Army::corner_of(std::size_t room) const {
  Box box;
  for (const Vec2 point : world_.regions()[room].outline.points) box.add(point);
  return {box.low.x + 0.6, box.low.y + 0.6};
}

void Army::move_intruders(double seconds) {
  constexpr double stay = 8;  // Seconds between choices of a room, up to two plots away each way.
  if (director.time() >= move_on_at_) {
    move_on_at_ += stay;
    const auto stray = [&](std::size_t from, std::size_t count) {
      return std::clamp<std::size_t>(from + random_.below(5), 2, count + 1) - 2;
    };
    for (Roamer& roamer : roamers_) {
      const std::size_t row = stray(roamer.room / columns_, world_.regions().size() / columns_);
      roamer.room = row * columns_ + stray(roamer.room % columns_, columns_);
      insist(navigator_.go_to(roamer.traveller, corner_of(roamer.room)));
    }
  }
  insist(navigator_.step(seconds));
  for (Roamer& roamer : roamers_) {
    roamer.pose = follow(roamer.pose, navigator_.intent(roamer.traveller).value(), seconds);
    insist(navigator_.finish_action(roamer.traveller));
    insist(navigator_.set_pose(roamer.traveller, roamer.pose));
    insist(director.set_pose(roamer.intruder, roamer.pose));
  }
}

void Army::move_guards(double seconds) {
  insist(director.step(seconds));
  for (auto& [guard, pose] : guards) {
    pose = follow(pose, director.intent(guard).value(), seconds);
    insist(director.set_pose(guard, pose));
  }
}

}  // namespace skulk
