#include "world/seen_outline.h"

namespace skulk {
namespace {

/// Draws the outline from beams that arrive anticlockwise. Without `ranged`, the range reaches the whole level.
template <bool ranged>
class Tracer : public SweepVisitor {
 public:
  Tracer(const Mesh& mesh, Vec2 eye, double range, double chord_angle, Vec3 shift, std::vector<Vec3>& outline)
      : mesh_(mesh), eye_(eye), range_(range), chord_angle_(chord_angle), shift_(shift), outline_(outline) {}

  bool follows(const Beam& beam) {
    if (!ranged || within_range(mesh_, beam.edge, eye_, range_)) return true;
    begin(beam);
    extend_arc(beam.right, beam.left);
    return false;
  }

  void hits_wall(const Beam& beam) {
    begin(beam);
    const Vec2 a = mesh_.start(beam.edge) - eye_;
    const Vec2 b = mesh_.end(beam.edge) - eye_;
    const Vec2 along = b - a;
    const double height = cross(a, along);
    const Vec2 first = beam.right == a ? a : beam.right * (height / cross(beam.right, along));
    const Vec2 last = beam.left == b ? b : beam.left * (height / cross(beam.left, along));
    if (ranged) {
      add_wall_in_range(first, last);
    } else {
      add_wall(first, last);
    }
  }

  /// Returns the area.
  double finish(bool all_round) {
    close_arc();
    if (!all_round || !joins(last_side_, first_side_)) add({});
    if (outline_.size() > 1 && outline_.front() == outline_.back()) outline_.pop_back();
    return twice_area_ / 2;
  }

 private:
  static bool joins(Vec2 left, Vec2 right) {
    return left == right || (cross(left, right) == 0 && dot(left, right) > 0);
  }

  void begin(const Beam& beam) {
    if (first_side_ == Vec2{}) {
      first_side_ = beam.right;
    } else if (!joins(last_side_, beam.right)) {  // The eye is on a wall, which takes up the angle between.
      close_arc();
      add({});
    }
    last_side_ = beam.left;
  }

  void add(Vec2 offset) {
    if (offset == last_ && !outline_.empty()) return;
    last_ = offset;
    outline_.push_back({offset.x + shift_.x, offset.y + shift_.y, shift_.z});
  }

  void add_wall(Vec2 first, Vec2 last) {
    add(first);
    add(last);
    twice_area_ += cross(first, last);
  }

  void add_wall_in_range(Vec2 first, Vec2 last) {
    const Vec2 along = last - first;
    if (squared(along) == 0) return;
    const double middle = -dot(first, along) / squared(along);
    const double spread = squared(middle) - (squared(first) - squared(range_)) / squared(along);
    const double enter = std::max(0.0, middle - std::sqrt(std::max(spread, 0.0)));
    const double leave = std::min(1.0, middle + std::sqrt(std::max(spread, 0.0)));
    if (enter >= leave) {
      extend_arc(first, last);
      return;
    }
    const Vec2 from = between(first, last, enter);
    const Vec2 to = leave < 1 ? between(first, last, leave) : last;
    if (enter > 0) extend_arc(first, from);
    close_arc();
    add_wall(from, to);
    if (leave < 1) extend_arc(to, last);
  }

  void extend_arc(Vec2 from, Vec2 to) {
    if (arc_angle_ == 0) arc_start_ = from;
    arc_angle_ += std::abs(bearing({dot(from, to), cross(from, to)}));
  }

  void close_arc() {
    if (arc_angle_ == 0) return;
    const int chords = 1 + static_cast<int>(arc_angle_ / chord_angle_ * (1 - 1e-9));
    const Vec2 turn = direction(arc_angle_ / chords);
    Vec2 point = unit(arc_start_) * range_;
    for (int chord = 0; chord <= chords; ++chord, point = rotated(point, turn))
      if (outline_.empty() || squared(point - last_) > 1e-18 * squared(range_)) add(point);
    twice_area_ += arc_angle_ * radians_per_degree * squared(range_);
    arc_angle_ = 0;
  }

  const Mesh& mesh_;
  Vec2 eye_;
  double range_;
  double chord_angle_;
  Vec3 shift_;
  std::vector<Vec3>& outline_;
  Vec2 first_side_;
  Vec2 last_side_;
  Vec2 last_;
  Vec2 arc_start_;
  double arc_angle_ = 0;  // Degrees of range's arc not yet drawn.
  double twice_area_ = 0;
};

}  // namespace

double trace_seen_outline(const Mesh& mesh, Place eye, const Cone& cone, double chord_angle, Vec3 shift,
                          std::vector<Beam>& pending, std::vector<Vec3>& outline) {
  outline.clear();
  const auto trace = [&](auto tracer) {
    sweep_cone(mesh, eye, cone, pending, tracer);
    return tracer.finish(cone.all_round());
  };
  if (squared(cone.range) >= squared(mesh.buckets.box().size()))
    return trace(Tracer<false>(mesh, eye.point, cone.range, chord_angle, shift, outline));
  return trace(Tracer<true>(mesh, eye.point, cone.range, chord_angle, shift, outline));
}

}  // namespace skulk
