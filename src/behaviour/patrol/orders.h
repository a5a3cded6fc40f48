#pragma once

#include "behaviour/patrol/beat.h"

// How designers overrule the automation.
namespace skulk {

/// Replaces a guard's orders and drops its plan. On an error the guard is left as it was.
Result<void> give_orders(const Beat& beat, const PointSites* sites, Guard& guard, const Orders& orders);

/// `sites` are the method's, and may be null.
ZoneSites lay_zone(const Beat& beat, const PointSites* sites, const Zone& zone);

/// Methods plan only so far, and never through what is outside the zone. So now and then, a guard whose zone is
/// several regions is sent to a far part of it.
void tour_zone(Beat& beat, Guard& guard);

/// Keeps a guard that has stops on its post or route.
void follow_stops(Beat& beat, Guard& guard);

}  // namespace skulk
