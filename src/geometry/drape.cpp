#include "geometry/drape.h"

#include "geometry/locate.h"

namespace skulk {
namespace {

/// Drops each point that one line from the last point kept can do without, by narrowing the range of slopes.
class Thinner {
 public:
  Thinner(const Mesh& mesh, Place start, std::vector<Place>& kept)
      : mesh_(mesh), kept_(kept), last_(start), height_(mesh.height(start)), last_height_(height_) {}

  /// `along` is in metres from the start, and rises with every call.
  void pass(Place place, double along, bool keep_last) {
    const double height = mesh_.height(place);
    const double slope = (height - height_) / (along - along_);
    if (last_along_ > along_ && (keep_last || slope < least_ || slope > most_)) {
      kept_.push_back(last_);
      along_ = last_along_;
      height_ = last_height_;
      least_ = -infinity;
      most_ = infinity;
    }
    least_ = std::max(least_, (height - drape_under - height_) / (along - along_));
    const double over = mesh_.ground(place).tight ? 1e-3 : drape_over;
    most_ = std::min(most_, (height + over - height_) / (along - along_));
    last_ = place;
    last_along_ = along;
    last_height_ = height;
  }

 private:
  const Mesh& mesh_;
  std::vector<Place>& kept_;
  Place last_;
  double along_ = 0;  // Of the last point kept.
  double height_;
  double last_along_ = 0;
  double last_height_;
  double least_ = -infinity;
  double most_ = infinity;
};

}  // namespace

void drape(const Mesh& mesh, Place from, Place to, std::vector<Place>& places) {
  const double span = distance(from.point, to.point);
  if (!mesh.uneven() || span == 0) return;
  const auto samples = static_cast<Index>(span / mesh.relief(from.triangle).cell) + 1;
  Thinner thinner(mesh, from, places);
  Place place = from;
  bool ground_changed = false;
  for (Index sample = 1; sample <= samples; ++sample) {
    const double share = static_cast<double>(sample) / samples;
    const Ground before = mesh.ground(place);
    place = sample == samples ? to : slide(mesh, place, between(from.point, to.point, share));
    // Both sides of a change are kept, so that whoever labels the lines can be strict about each.
    const Ground after = mesh.ground(place);
    const bool changes = after.surface != before.surface || after.low != before.low;
    thinner.pass(place, span * share, changes || ground_changed);
    ground_changed = changes;
  }
}

}  // namespace skulk
