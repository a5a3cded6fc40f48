#pragma once

#include <vector>

#include "world/eye.h"
#include "world/point_sites.h"
#include "world/seen_kernel.h"

namespace skulk {

/// The first triangles and blocks that a look read.
struct GazeTrail {
  std::uint8_t triangle_count = 0;
  std::uint8_t block_count = 0;
  std::array<Index, 24> triangles{};
  std::array<Index, 7> blocks{};

  void add_triangle(Index triangle) {
    if (triangle_count < triangles.size()) triangles[triangle_count++] = triangle;
  }
  void add_block(Index block) {
    if (block_count < blocks.size()) blocks[block_count++] = block;
  }
};

/// One view at a time, made ready to be tested against many sites: by the shadows of walls on a flat level, and by a
/// ray to each site in 3D. It agrees with `sees_floor`.
class Gaze {
 public:
  explicit Gaze(const WorldData& world);
  /// For a flat level. `baseline` keeps to the instructions that every processor has. The results are the same.
  explicit Gaze(const Mesh& sight, bool baseline = false) : Gaze(&sight, baseline) {}

  /// The eye must be open.
  void aim(const Eye& eye, const Cone& cone);
  /// From a place of a flat level's sight mesh.
  void aim(Place eye, const Cone& cone, const Doorways* doors = nullptr);

  /// Calls `visit(block, mask)` for each block with a site in view.
  template <typename Visit>
  void each_seen(const PointSites& sites, const Visit& visit) const {
    sites.buckets.within(box_.grown(sites.block_reach), [&](Index number) {
      const SiteBlock& block = sites.blocks[number];
      if (!sites.boxes[number].overlaps(box_) || (sight_ != nullptr && block.centre.z != eye_.z)) return;
      if (trail_ != nullptr) trail_->add_block(number);
      SiteMask seen = test(view_, block, offset_of(block));
      if (sight_ == nullptr) seen = in_sight(sites, number, seen);
      if (seen != 0) visit(number, seen);
    });
  }

  /// Empties a trail, and notes in it what looks read from now on. Null stops that.
  void leave_trail(GazeTrail* trail) {
    trail_ = trail;
    if (trail != nullptr) trail->triangle_count = trail->block_count = 0;
  }
  // Hints that a look like that one is coming. The second reads what the first has fetched.
  void fetch_triangles(const GazeTrail& trail) const;
  void fetch_points(const GazeTrail& trail, const PointSites& sites) const;

  /// Metres from the eye to a block's centre.
  using Offset = std::array<float, 2>;
  Offset offset_of(const SiteBlock& block) const {
    return {static_cast<float>(block.centre.x - eye_.x), static_cast<float>(block.centre.y - eye_.y)};
  }
  /// The sites of a block that are in a cone from an eye, whatever walls are in the way. It need not be aimed.
  SiteMask within(const Cone& cone, const SiteBlock& block, Offset offset) const {
    return test(kernel_view(cone), block, offset);
  }

 private:
  Gaze(const Mesh* sight, bool baseline);
  void set_view(Vec3 eye, const Cone& cone);
  /// Those of a block's sites that are within range and that a ray reaches.
  SiteMask in_sight(const PointSites& sites, Index block, SiteMask in_cone) const;

  static KernelView kernel_view(const Cone& cone) {
    const auto single = [](double number) { return static_cast<float>(number); };
    return {single(cone.facing.x),
            single(cone.facing.y),
            single(cone.half.x),
            single(cone.half.y),
            single(squared(cone.range)),
            nullptr,
            0};
  }
  SiteMask test(const KernelView& view, const SiteBlock& block, Offset offset) const {
    return test_(view, {block.x.data(), block.y.data(), block.present, offset[0], offset[1]});
  }

  const Mesh* sight_;  // Null when it casts rays.
  const WorldData* world_ = nullptr;
  double sighting_height_ = 0;
  Eye ray_eye_;  // Only when it casts rays.
  std::uint64_t (*test_)(const KernelView&, const KernelBlock&) = test_block_baseline;
  Vec3 eye_;  // The floor under it.
  Box box_;
  KernelView view_{};
  GazeTrail* trail_ = nullptr;
  std::vector<Shadow> shadows_;
  std::vector<Beam> pending_;
};

}  // namespace skulk
