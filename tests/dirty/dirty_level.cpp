#include "dirty_level.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/angles.h"
#include "core/index.h"
#include "core/random.h"
#include "core/vectors.h"

namespace skulk::dirty {
namespace {

using Ring = std::vector<Vec2>;

class Scribbler {
 public:
  explicit Scribbler(std::uint64_t seed)
      : random_(seed), grid_(one_of(std::array{0.0, 0.0, 0.1, 1.0, 1.0, 2.0})), hairlines_(chance(0.4)) {}

  Level level() {
    Level level;
    for (Index left = 1 + random_.below(4); left > 0; --left)
      level.floors.push_back({soiled(level.floors.empty() ? box(anywhere(), 8, 16) : shape(5, 14))});
    for (Index left = 2 + random_.below(8); left > 0; --left)
      level.walls.push_back({{chance(0.25) ? thin_wall() : soiled(shape(1, 6))}});
    const Vec2 turn = chance(0.4) ? direction(random_.between(0, 360)) : Vec2{1, 0};
    const Vec2 shift = chance(0.25) ? Vec2{random_.between(-1e6, 1e6), random_.between(-1e6, 1e6)} : Vec2{};
    const bool rounded = chance(0.1);  // As in a file with four decimals.
    const auto place = [&](Outline& outline) {
      for (Vec2& point : outline.points) {
        point = rotated(point, turn) + shift;
        if (rounded) point = Vec2{std::round(point.x * 1e4), std::round(point.y * 1e4)} * 1e-4;
      }
    };
    for (Outline& floor : level.floors) place(floor);
    for (Wall& wall : level.walls) place(wall.outline);
    return level;
  }

 private:
  bool chance(double share) { return random_.share() < share; }

  template <std::size_t count>
  double one_of(const std::array<double, count>& values) {
    return values.at(random_.below(count));
  }

  Vec2 on_grid(Vec2 point) const {
    return grid_ == 0 ? point : Vec2{std::round(point.x / grid_), std::round(point.y / grid_)} * grid_;
  }
  Vec2 anywhere() { return on_grid({random_.between(4, 16), random_.between(4, 16)}); }
  Vec2 around(Vec2 centre, double reach) {
    return on_grid(centre + Vec2{random_.between(-reach, reach), random_.between(-reach, reach)});
  }

  /// From a micrometre to a centimetre, and so on both sides of the width of a crack that the baker closes.
  Vec2 hair() {
    const double width = one_of(std::array{1e-6, 1e-5, 1e-4, 3e-4, 3e-3, 1e-2});
    return direction(random_.between(0, 360)) * width;
  }

  /// Often at a corner or on an edge of an earlier outline, or a hair off it.
  Vec2 anchor() {
    if (edges_.empty() || chance(0.4)) return anywhere();
    const auto [from, to] = edges_[random_.below(count_of(edges_))];
    const Vec2 point = between(from, to, one_of(std::array{0.0, 0.0, 0.5, random_.share()}));
    return hairlines_ && chance(0.4) ? point + hair() : point;
  }

  /// It reaches from `corner` towards the middle of the level more often than not.
  Ring box(Vec2 corner, double least, double most) {
    Vec2 size = on_grid({random_.between(least, most), random_.between(least, most)});
    if (chance(corner.x > 10 ? 0.8 : 0.2)) size.x = -size.x;
    if (chance(corner.y > 10 ? 0.8 : 0.2)) size.y = -size.y;
    return {corner, corner + Vec2{size.x, 0}, corner + size, corner + Vec2{0, size.y}};
  }

  Ring shape(double least, double most) {
    const Vec2 start = anchor();
    const Index kind = random_.below(8);
    if (kind < 3) return box(start, least, most);
    if (kind == 3) {  // A sliver.
      const Vec2 end = around(start, most);
      return {start, end, end + hair()};
    }
    if (kind == 4 && !edges_.empty()) {  // It shares all or half of an edge.
      const auto [from, to] = edges_[random_.below(count_of(edges_))];
      return {from, between(from, to, chance(0.5) ? 1 : 0.5), around(from, most)};
    }
    Ring ring{start};  // Points in no order, so it often crosses itself.
    for (Index left = 2 + random_.below(5); left > 0; --left) ring.push_back(around(start, 0.7 * most));
    return ring;
  }

  Ring thin_wall() {
    const Vec2 from = anchor();
    const Vec2 to = chance(0.3) ? anchor() : around(from, 6);
    edges_.push_back({from, to});
    return {from, to};
  }

  Ring soiled(const Ring& clean) {
    Ring ring;
    for (std::size_t index = 0; index < clean.size(); ++index) {
      const Vec2 point = clean[index];
      const Vec2 next = clean[(index + 1) % clean.size()];
      edges_.push_back({point, next});
      ring.push_back(point);
      const Index flaw = random_.below(24);
      if (flaw == 0) ring.push_back(point);
      if (flaw == 1) ring.push_back(between(point, next, random_.share()));
      if (flaw == 2) ring.insert(ring.end(), {around(point, 3), point});  // A spike with no width.
      if (flaw == 3) ring.push_back(between(point, next, 1.25));          // It overshoots and comes back.
      if (flaw == 4 && hairlines_) ring.insert(ring.end(), {around(point, 3), point + hair()});
    }
    if (chance(0.15)) ring.push_back(ring.front());
    if (chance(0.5)) std::reverse(ring.begin(), ring.end());
    return ring;
  }

  Random random_;
  double grid_;  // Metres, or 0 for none.
  bool hairlines_;
  std::vector<std::array<Vec2, 2>> edges_;
};

}  // namespace

Level dirty_level(std::uint64_t seed) { return Scribbler(seed).level(); }

}  // namespace skulk::dirty
