#include "analysis/compare/up_evidence.h"

#include <cmath>
#include <numbers>

namespace skulk {

void UpEvidence::add_place(Vec3 position) {
  y_.used = y_.used || position.y != 0;
  z_.used = z_.used || position.z != 0;
}

void UpEvidence::add_step(Vec3 step, double heading) {
  const double turned = std::sin(heading * std::numbers::pi / 180);
  y_.travel += std::abs(step.y);
  z_.travel += std::abs(step.z);
  y_.faced += step.y * turned;
  z_.faced += step.z * turned;
}

std::optional<UpChoice> UpEvidence::choice() const {
  constexpr double clear_lead = 0.1;  // Of all travel. Those who always face their way give 0.8.
  constexpr double clear_ratio = 1.5;
  if (y_.used != z_.used) return y_.used ? UpChoice{Up::z, "every z is 0"} : UpChoice{Up::y, "every y is 0"};
  const double lead = std::abs(y_.faced) - std::abs(z_.faced);
  if (std::abs(lead) > clear_lead * (y_.travel + z_.travel))
    return lead > 0 ? UpChoice{Up::z, "headings follow movement in x and y"}
                    : UpChoice{Up::y, "headings follow movement in x and z"};
  if (y_.travel > clear_ratio * z_.travel) return UpChoice{Up::z, "agents move less in z than in y"};
  if (z_.travel > clear_ratio * y_.travel) return UpChoice{Up::y, "agents move less in y than in z"};
  return std::nullopt;
}

}  // namespace skulk
