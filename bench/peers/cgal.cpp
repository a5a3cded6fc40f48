#include "peers/cgal.h"

#include <CGAL/Arr_naive_point_location.h>
#include <CGAL/Arr_segment_traits_2.h>
#include <CGAL/Arrangement_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Triangular_expansion_visibility_2.h>

#include <memory>

namespace skulk::bench {
namespace {

using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;

class Expansion {
 public:
  Expansion(const std::vector<Outline>& outlines, const std::vector<Vec3>& eyes) {
    for (const Outline& outline : outlines) {
      Vec2 last = outline.points.back();
      for (const Vec2 point : outline.points) {
        CGAL::insert_non_intersecting_curve(walls_, Kernel::Segment_2({last.x, last.y}, {point.x, point.y}));
        last = point;
      }
    }
    visibility_.attach(walls_);
    const CGAL::Arr_naive_point_location<Arrangement> location(walls_);
    for (const Vec3 eye : eyes) {
      const Point point(eye.x, eye.y);
      eyes_.emplace_back(point, boost::get<Face>(location.locate(point)));
    }
  }

  double run() {
    double area = 0;
    for (const auto& [eye, face] : eyes_) {
      const auto first = visibility_.compute_visibility(eye, face, seen_)->outer_ccb();
      auto edge = first;
      do {
        const Point& from = edge->source()->point();
        const Point& to = edge->target()->point();
        area += (CGAL::to_double(from.x()) * CGAL::to_double(to.y()) -
                 CGAL::to_double(from.y()) * CGAL::to_double(to.x())) /
                2;
      } while (++edge != first);
    }
    return area;
  }

 private:
  using Arrangement = CGAL::Arrangement_2<CGAL::Arr_segment_traits_2<Kernel>>;
  using Point = Kernel::Point_2;
  using Face = Arrangement::Face_const_handle;

  Arrangement walls_;
  Arrangement seen_;
  CGAL::Triangular_expansion_visibility_2<Arrangement, CGAL::Tag_false> visibility_;
  std::vector<std::pair<Point, Face>> eyes_;
};

}  // namespace

SightBatch cgal_sight(const std::vector<Outline>& outlines, const std::vector<Vec3>& eyes) {
  return [expansion = std::make_shared<Expansion>(outlines, eyes)] { return expansion->run(); };
}

}  // namespace skulk::bench
