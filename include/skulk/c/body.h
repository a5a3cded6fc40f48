// Bodies.
#pragma once

#include "skulk/c/base.h"

// NOLINTBEGIN(modernize-*): this is C.
typedef int32_t skulk_stance;
enum {
  SKULK_STANCE_STANDING = 0,
  SKULK_STANCE_CROUCHING = 1,
};

/// An upright capsule that moves and looks. What is no higher than `step_height` it steps over.
typedef struct skulk_body {
  uint32_t size;
  uint32_t reserved;
  double radius;        ///< 0 to 100.
  double speed;         ///< Metres a second, 0.01 to 1000.
  double turn_rate;     ///< Degrees a second, 1 to 100,000.
  double head_turn;     ///< That it may look aside from the way it walks, 5 to 180.
  double view_angle;    ///< From one edge of the view cone to the other, 10 to 360.
  double view_range;    ///< 0.1 to 10,000.
  double height;        ///< When standing, 0.01 to 1000.
  double crouch_share;  ///< Of its height that is left when it crouches, 0.1 to 1.
  double eye_share;     ///< How far up the body its eyes are, in either stance, 0.1 to 1.
  double step_height;   ///< 0 to 100.
  double slope;         ///< Of the steepest floor that it walks, 0 to 85.
  double jump_gap;      ///< Across, 0 to 100.
  double jump_height;   ///< Up onto a ledge, 0 to 100.
  double jump_drop;     ///< Down, 0 to 1000.
  skulk_bool can_crouch;
  skulk_bool can_jump;
  skulk_bool can_crawl;  ///< On walls and ceilings.
  skulk_bool can_push;   ///< Obstacles that are pushable.
  /// Abilities of your own, such as "swim". A surface or link that names one is only for bodies that list it.
  const char* const* abilities;
  uint32_t abilities_count;
  uint32_t reserved_2;
} skulk_body;
SKULK_API skulk_status skulk_body_init(skulk_body* def, uint32_t def_size);
// NOLINTEND(modernize-*)
