#pragma once

#include "director/sneaker/sneaker_data.h"

namespace skulk {

/// The way into a sneaker for drawings, games and the studio.
struct SneakerAccess {
  using Data = Sneaker::Data;

  static Data& data(const Sneaker& sneaker) { return *sneaker.data_; }
  /// As `Sneaker::restore`, but it shares the tables of `like` if they serve, as `Sneaker::another` does. That may be
  /// null, or in another world.
  static Result<Sneaker> restore(const World& world, std::span<const std::byte> snapshot, const Sneaker* like);
};

}  // namespace skulk
