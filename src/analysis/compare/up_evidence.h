#pragma once

#include <optional>
#include <string_view>

#include "skulk/level.h"

namespace skulk {

struct UpChoice {
  Up up = Up::z;
  std::string_view reason;
};

/// A trace does not say whether y or z is up, but how its agents move does.
class UpEvidence {
 public:
  void add_place(Vec3 position);
  /// Of a step that was walked, with the heading in degrees.
  void add_step(Vec3 step, double heading);
  /// Nothing if it is not clear.
  std::optional<UpChoice> choice() const;

 private:
  struct Along {
    double travel = 0;  // Metres.
    double faced = 0;   // The same, signed, and weighed by how far the heading is turned from x.
    bool used = false;  // Some position is not 0.
  };

  Along y_;
  Along z_;
};

}  // namespace skulk
