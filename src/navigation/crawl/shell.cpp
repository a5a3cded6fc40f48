#include "navigation/crawl/shell.h"

#include "world/bodies.h"

namespace skulk {
namespace {

constexpr Blocks in_the_way = blocks_bodies | harms;
constexpr double hair = 1e-6;  // Metres.
/// A hazard is kept this much further off than the surface, or the body would glide over a thin strip of it.
constexpr double hazard_share = 1.01;

Volume around(Vec3 point, double reach) {
  Volume volume;
  volume.add(point);
  return volume.grown(reach);
}

/// Where the shortest way between two grips crosses the line in which their planes meet, if they clearly do.
std::optional<Vec3> crease_between(const Grip& from, const Grip& to) {
  const Vec3 crease = cross(from.normal, to.normal);
  if (squared(crease) < 0.05) return std::nullopt;
  const Vec3 way = to.centre - from.centre;
  const double from_height = -dot(way, to.normal);  // Of each over the other's plane.
  const double to_height = dot(way, from.normal);
  if (from_height * to_height <= squared(hair)) return std::nullopt;
  const Vec3 square_on = from.centre + cross(crease, from.normal) * (-from_height / squared(crease));
  return square_on + crease * (dot(way, crease) / squared(crease) * from_height / (from_height + to_height));
}

}  // namespace

Shell::Shell(const WorldData& world, const Body& body)
    : solids_(world.solids),
      radius_(std::max(body.radius, 0.01)),
      hover_(1.05 * radius_ + 0.005),
      grasp_(1.2 * hover_ + 0.01),
      spacing_(std::max(1.5 * radius_, 0.2)) {
  for (const Surface& surface : world.surfaces)
    holdable_.push_back(!world.flat() && surface.footing == Footing::floor && has(body, surface.ability));
}

bool Shell::can_hold(const Facet& facet) const {
  return (facet.blocks & blocks_bodies) != 0 && (facet.blocks & harms) == 0 && holdable_[facet.surface] &&
         squared(facet.normal()) > 0;
}

/// It tells the back of a thin wall or deck, which can be held, from the outside of the level, which cannot.
bool Shell::is_over_floor(Vec3 centre) const {
  constexpr double deepest = 200;  // Metres.
  const auto under = solids_.cast(centre, lifted(centre, -deepest), in_the_way);
  return under && under->facet->normal().z > 0;
}

/// Several facets may meet at the contact, and any that faces the body will do.
std::optional<Grip> Shell::hold(Vec3 centre, const Contact& contact) {
  if (contact.distance < hair) return std::nullopt;
  const Vec3 normal = unit(centre - contact.point);
  const auto serves = [&](const Facet& facet) { return can_hold(facet) && dot(unit(facet.normal()), normal) > -hair; };
  if (serves(*contact.facet)) return Grip{contact.point, normal, centre, contact.facet->surface};
  found_.clear();
  solids_.gather(around(contact.point, hair), found_);
  const Facet* best = nullptr;
  for (const Facet* facet : found_)
    if (serves(*facet) && distance(nearest_on_facet(*facet, contact.point), contact.point) <= hair &&
        (best == nullptr || comes_before(*facet, *best)))
      best = facet;
  if (best == nullptr && can_hold(*contact.facet) && is_over_floor(centre)) best = contact.facet;
  if (best == nullptr) return std::nullopt;
  return Grip{contact.point, normal, centre, best->surface};
}

std::optional<Grip> Shell::hold_within(Vec3 centre, double reach) {
  const auto contact = solids_.nearest(centre, reach, in_the_way);
  return contact ? hold(centre, *contact) : std::nullopt;
}

/// Moves a point straight to the shell.
std::optional<Grip> Shell::settle(Vec3 point, double reach) {
  const auto contact = solids_.nearest(point, reach, in_the_way);
  if (!contact) return std::nullopt;
  auto held = hold(point, *contact);
  if (!held) return std::nullopt;
  held->centre = held->point + held->normal * hover_;
  // Nothing else is as near to the point, so nothing else can be as near to a place between it and the surface.
  return contact->distance >= hover_ ? held : make_room(held->centre, *contact->facet);
}

/// Pushes the body, which rests on `support`, out of whatever else it overlaps.
std::optional<Grip> Shell::make_room(Vec3 centre, const Facet& support) {
  constexpr int most_pushes = 6;
  for (int push = 0; push <= most_pushes; ++push) {
    const auto other = solids_.nearest(centre, (radius_ + 3 * hover_) / 4, in_the_way);
    if (other) {
      const Vec3 away = other->distance < hair ? other->facet->normal() : centre - other->point;
      centre = other->point + unit(away) * hover_;
      continue;
    }
    const Vec3 point = nearest_on_facet(support, centre);
    // A push along the surface may have carried it off this facet and onto the next.
    if (distance(point, centre) > hover_ + hair)
      if (const auto held = hold_within(centre, grasp_)) return held;
    if (distance(point, centre) > grasp_) return std::nullopt;
    return hold(centre, {&support, point, distance(point, centre)});
  }
  return std::nullopt;
}

std::optional<Grip> Shell::at_lattice_point(Vec3 point) { return settle(point, spacing_ + 2 * hair); }

/// A grip at a spot of a facet, or a little way in if a hazard is so near that no move could start there.
std::optional<Grip> Shell::rest_near(Vec3 spot, const Facet& facet) {
  const auto& [a, b, c] = facet.corners;
  const Vec3 middle = (a + b + c) * (1.0 / 3);
  for (const double hovers : {0.0, 0.25, 0.5, 1.0, 2.0}) {
    const Vec3 inner = spot + unit(middle - spot) * std::min(hovers * hover_, distance(spot, middle));
    const auto held = make_room(inner + unit(facet.normal()) * hover_, facet);
    if (!held || !solids_.touches(held->centre, held->centre, hazard_share * hover_, harms)) return held;
  }
  return std::nullopt;
}

std::optional<Grip> Shell::nearest(Vec3 point, double reach) {
  if (!finite(point)) return std::nullopt;
  near_.clear();
  solids_.gather(around(point, reach), near_);
  std::sort(near_.begin(), near_.end(), [](const Facet* a, const Facet* b) { return comes_before(*a, *b); });
  std::optional<Grip> best;
  double least = infinity;
  for (const Facet* facet : near_) {
    const Vec3 spot = nearest_on_facet(*facet, point);
    const Vec3 normal = unit(facet->normal());
    // The side that the point is on comes first, and then floor before walls.
    const double rank = distance(spot, point) + (dot(point - spot, normal) < -hair ? 0.1 : 0) + (1 - normal.z) * 1e-3;
    if (rank >= least || distance(spot, point) > reach || !can_hold(*facet)) continue;
    const auto held = rest_near(spot, *facet);
    if (!held || solids_.blocked(point, spot, in_the_way) || solids_.blocked(spot, held->centre, in_the_way)) continue;
    least = rank;
    best = held;
  }
  return best;
}

bool Shell::clear(Vec3 from, Vec3 to) const {
  return !solids_.touches(from, to, radius_ + hair, in_the_way) &&
         !solids_.touches(from, to, hazard_share * hover_, harms);
}

/// A grip at which to split a move that cannot be made in one.
std::optional<Grip> Shell::halfway(const Grip& from, const Grip& to, bool obstructed) {
  const Vec3 middle = between(from.centre, to.centre, 0.5);
  const double span = distance(from.centre, to.centre);
  const auto crease = crease_between(from, to);
  Vec3 guess = obstructed ? middle + unit(from.normal + to.normal) * (std::min(span, spacing_) / 2) : middle;
  if (crease && distance(*crease, middle) <= span) guess = *crease;
  return settle(guess, grasp_ + std::min(span, 2 * spacing_));
}

bool Shell::join(const Grip& from, const Grip& to, std::vector<Grip>& way) {
  int splits = 3;
  for (auto moves = static_cast<std::uint64_t>(distance(from.centre, to.centre) / spacing_); moves >= 2; moves /= 2)
    ++splits;
  legs_.assign(1, {to, splits});
  for (Grip at = from; !legs_.empty();) {
    const Grip end = legs_.back().end;
    const bool is_short = distance(at.centre, end.centre) <= 1.5 * spacing_;
    const bool obstructed = is_short && !clear(at.centre, end.centre);
    if (is_short && !obstructed && hold_within(between(at.centre, end.centre, 0.5), grasp_)) {
      way.push_back(at = end);
      legs_.pop_back();
      continue;
    }
    const int left = --legs_.back().splits_left;
    const auto middle = left >= 0 ? halfway(at, end, obstructed) : std::nullopt;
    if (!middle) return false;
    legs_.push_back({*middle, left});
  }
  return true;
}

std::optional<Grip> Shell::regrip(const Grip& corner, const Grip& other) {
  const auto along = hold_within(between(corner.centre, other.centre, 0.5), grasp_);
  if (!along || dot(along->normal, corner.normal) > 0.99) return std::nullopt;
  const auto contact = solids_.cast(corner.centre, corner.centre - along->normal * grasp_, in_the_way);
  // Round an outer edge there is only the one contact, and the body turns about it.
  if (!contact || dot(contact->point - corner.point, corner.normal) < hair) return std::nullopt;
  return hold(corner.centre, *contact);
}

}  // namespace skulk
