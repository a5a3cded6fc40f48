#pragma once

#include "bake/bytes/shared_bytes.h"
#include "bake/tiles/tiling.h"

namespace skulk {

/// Transfers a world's meshes and tiles, each sheet and mesh once. What is read has its numbers in range and its
/// triangles joined as they should be, or else the read is bad.
class FloorBytes {
 public:
  FloorBytes(Archive& archive, Index surfaces) : archive_(archive), surfaces_(surfaces) {}

  void transfer(std::shared_ptr<const Mesh>& mesh);
  void transfer(Tiling& tiling, Index layers);

 private:
  void transfer(std::shared_ptr<const Sheet>& sheet);
  void transfer(Patch& patch);

  Archive& archive_;
  Index surfaces_;
  SharedBytes<Mesh> meshes_;
  SharedBytes<Sheet> sheets_;
  SharedBytes<Patches> layers_;
};

}  // namespace skulk
