#include "knowledge/vismesh.h"
#include "knowledge/watch.h"
#include "support/levels.h"
#include "world/grid_cells.h"
#include "world/world_data.h"

namespace skulk::testing {
namespace {

TEST(Watch, AgesWhatIsOutOfSightByItsImportanceAndNotThroughAFloor) {
  Level level = two_storeys();
  level.regions.push_back({"safe", rectangle(0, 0, 1, 1), 3});
  const World world = must(bake(level));
  const WorldData& data = *world.data();
  const PointSites cells = must(make_grid_cells(*data.floor, 1, 0));
  Watch watch(cells, data.regions);
  Gaze gaze(*data.sight);
  gaze.aim(place_eye(data, {1, 1, 0}, {}), Cone::of(0, 360, 1));
  watch.add_view(gaze);
  watch.end_tick(1);
  watch.end_tick(2);
  watch.end_tick(7);
  cells.each([&](Index cell) {
    const Vec3 at = cells.position(cell);
    const float seen = at == Vec3{0.5, 0.5, 0} ? 15 : 5;
    EXPECT_EQ(watch.age(cell), distance(at, {1, 1, 0}) < 1 ? seen : 8) << at.x << " " << at.y << " " << at.z;
    EXPECT_GE(watch.age_bound(cell / block_size), watch.age(cell));
  });
}

std::vector<VisMesh::Piece> pieces_of(VisMesh& mesh) {
  std::vector<VisMesh::Piece> pieces;
  for (Index space = 0; space < mesh.spaces().size(); ++space)
    mesh.each_piece(space, [&](const VisMesh::Piece& piece) { pieces.push_back(piece); });
  return pieces;
}

TEST(VisMesh, HoldsWhatWasNotSeenAndNothingElse) {
  for (int seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const World world = must(bake(cluttered_level(random), {.index = false}));
    const WorldData& data = *world.data();
    VisMesh mesh(*data.floor, *data.sight, {}, 5);
    std::vector<View> views;
    for (int look = 0; look < 25; ++look) {
      views.push_back({random_floor_point(world, random), random.between(0, 360), look % 5 == 0 ? 360.0 : 90.0, 5});
      mesh.cover(place_eye(data, data.frame.inward(views.back().eye), {}),
                 Cone::of(views.back().heading, views.back().angle, 5), look);
    }
    double left = 0;
    std::vector<Vec3> centroids;
    for (const VisMesh::Piece& piece : pieces_of(mesh)) {
      left += piece.area;
      if (piece.area > 1e-3) centroids.push_back(data.frame.outward(raised(piece.shape.centroid(), 0)));
    }
    EXPECT_NEAR(left + mesh.covered_area(), world.figures().area, 1e-3) << seed;

    std::vector<Vec3> samples(3000);
    for (Vec3& sample : samples) sample = random_floor_point(world, random, 0);
    std::vector<bool> covered(samples.size(), false);
    std::vector<std::uint32_t> seen;
    for (View view : views) {
      must(world.seen_points(view, samples, seen));
      for (const Index sample : seen) covered[sample] = true;
      view.range *= 0.97;  // Within the chords.
      must(world.seen_points(view, centroids, seen));
      EXPECT_TRUE(seen.empty()) << seed;
    }
    EXPECT_NEAR(mesh.covered_area() / mesh.floor_area(),
                static_cast<double>(std::count(covered.begin(), covered.end(), true)) / 3000, 0.035)
        << seed;
  }
}

/// A quarter of a bare room is seen at 10 s and half at 20 s. When is the whole taken to have been seen, after a reset
/// at 30 s?
double seen_at_after_reset(Inheritance inheritance, bool keep_staleness) {
  const World world = must(bake(room()));
  const WorldData& data = *world.data();
  VisMesh mesh(*data.floor, *data.sight,
               {.coverage_threshold = 0.7, .inheritance = inheritance, .keep_staleness = keep_staleness}, 20);
  const Place middle = place_eye(data, {5, 5, 0}, {});
  mesh.cover(middle, Cone::of(45, 90, 20), 10);
  mesh.reset_if_covered(15);
  EXPECT_NEAR(mesh.covered_area(), 25, 1e-3);
  mesh.cover(middle, Cone::of(-90, 179.99, 20), 20);
  mesh.reset_if_covered(30);
  const auto pieces = pieces_of(mesh);
  EXPECT_EQ(pieces.size(), 1);
  EXPECT_NEAR(pieces.at(0).area, 100, 1e-9);
  return pieces.at(0).seen_at;
}

TEST(VisMesh, InheritsStalenessInEachOfThreeWays) {  // The unseen quarter dates from -1 s.
  EXPECT_EQ(seen_at_after_reset(Inheritance::largest_overlap, false), 30);
  EXPECT_EQ(seen_at_after_reset(Inheritance::stalest, false), -1);
  EXPECT_NEAR(seen_at_after_reset(Inheritance::average, false), 0.75 * 30 - 0.25, 0.01);
}

TEST(VisMesh, CanKeepStalenessAcrossAReset) {
  EXPECT_EQ(seen_at_after_reset(Inheritance::largest_overlap, true), 20);
  EXPECT_EQ(seen_at_after_reset(Inheritance::stalest, true), -1);
  EXPECT_NEAR(seen_at_after_reset(Inheritance::average, true), 0.25 * 10 + 0.5 * 20 - 0.25, 0.01);
}

}  // namespace
}  // namespace skulk::testing
