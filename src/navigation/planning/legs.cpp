#include "navigation/planning/legs.h"

#include <algorithm>

#include "core/angles.h"
#include "navigation/jump_arc.h"
#include "navigation/planning/shaping.h"

namespace skulk::planning {

Legs::Legs(Terrain& terrain, Doors& doors, const Crates& crates, std::span<const CustomAbility> abilities)
    : terrain_(terrain), doors_(doors), crates_(crates), abilities_(abilities) {
  legs_.reserve(256);  // So that a usual path does not allocate.
  old_.reserve(256);
  opened_.reserve(32);
}

void Legs::begin(Vec3 start, Vec3 normal) {
  start_ = start;
  start_normal_ = normal;
  legs_.clear();
}

void Legs::add_take(Index marker) {
  const Vec3 position = terrain_.world().frame.inward(terrain_.world().level->markers[marker].position);
  Vec2 facing = plan(position - end());
  if (length(facing) < 1e-3) facing = legs_.empty() ? Vec2{1, 0} : plan(end() - start_of(legs_.size() - 1));
  add({end(), 0, Ability::take, marker, 0, true, raised(unit(facing), 0)});
}

void Legs::add_link(const Move& move) {
  const PlacedLink& link = terrain_.walkable().link_at(move.item);
  const double seconds = terrain_.seconds(link);
  if (!link.is_jump()) {
    const double speed = link.length > 0 ? link.length / seconds : 0;
    add({terrain_.mesh().position(move.to), speed, Ability::link, link.source, seconds, true});
    return;
  }
  const JumpArc arc = jump_arc(terrain_.mesh(), link);
  const bool forwards = terrain_.walkable().across(move.item) > move.item;
  for (std::size_t point = 1; point < arc.count; ++point)
    add({arc.points[forwards ? point : arc.count - 1 - point], arc.length() / seconds, Ability::jump, no_index, 0,
         point == 1});
}

void Legs::lay_out(const Course& course) {
  const Mesh& mesh = terrain_.mesh();
  Place from = course.start;
  for (const Move& move : course.moves) {
    if (move.ability == Ability::walk) {
      for (const auto& [to, speed, low] : terrain_.pieces(from, move.to))
        add({to, speed, low ? Ability::crouch : Ability::walk});
    } else if (move.ability == Ability::link) {
      add_link(move);
    } else if (move.ability == Ability::take) {
      add_take(move.item);
    } else if (move.ability == Ability::push) {
      const Index obstacle = crates_.all()[crates_.pushes()[move.item].crate].obstacle;
      for (const Piece& piece : terrain_.pieces(from, move.to))
        add({piece.end, piece.speed / push_pace, Ability::push, obstacle});
    } else {
      const double metres = distance(end(), mesh.position(move.to));
      const double seconds = Costs::seconds(abilities_[move.item], metres);
      add({mesh.position(move.to), metres > 0 ? metres / seconds : 0, Ability::custom, move.item, seconds, true});
    }
    from = move.to;
  }
  if (legs_.empty()) add({start_, terrain_.body().speed, mesh.ground(from).low ? Ability::crouch : Ability::walk});
}

void Legs::stop_before(Index door, Vec3 threshold) {
  // Back along the path until the body is clear of the leaf, but not through anything else that it did.
  const double clear = terrain_.body().radius + 0.1;
  const auto gap = [&](Vec3 point) { return distance(doors_.nearest(door, plan(point)), plan(point)); };
  const auto walks = [&](std::size_t leg) { return legs_[leg].on_foot() || legs_[leg].ability == Ability::crawl; };
  std::size_t leg = legs_.size() - 1;
  Vec3 near = threshold;
  while (leg > 0 && walks(leg) && walks(leg - 1) && gap(start_of(leg)) < clear) near = legs_[--leg].end;
  Vec3 stop = start_of(leg);
  if (walks(leg) && gap(stop) > clear + 1e-6) {
    for (int halving = 0; halving < 30; ++halving) {
      const Vec3 middle = between(stop, near, 0.5);
      (gap(middle) >= clear ? stop : near) = middle;
    }
    Leg approach = legs_[leg];
    approach.end = stop;
    legs_.insert(legs_.begin() + static_cast<std::ptrdiff_t>(leg++), approach);
  }
  const Vec2 towards = doors_.nearest(door, plan(stop)) - plan(stop);
  const Vec3 facing = raised(unit(length(towards) > 1e-6 ? towards : plan(legs_.back().end - stop)), 0);
  legs_.insert(legs_.begin() + static_cast<std::ptrdiff_t>(leg),
               {stop, 0, Ability::open, door, doors_.seconds(door), true, facing});
}

void Legs::open_doors() {
  if (doors_.empty()) return;
  std::swap(legs_, old_);
  legs_.clear();
  opened_.clear();
  for (const Leg& leg : old_) {
    const Vec3 from = end();
    add(leg);
    if (leg.speed == 0 || leg.ability == Ability::custom) continue;
    for (const auto& [door, share, through] : doors_.meet(from, leg.end)) {
      // A body with a width would be in the leaf. A point may run along it.
      const bool in_the_way = through || terrain_.body().radius > 0;
      if (!in_the_way || std::find(opened_.begin(), opened_.end(), door) != opened_.end()) continue;
      opened_.push_back(door);
      stop_before(door, between(from, leg.end, share));
    }
  }
}

void Legs::slow_for_turns() {
  constexpr double grades = 5;                              // Of speed, so that a curve is one step or a few.
  const double zone = turning_radius(terrain_.body()) / 2;  // Metres on each side of a bend in which it turns.
  std::swap(legs_, old_);
  legs_.clear();
  const auto way = [&](std::size_t leg) { return plan(old_[leg].end - (leg == 0 ? start_ : old_[leg - 1].end)); };
  const auto speed_at = [&](std::size_t before, double full) {
    if (before + 1 >= old_.size() || !old_[before].on_foot() || !old_[before + 1].on_foot()) return full;
    const Vec2 in = way(before);
    const Vec2 out = way(before + 1);
    const double seconds = std::abs(bearing({dot(in, out), cross(in, out)})) / terrain_.body().turn_rate;
    const double metres = std::min(length(in) / 2, zone) + std::min(length(out) / 2, zone);
    if (metres >= full * seconds) return full;
    return full * std::max(1.0, std::floor(grades * metres / (full * seconds))) / grades;
  };
  for (std::size_t index = 0; index < old_.size(); ++index) {
    const Leg& leg = old_[index];
    const Vec3 from = end();
    const double first = index == 0 ? leg.speed : speed_at(index - 1, leg.speed);
    const double last = speed_at(index, leg.speed);
    const double share = zone / length(way(index));
    Leg part = leg;
    if (share > 1.0 / 3) {
      part.speed = std::min(first, last);
    } else {
      if (first < leg.speed) add({between(from, leg.end, share), first, leg.ability});
      if (last < leg.speed) add({between(from, leg.end, 1 - share), leg.speed, leg.ability});
      part.speed = last;
    }
    add(part);
  }
}

Vec3 Legs::as_asked(Vec3 point, Vec3 asked) const {
  const Frame& frame = terrain_.world().frame;
  const Vec2 wanted = plan(frame.turned(asked));
  if (!box_around(plan(point) + frame.origin, terrain_.mesh().lattice.step).contains(wanted))
    return frame.outward(point);
  return frame.turned(raised(wanted, point.z));
}

std::string_view Legs::name_of(const Leg& leg, const Names& names) const {
  const Level& level = *terrain_.world().level;
  const auto kept = [&](const std::string& name) { return std::string_view(*names.find(name)); };
  switch (leg.ability) {
    case Ability::link:
      return kept(level.links[leg.item].name);
    case Ability::push:
      return kept(level.obstacles[leg.item].name);
    case Ability::open:
      return kept(level.doors[leg.item].name);
    case Ability::take:
      return kept(level.markers[leg.item].name);
    case Ability::custom:
      return abilities_[leg.item].name;
    default:
      return {};
  }
}

void Legs::write(Vec3 from, Vec3 to, const Names& names, Path& path) const {
  const Frame& frame = terrain_.world().frame;
  const bool crawls = terrain_.body().can.crawl;
  const Vec3 last = end();
  path.points.push_back(as_asked(start_, from));
  if (crawls) path.normals.push_back(frame.turned(start_normal_));
  for (const Leg& leg : legs_) {
    const std::size_t index = path.points.size() - 1;
    const Vec3 before = path.points.back();
    const Vec3 point = leg.end == last ? as_asked(leg.end, to) : frame.outward(leg.end);
    PathStep* step = path.steps.empty() ? nullptr : &path.steps.back();
    if (!step || leg.starts_step || step->ability != leg.ability || step->speed != leg.speed ||
        step->item != leg.item) {
      const Vec3 way = leg.stands() ? frame.turned(leg.facing) : unit(point - before);
      step =
          &path.steps.emplace_back(PathStep{leg.ability, index, index, leg.speed, leg.speed > 0 ? 0 : leg.seconds, way,
                                            leg.on_foot() ? std::string_view{} : name_of(leg, names), leg.item});
    }
    if (leg.stands()) continue;
    if (step->direction == Vec3{}) step->direction = unit(point - before);  // A crawler may first turn on the spot.
    ++step->last;
    path.points.push_back(point);
    if (crawls) path.normals.push_back(frame.turned(leg.facing));
    if (leg.speed > 0) step->length += distance(before, point);
  }
  for (PathStep& step : path.steps) {
    if (step.speed > 0) step.seconds = step.length / step.speed;
    path.length += step.length;
    path.seconds += step.seconds;
  }
}

}  // namespace skulk::planning
