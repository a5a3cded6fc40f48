#include "world/bodies.h"

#include "core/failure.h"
#include "world/world_data.h"

namespace skulk {

Result<void> check_body(const Body& body, const std::string& name) {
  const auto checked = check_limits({
      {"radius", body.radius, 0, largest_radius},
      {"speed", body.speed, 0.01, 1000},
      {"turn_rate", body.turn_rate, 1, 100'000},
      {"head_turn", body.head_turn, 5, 180},
      {"view_angle", body.view_angle, 10, 360},
      {"view_range", body.view_range, 0.1, 10'000},
      {"height", body.height, 0.01, 1000},
      {"crouch_share", body.crouch_share, 0.1, 1},
      {"eye_share", body.eye_share, 0.1, 1},
      {"step_height", body.step_height, 0, 100},
      {"slope", body.slope, 0, 85},
      {"jump_gap", body.jump_gap, 0, 100},
      {"jump_height", body.jump_height, 0, 100},
      {"jump_drop", body.jump_drop, 0, 1000},
  });
  if (!checked) return failure(name + "." + checked.error().message);
  return {};
}

}  // namespace skulk
