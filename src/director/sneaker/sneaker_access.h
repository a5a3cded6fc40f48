#pragma once

#include "director/sneaker/sneaker_data.h"

namespace skulk {

/// The way into a sneaker for drawings and the studio.
struct SneakerAccess {
  using Data = Sneaker::Data;

  static Data& data(const Sneaker& sneaker) { return *sneaker.data_; }
};

}  // namespace skulk
