#include "geometry/drape.h"

#include "geometry/beam.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

constexpr float level_enough = 4e-3F;  // Metres of relief in a sheet that no foot would notice.

/// Drops each sample that one line from the last sample kept can do without, by narrowing the range of slopes.
class Thinner {
 public:
  /// The line from `from` to `to` is cut into `samples` equal parts.
  Thinner(const Mesh& mesh, Place from, Vec2 to, Index samples, std::vector<Place>& kept)
      : mesh_(mesh), kept_(kept), from_(from.point), stride_((to - from.point) * (1.0 / samples)) {
    const auto height = static_cast<float>(mesh.height(from));
    state_ = {0, height, 0, height, from.triangle, mesh.ground(from)};
  }

  Vec2 point(double sample) const { return from_ + stride_ * sample; }

  /// The samples from `first` to `last`, which are all in one triangle.
  void cross(Index triangle, Index first, Index last) {
    const Relief& relief = mesh_.relief(triangle);
    State state = state_;  // A copy can stay in registers.
    if (relief.grounds.size() == 1 && relief.highest - relief.lowest <= level_enough) {
      // Only the ends of level ground matter, and the sample after the first, in case that one is on a change.
      const Ground ground = relief.grounds.front();
      for (Index sample = first; sample <= last; ++sample) {
        if (state.last_height == relief.highest && state.ground == ground && !state.changed) sample = last;
        pass(state, static_cast<float>(sample), triangle, relief.highest, ground);
      }
    } else {
      const Relief::Spot start = relief.spot_of(point(first));
      const Relief::Spot end = relief.spot_of(point(last));
      const float share = 1 / static_cast<float>(std::max<Index>(last - first, 1));
      for (Index sample = first;; sample = std::min(sample + (state.changed ? 1 : relief.stride), last)) {
        const float along = static_cast<float>(sample - first) * share;
        const Relief::Spot spot{start.x + (end.x - start.x) * along, start.y + (end.y - start.y) * along};
        pass(state, static_cast<float>(sample), triangle, relief.height(spot), relief.ground(spot));
        if (sample == last) break;
      }
    }
    state_ = state;
  }

 private:
  /// Samples are numbered in floats, which are exact for far more of them than a level has cells across.
  struct State {
    float anchor = 0;  // The last sample that was kept.
    float anchor_height = 0;
    float last = 0;
    float last_height = 0;
    Index triangle = 0;  // These three are of the last sample.
    Ground ground;
    bool changed = false;
    float least = -1e30F;  // Metres a sample.
    float most = 1e30F;
  };

  void keep(float sample, Index triangle) { kept_.push_back(slide(mesh_, {point(sample), triangle}, point(sample))); }

  [[gnu::always_inline]] void pass(State& state, float sample, Index triangle, float height, Ground ground) {
    // Both sides of a change are kept, so that whoever labels the lines can be strict about each.
    const bool changes = ground.surface != state.ground.surface || ground.low != state.ground.low;
    float run = sample - state.anchor;
    float rise = height - state.anchor_height;
    if ((changes || state.changed || rise < state.least * run || rise > state.most * run) &&
        state.last > state.anchor) {
      keep(state.last, state.triangle);
      state = {state.last, state.last_height, 0, 0, 0, {}};
      run = sample - state.anchor;
      rise = height - state.anchor_height;
    }
    const float share = 1 / run;
    const float over = ground.tight ? 1e-3F : static_cast<float>(drape_over);
    state = {state.anchor,
             state.anchor_height,
             sample,
             height,
             triangle,
             ground,
             changes,
             std::max(state.least, (rise - static_cast<float>(drape_under)) * share),
             std::min(state.most, (rise + over) * share)};
  }

  const Mesh& mesh_;
  std::vector<Place>& kept_;
  Vec2 from_;
  Vec2 stride_;
  State state_;
};

struct Exit {
  Index edge = no_index;  // If the line ends in the triangle.
  double share = 1;       // Of the way.
};

Exit exit_from(const Mesh& mesh, Index triangle, Vec2 from, Vec2 to) {
  const std::array<Vec2, 3> corners = mesh.corners(triangle);
  const std::array<double, 3> sides{side(from, to, corners[0]), side(from, to, corners[1]), side(from, to, corners[2])};
  for (Index edge = 0; edge < 3; ++edge) {
    const Index next = (edge + 1) % 3;
    if (sides[edge] > 0 || sides[next] < 0 || sides[edge] == sides[next]) continue;
    const double after = side(corners[edge], corners[next], to);
    if (after >= 0) break;
    return {3 * triangle + edge, 1 + after / (sides[next] - sides[edge])};
  }
  return {};
}

}  // namespace

void drape(const Mesh& mesh, Place from, Place to, std::vector<Place>& places) {
  if (!mesh.uneven() || from.point == to.point) return;
  const auto samples = static_cast<Index>(distance(from.point, to.point) / mesh.relief(from.triangle).cell) + 1;
  Thinner thinner(mesh, from, to.point, samples, places);
  Index triangle = from.triangle;
  beams_from(mesh, from, [&](const Beam& beam) {
    if (beam.holds(to.point - from.point)) triangle = triangle_of(beam.edge);
  });
  constexpr int most_idle = 64;  // Triangles in a row with no sample.
  int idle = 0;
  for (Index first = 1; first < samples;) {
    const Exit exit = exit_from(mesh, triangle, from.point, to.point);
    const auto last = std::min(static_cast<Index>(samples * std::max(exit.share, 0.0)), samples - 1);
    if (exit.edge == no_index && !mesh.holds(triangle, to.point)) {
      idle = most_idle;
    } else if (last >= first) {
      thinner.cross(triangle, first, last);
      first = last + 1;
      idle = 0;
    }
    if (++idle <= most_idle && exit.edge != no_index && !mesh.is_wall(exit.edge)) {
      triangle = mesh.portals[exit.edge].triangle;
    } else if (first < samples) {  // The line grazes a wall, or rounding has put it a hair beyond one.
      triangle = slide(mesh, {thinner.point(first - 1), triangle}, thinner.point(first)).triangle;
      thinner.cross(triangle, first, first);
      ++first;
      idle = 0;
    }
  }
  thinner.cross(to.triangle, samples, samples);
}

}  // namespace skulk
