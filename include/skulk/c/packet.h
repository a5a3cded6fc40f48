// Kinds of mind: what each weighs, and what it can choose.
#pragma once

#include "skulk/c/base.h"

// NOLINTBEGIN(modernize-*): this is C.
/// A kind of mind: a designer's packet, combined with those that it names. Shared. It is checked against a vocabulary
/// when a mind is made from it.
typedef struct skulk_packet_handle* skulk_packet;

/// With m the slope, k the shape, b the rise and c the shift. Input and output are both clamped to 0 to 1.
typedef int32_t skulk_curve;
enum {
  SKULK_CURVE_LINEAR = 0,      ///< m (x - c) + b
  SKULK_CURVE_POLYNOMIAL = 1,  ///< m (x - c)^k + b
  SKULK_CURVE_LOGIT = 2,       ///< (log to the base k of (x / (1 - x)) + 10 b) m / 10
  SKULK_CURVE_SINE = 3,        ///< sin(2 pi m (x - c)) k / 2 + b + 0.5
  SKULK_CURVE_BOOLEAN = 4,     ///< 1 above the threshold, and else 0; or with `above` false, the reverse.
};

/// One thing to weigh: a concern, mapped from `from` and `to` onto 0 and 1, and put through a curve.
typedef struct skulk_axis {
  uint32_t size;
  skulk_curve curve;
  const char* name;
  const char* concern;  ///< Or the name of a trait.
  double from;
  double to;  ///< It may be less than `from`, but not the same.
  double slope;
  double shape;
  double rise;
  double shift;
  double threshold;
  skulk_bool above;
  uint32_t reserved;
} skulk_axis;
SKULK_API skulk_status skulk_axis_init(skulk_axis* def, uint32_t def_size);

/// Something that a mind can choose. Its score for a target is the product of its axes, made up for their number, times
/// its rank.
typedef struct skulk_mind_action {
  uint32_t size;
  uint32_t reserved;
  const char* name;
  const char* channel;      ///< With none, the host's first.
  const char* behaviour;    ///< What the host is to do. With none, the action's name.
  const char* target;       ///< A kind of target; it is scored for each. With none, it is scored once.
  const char* const* axes;  ///< At most 64. With none, it scores its rank.
  uint32_t axes_count;
  skulk_bool urgent;  ///< It need only beat the plain score of another action that is under way.
  double rank;        ///< 0 to 1e6.
  double commitment;  ///< 0 to 100. Once it is chosen, the options with its target score this share more.
  double hold;        ///< Seconds, 0 to 1e9, for which it gives way only to what is urgent, or if it scores 0.
  double cooldown;    ///< Seconds, 0 to 1e9, after it ends before it can be chosen again.
  double skill;       ///< 0 to 1. A mind with less does not have it in its repertoire.
} skulk_mind_action;
SKULK_API skulk_status skulk_mind_action_init(skulk_mind_action* def, uint32_t def_size);

/// A constant of a personality. An axis can read the number as a concern; the word is for the host.
typedef struct skulk_trait {
  uint32_t size;
  uint32_t reserved;
  const char* name;
  double number;
  const char* word;
} skulk_trait;
SKULK_API skulk_status skulk_trait_init(skulk_trait* def, uint32_t def_size);

typedef struct skulk_packet_def {
  uint32_t size;
  uint32_t reserved;
  const char* name;
  const skulk_axis* axes;
  uint32_t axes_count;
  uint32_t axes_size;
  const skulk_mind_action* actions;
  uint32_t actions_count;
  uint32_t actions_size;
  const skulk_trait* traits;
  uint32_t traits_count;
  uint32_t traits_size;
  double spread;  ///< 0 to 1. It draws, weighted by score, among the options within this share of the best.
} skulk_packet_def;
SKULK_API skulk_status skulk_packet_def_init(skulk_packet_def* def, uint32_t def_size);

/// From JSON in memory. It opens no file, so it can name only packets that are built in.
SKULK_API skulk_status skulk_packet_parse(const uint8_t* data, uint32_t data_count, skulk_packet* packet);
/// From a file; or with "skulk:NAME", such as "skulk:guard" or "skulk:bot", one that is built in.
SKULK_API skulk_status skulk_packet_load(const char* path, skulk_packet* packet);
/// From plain data, as a game's own editor might give it.
SKULK_API skulk_status skulk_packet_create(const skulk_packet_def* def, skulk_packet* packet);
SKULK_API skulk_status skulk_packet_destroy(skulk_packet packet);
/// All that it holds. What this points to lasts until the packet is destroyed.
SKULK_API skulk_status skulk_packet_get(skulk_packet packet, skulk_packet_def* def, uint32_t def_size);
// NOLINTEND(modernize-*)
