#include "navigation/crawl/crawler.h"
#include "support/shapes.h"

namespace skulk::testing {
namespace {

/// Crawling needs only the triangles, so nothing is baked.
WorldData world_of(const std::vector<Shape>& shapes) {
  WorldData world;
  std::vector<Facet> facets;
  for (const Shape& shape : shapes) {
    const auto surface = static_cast<std::uint16_t>(world.surfaces.size());
    world.surfaces.push_back(shape.surface);
    const Blocks blocks = shape.surface.footing == Footing::hazard ? harms : blocks_movement;
    for (const auto [a, b, c] : shape.triangles)
      facets.push_back({{shape.vertices[a], shape.vertices[b], shape.vertices[c]}, surface, blocks});
  }
  world.solids.add(facets);
  return world;
}

Shape with_surface(Shape shape, Surface surface) {
  shape.surface = std::move(surface);
  return shape;
}

struct Spider {
  WorldData world;
  double radius;
  Crawler crawler;

  explicit Spider(const std::vector<Shape>& shapes, double radius = 0.3)
      : world(world_of(shapes)), radius(radius), crawler(world, {.radius = radius}) {}

  Grip at(Vec3 point) {
    const auto held = crawler.grip(point, 1);
    if (!held) throw std::runtime_error("no grip");
    return *held;
  }
  double clearance(Vec3 point) const {
    double least = infinity;
    for (const Facet& facet : world.solids.facets(0))
      least = std::min(least, distance(nearest_on_facet(facet, point), point));
    return least;
  }
  /// Also checks that the body neither touches anything nor lets go.
  Crawl go(Vec3 from, Vec3 to, const CrawlDef& def = {}) {
    Crawl crawl;
    crawler.find(at(from), at(to), def, crawl);
    for (std::size_t point = 1; point < crawl.points.size(); ++point) {
      const Grip& end = crawl.points[point];
      EXPECT_LT(clearance(end.point), 1e-9);
      EXPECT_NEAR(dot(end.normal, unit(end.centre - end.point)), 1, 1e-9);
      for (int step = 0; step < 16; ++step) {
        const double room = clearance(between(crawl.points[point - 1].centre, end.centre, step / 16.0));
        EXPECT_GE(room, radius);
        EXPECT_LE(room, 1.5 * radius + 0.06);
      }
    }
    return crawl;
  }
};

TEST(Crawl, GoesUpAWallAndOntoTheCeilingByTheShortestWay) {
  Spider spider({hall({0, 0, 0}, {10, 20, 4})});
  const Crawl crawl = spider.go({2, 6, 0}, {3, 12, 4});
  ASSERT_EQ(crawl.end, CrawlEnd::arrived);
  const double unfolded = length(Vec2{2 + 4 + 3 - 4 * 0.32, 6});
  EXPECT_THAT(crawl.cost, ::testing::AllOf(::testing::Le(1.01 * unfolded), ::testing::Ge(0.96 * unfolded)));
  EXPECT_EQ(crawl.points.front().normal, (Vec3{0, 0, 1}));
  EXPECT_EQ(crawl.points.back().point, (Vec3{3, 12, 4}));
  EXPECT_TRUE(is_walk({}, crawl.points[0], crawl.points[1]));
  EXPECT_FALSE(is_walk({}, crawl.points[crawl.points.size() - 2], crawl.points.back()));
  EXPECT_LE(crawl.points.size(), 14);
  EXPECT_EQ(spider.go({1, 1, 0}, {9, 14, 0}).points.size(), 2);
}

TEST(Crawl, RoundsTheEdgeOfAThinWallAtAnySize) {
  const Shape wall = quad({3, 0, 0}, {3, 4, 0}, {3, 4, 2}, {3, 0, 2});
  for (const double radius : {0.0, 0.05, 0.15, 0.3, 0.7}) {
    Spider spider({hall({0, 0, 0}, {6, 4, 4}), wall, reversed(wall)}, radius);
    const Crawl crawl = spider.go({2.99, 2, 1}, {3.01, 2, 1});
    EXPECT_EQ(crawl.end, CrawlEnd::arrived) << radius;
    EXPECT_NEAR(crawl.cost, 2 + pi * 1.05 * radius, 0.15) << radius;
  }
}

TEST(Crawl, StaysInAClosedRoomAndStopsNearestToTheGoal) {
  Spider spider({hall({0, 0, 0}, {4, 4, 3}), hall({4, 0, 0}, {8, 4, 3})}, 0.1);
  const Crawl crawl = spider.go({1, 1, 0}, {5, 2, 3});
  EXPECT_EQ(crawl.end, CrawlEnd::out_of_reach);
  EXPECT_LT(distance(crawl.points.back().centre, {3.9, 2, 2.9}), 0.2);
  EXPECT_EQ(spider.go({1, 1, 0}, {3, 3, 3}, {.most_steps = 5}).end, CrawlEnd::out_of_steps);
  EXPECT_EQ(spider.go({1, 1, 0}, {3, 3, 3}, {.most_cost = 5}).end, CrawlEnd::out_of_reach);
}

TEST(Crawl, HoldsOnlySurfacesThatItMay) {
  const auto crosses = [](const Shape& middle) {
    return Spider({slab(0, 0, 3, 3), middle, slab(5, 0, 8, 3)}).go({1, 1, 0}, {7, 1, 0}).end == CrawlEnd::arrived;
  };
  const Shape bridge = slab(3, 0, 5, 3);
  EXPECT_TRUE(crosses(bridge));
  EXPECT_FALSE(crosses(reversed(bridge)));
  EXPECT_FALSE(crosses(with_surface(bridge, {.footing = Footing::none})));
  EXPECT_FALSE(crosses(with_surface(bridge, {.footing = Footing::hazard})));
  EXPECT_FALSE(crosses(with_surface(bridge, {.ability = "swim"})));
  EXPECT_FALSE(Spider({bridge}).crawler.grip({4, 1, 1.5}, 1));
}

TEST(Crawl, HoldsTheBackOfAThinWallButNotTheOutsideOfTheLevel) {
  const Shape wall = quad({3, 0, 0}, {3, 4, 0}, {3, 4, 2}, {3, 0, 2});
  for (const Shape& thin : {wall, reversed(wall)})
    EXPECT_EQ(Spider({hall({0, 0, 0}, {6, 4, 4}), thin}).go({1, 2, 0}, {5, 2, 0}).end, CrawlEnd::arrived);
  const Shape barrier = with_surface(block({3, -9, 0}, {3.5, 9, 9}), {.footing = Footing::none});
  EXPECT_EQ(Spider({slab(0, 0, 6, 4), barrier}).go({1, 2, 0}, {5, 2, 0}).end, CrawlEnd::out_of_reach);
}

TEST(Crawl, TakesToTheWallPastLavaOrACostlyFloor) {
  const Shape corridor = hall({0, 0, 0}, {12, 3, 3});
  const auto highest = [](const Crawl& crawl) {
    double z = 0;
    for (const Grip& grip : crawl.points) z = std::max(z, grip.point.z);
    return crawl.end == CrawlEnd::arrived ? z : -1;
  };
  const Shape lava = with_surface(slab(6, 0, 6.05, 3, 0.001), {.footing = Footing::hazard});
  EXPECT_GT(highest(Spider({corridor, lava}).go({1, 1.5, 0}, {11, 1.5, 0})), 0.3);
  Spider spider({corridor});
  const auto shy = [](const Grip& from, const Grip& to) {
    return distance(from.centre, to.centre) * (to.centre.z < 2 && std::abs(to.centre.x - 6) < 2 ? 20 : 1);
  };
  EXPECT_GE(highest(spider.go({1, 1.5, 0}, {11, 1.5, 0}, {.cost = shy})), 2);
  const auto shut = [](const Grip& from, const Grip& to) {
    return (from.centre.x < 6) != (to.centre.x < 6) ? infinity : distance(from.centre, to.centre);
  };
  EXPECT_EQ(highest(spider.go({1, 1.5, 0}, {11, 1.5, 0}, {.cost = shut})), -1);
}

TEST(Crawl, StartsAndEndsOnTheBrinkOfAHazard) {
  Spider spider({slab(0, 0, 4, 4), with_surface(slab(4, 0, 6, 4), {.footing = Footing::hazard})});
  for (const Vec3 brink : {Vec3{3.99, 2, 0}, Vec3{4.3, 1, 0}}) {
    EXPECT_EQ(spider.go(brink, {1, 1, 0}).end, CrawlEnd::arrived);
    EXPECT_EQ(spider.go({1, 1, 0}, brink).end, CrawlEnd::arrived);
  }
}

TEST(Crawl, FitsThroughADuctThatIsALittleWiderThanItself) {
  for (const double width : {0.58, 0.7}) {
    for (const double left : {1.0, 1.11, 1.23, 1.34}) {
      Spider spider({hall({0, 0, 0}, {7, 3, 2}), block({3, 0, 0}, {4, left, 2}), block({3, left + width, 0}, {4, 3, 2}),
                     block({3, 0, width}, {4, 3, 2})});
      EXPECT_EQ(spider.go({1, 1, 2}, {6, 2, 2}).end == CrawlEnd::arrived, width > 0.6) << width << " " << left;
    }
  }
}

TEST(Crawl, CrossesTiltedClutterAndRepeatsWhateverItHasLearnt) {
  for (int seed = 0; seed < 6; ++seed) {
    Random random(seed);
    std::vector<Shape> shapes{hall({0, 0, 0}, {12, 4, 4})};
    for (int box = 0; box < 6; ++box) {
      const Vec3 low{random.between(3, 8), random.between(-1, 3), -1};
      shapes.push_back(block(low, low + Vec3{random.between(0.05, 2), random.between(1, 4), random.between(1.1, 3)}));
    }
    const auto tilted = [&](Vec3 point) {
      const Vec2 turned = rotated(plan(point), direction(17.0 * seed));
      const Vec2 tipped = rotated({turned.x, point.z}, direction(11.0 * seed));
      return Vec3{tipped.x, turned.y, tipped.y};
    };
    for (Shape& shape : shapes)
      for (Vec3& vertex : shape.vertices) vertex = tilted(vertex);
    Spider spider(shapes, seed % 2 == 0 ? 0.3 : 0.12);
    const Crawl fresh = spider.go(tilted({1, 2, 0}), tilted({11, 2, 0}));
    EXPECT_EQ(fresh.end, CrawlEnd::arrived) << seed;
    Spider other(shapes, spider.radius);
    EXPECT_EQ(other.go(tilted({11, 1, 4}), tilted({0, 2, 2})).end, CrawlEnd::arrived) << seed;
    EXPECT_EQ(other.go(tilted({1, 2, 0}), tilted({11, 2, 0})).cost, fresh.cost) << seed;
  }
}

}  // namespace
}  // namespace skulk::testing
