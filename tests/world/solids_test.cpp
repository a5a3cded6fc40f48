#include "world/solids.h"

#include <set>

#include "geometry/facet_tree.h"
#include "support/levels.h"

namespace skulk::testing {
namespace {

Vec3 random_point(Random& random, double reach) {
  return {random.between(-reach, reach), random.between(-reach, reach), random.between(-reach, reach)};
}

Vec3 rounded(Vec3 point) { return {std::round(point.x), std::round(point.y), std::round(point.z)}; }

/// Facets of every size. On whole metres they share corners and planes, and some have no area.
struct Soup {
  Random random;
  bool whole_metres;
  Vec3 middle;
  Solids solids;
  std::vector<const Facet*> facets;

  explicit Soup(int seed) : random(seed), whole_metres(seed % 2 == 0), middle{seed % 3 == 0 ? 9e3 : 0, 0, 0} {
    for (const int count : {150, 0, seed}) {
      std::vector<Facet> part;
      for (int facet = 0; facet < count; ++facet) {
        const Vec3 corner = point();
        const double size = facet % 20 == 0 ? 10 : 1.5;
        part.push_back({{corner, near(corner, size), near(corner, size)}, 0, static_cast<Blocks>(1 + random.below(3))});
      }
      if (count == 150 && seed % 5 == 0) part.push_back({{Vec3{0, 0, -5e3}, Vec3{1, 0, -5e3}, Vec3{0, 1, -5e3}}});
      solids.add(part);
      for (const Facet& facet : solids.facets(solids.part_count() - 1))
        if ((facet.blocks & blocks_sight) != 0) facets.push_back(&facet);
    }
  }
  Vec3 near(Vec3 centre, double reach) {
    const Vec3 exact = centre + random_point(random, reach);
    return whole_metres ? rounded(exact) : exact;
  }
  Vec3 point() { return near(middle, 6); }
};

TEST(Solids, RaysAgreeWithTryingEveryFacet) {
  int hits = 0;
  for (int seed = 0; seed < 12; ++seed) {
    Soup soup(seed);
    for (int trial = 0; trial < 300; ++trial) {
      const Vec3 from = soup.point();
      const Vec3 to = soup.near(from, trial % 50 == 0 ? 1e10 : 8);
      const Facet* first = nullptr;
      double least = 1;
      for (const Facet* facet : soup.facets) {
        const double share = crossing(*facet, from, to).value_or(2);
        if (share > least || (share == least && first && !comes_before(*facet, *first))) continue;
        least = share;
        first = facet;
      }
      ASSERT_EQ(soup.solids.blocked(from, to, blocks_sight), first != nullptr) << seed << " " << trial;
      ASSERT_EQ(soup.solids.cast(from, to, blocks_sight).value_or(Contact{}).facet, first) << seed << " " << trial;
      hits += first ? 1 : 0;
    }
  }
  EXPECT_THAT(hits, ::testing::AllOf(::testing::Gt(700), ::testing::Lt(2900)));
}

TEST(Solids, NearnessAgreesWithTryingEveryFacet) {
  for (int seed = 0; seed < 12; ++seed) {
    Soup soup(seed);
    for (int trial = 0; trial < 60; ++trial) {
      const Vec3 point = soup.point();
      const Sweep sweep{point, soup.near(point, 2), soup.random.between(0, 0.6), trial % 2 * 1.0};
      Volume volume;
      for (const Vec3 corner : {sweep.from, sweep.to}) volume.add(corner);
      double least = infinity;
      bool touched = false;
      std::set<const Facet*> within;
      for (const Facet* facet : soup.facets) {
        least = std::min(least, distance(nearest_on_facet(*facet, point), point));
        touched = touched || touches(*facet, sweep);
        if (facet->bounds().overlaps(volume)) within.insert(facet);
      }
      EXPECT_EQ(soup.solids.nearest(point, infinity, blocks_sight).value_or(Contact{}).distance, least);
      EXPECT_EQ(soup.solids.nearest(point, 0.77, blocks_sight).has_value(), least <= 0.77);
      EXPECT_EQ(soup.solids.touches(sweep, blocks_sight), touched);
      std::vector<const Facet*> found;
      soup.solids.gather(volume, found);
      std::erase_if(found, [](const Facet* facet) { return (facet->blocks & blocks_sight) == 0; });
      EXPECT_THAT(found, ::testing::UnorderedElementsAreArray(within));
    }
  }
}

TEST(Solids, AnswerAlikeOnEveryInstructionSet) {
  for (int seed = 0; seed < 6; ++seed) {
    Soup soup(seed);
    const FacetTree best({soup.solids.facets(0).begin(), soup.solids.facets(0).end()});
    const FacetTree baseline({best.facets().begin(), best.facets().end()}, true);
    for (int trial = 0; trial < 300; ++trial) {
      const Vec3 from = soup.point();
      const Vec3 to = soup.near(from, 6);
      const auto answers = [&](const FacetTree& tree) {
        BestFacet first{.measure = 1};
        tree.cast(from, to, blocks_sight, first);
        return std::tuple{tree.blocked(from, to, blocks_sight), first.measure,
                          tree.touches({from, to, 0.1, 0.5}, blocks_sight)};
      };
      ASSERT_EQ(answers(best), answers(baseline)) << seed << " " << trial;
    }
  }
}

TEST(Solids, TheFirstOfManySheetsIsMetHoweverCloseTheyLie) {
  Random random(3);
  for (const double gap : {0.0, 1e-9, 1e-6, 1e-4, 1e-2}) {
    std::vector<Facet> sheets;
    for (int sheet = 0; sheet < 40; ++sheet) {
      const double z = (sheet * 17 % 40) * gap;
      sheets.push_back({{Vec3{-30, -30, z}, Vec3{30.0 + sheet, -30, z}, Vec3{0, 30, z}}});
    }
    Solids solids;
    solids.add(sheets);
    for (int trial = 0; trial < 50; ++trial) {
      const Vec3 from = lifted(random_point(random, 4), -5);
      const Vec3 to = lifted(random_point(random, 4), 5);
      double least = 1;
      for (const Facet& sheet : sheets) least = std::min(least, crossing(sheet, from, to).value_or(1));
      ASSERT_EQ(solids.cast(from, to, blocks_sight).value_or(Contact{}).distance, least * distance(from, to)) << gap;
    }
  }
}

TEST(Solids, ASweepTouchesWhatItsSamplesAreNear) {
  Random random(1);
  for (int trial = 0; trial < 400; ++trial) {
    const Vec3 corner = random_point(random, 1);
    const double size = trial % 2 == 0 ? 2 : 0.2;
    const Facet facet{{corner, corner + random_point(random, size), corner + random_point(random, size)}};
    Sweep sweep{random_point(random, 1.5), random_point(random, 1.5), 0, trial % 3 * 1.0};
    double least = infinity;
    for (int along = 0; along <= 30; ++along) {
      for (int up = 0; up <= 15; ++up) {
        const Vec3 point = lifted(between(sweep.from, sweep.to, along / 30.0), sweep.height * up / 15);
        least = std::min(least, distance(nearest_on_facet(facet, point), point));
      }
    }
    sweep.radius = least + 1e-9;
    EXPECT_TRUE(touches(facet, sweep)) << trial;
    sweep.radius = least - 0.15;
    EXPECT_TRUE(sweep.radius < 0 || !touches(facet, sweep)) << trial;
  }
}

TEST(Solids, NoRaySlipsThroughASeam) {
  Random random(2);
  for (int trial = 0; trial < 200; ++trial) {
    const Vec3 middle = random_point(random, trial % 2 == 0 ? 5 : 5000);
    std::array<Vec3, 6> tips{Vec3{3, 0, 0}, {-3, 0, 0}, {0, 3, 0}, {0, -3, 0}, {0, 0, 3}, {0, 0, -3}};
    for (Vec3& tip : tips) tip = middle + tip + random_point(random, 0.5);
    std::vector<Facet> shell;
    shell.reserve(8);
    for (unsigned face = 0; face < 8; ++face)
      shell.push_back({{tips[face % 2], tips[2 + face / 2 % 2], tips[4 + face / 4]}});
    Solids solids;
    solids.add(shell);
    for (const Facet& facet : shell) {
      for (const double share : {0.0, random.share(), 1.0}) {
        const Vec3 eye = middle + random_point(random, 0.3);
        const Vec3 seam = between(facet.corners[trial % 3], facet.corners[(trial + 1) % 3], share);
        ASSERT_TRUE(solids.blocked(eye, between(eye, seam, 2), blocks_sight));
        ASSERT_FALSE(solids.blocked(eye, seam, blocks_sight));
      }
    }
  }
}

TEST(Solids, CopesWithHeapsAndPointsThatAreNotNumbers) {
  std::vector<Facet> heap(500, Facet{{Vec3{0, 0, 0}, Vec3{1, 0, 0}, Vec3{0, 1, 0}}});
  for (double far = 1e-12; heap.size() < 700; far *= 1.25)  // Each cut takes few of these off, so the tree is deep.
    heap.push_back({{Vec3{far, 0, 0}, Vec3{far, far, 0}, Vec3{far, 0, far}}});
  Solids solids;
  solids.add(heap);
  EXPECT_EQ(solids.cast({0.5, 0.25, -2}, {0.5, 0.25, 2}, blocks_sight).value_or(Contact{}).distance, 2);
  std::vector<const Facet*> found;
  solids.gather(Volume{{{0, 0}, {0, 0}}, 0, 0}.grown(infinity), found);
  EXPECT_EQ(found.size(), 700);
  const Vec3 lost{std::nan(""), 0, 0};
  EXPECT_FALSE(solids.blocked(lost, {1, 1, 1}, blocks_sight));
  EXPECT_FALSE(solids.cast({1, 1, 1}, {1, std::nan(""), -1}, blocks_sight));
  EXPECT_FALSE(solids.nearest(lost, 1, blocks_sight));
  EXPECT_FALSE(solids.nearest({1, std::nan(""), 0}, 1, blocks_sight));
}

}  // namespace
}  // namespace skulk::testing
