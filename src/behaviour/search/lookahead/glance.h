#pragma once

#include "behaviour/search/lookahead/whereabouts.h"

namespace skulk {

/// Turns a searcher's head, or the whole of one who stands, to where most belief rests nearby. With little to choose,
/// it looks where it is going.
void glance_at_belief(const Beat& beat, SearchHaunts& haunts, const Whereabouts& whereabouts, Guard& guard);

/// Makes a follower who has the intruder in the open look a little ahead of it, so as not to be outturned.
void lead_with_eyes(Guard& guard, const Lead& lead);

}  // namespace skulk
