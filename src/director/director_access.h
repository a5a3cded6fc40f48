#pragma once

#include "director/director_data.h"

namespace skulk {

/// The way into a director for recordings and drawings.
struct DirectorAccess {
  using Data = Director::Data;

  static Data& data(const Director& director) { return *director.data_; }
};

}  // namespace skulk
