#pragma once

#include <string>
#include <vector>

namespace skulk {

/// What a body can do besides walking.
struct Abilities {
  bool crouch = false;
  bool jump = false;
  bool crawl = false;  ///< On walls and ceilings.
  bool push = false;   ///< Obstacles that are pushable.
  /// Abilities of your own, such as "swim". A surface or link that names one is only for bodies that list it.
  std::vector<std::string> named{};
  friend bool operator==(const Abilities&, const Abilities&) = default;
};

enum class Stance { standing, crouching };

/// An upright capsule that moves and looks. What is no higher than `step_height` it steps over.
struct Body {
  double radius = 0.15;    ///< Metres, 0 to 100.
  double speed = 2.4;      ///< Metres a second, 0.01 to 1000.
  double turn_rate = 180;  ///< Degrees a second, 1 to 100,000.
  double head_turn = 60;   ///< Degrees that it may look aside from the way it walks, 5 to 180.
  double view_angle = 90;  ///< Degrees from one edge of the view cone to the other, 10 to 360.
  double view_range = 6;   ///< Metres, 0.1 to 10,000.

  double height = 1.8;        ///< Metres when standing, 0.01 to 1000.
  double crouch_share = 0.5;  ///< Of its height that is left when it crouches, 0.1 to 1.
  double eye_share = 0.9;     ///< How far up the body its eyes are, in either stance, 0.1 to 1.
  double step_height = 0.4;   ///< Metres, 0 to 100.
  double slope = 45;          ///< Degrees of the steepest floor that it walks, 0 to 85.
  double jump_gap = 3;        ///< Metres across, 0 to 100.
  double jump_height = 1;     ///< Metres up onto a ledge, 0 to 100.
  double jump_drop = 4;       ///< Metres down, 0 to 1000.
  Abilities can{};

  /// Metres from the feet to the top of the head, and to the eyes.
  double top(Stance stance) const { return stance == Stance::crouching ? height * crouch_share : height; }
  double eye_height(Stance stance) const { return top(stance) * eye_share; }
  friend bool operator==(const Body&, const Body&) = default;
};

}  // namespace skulk
