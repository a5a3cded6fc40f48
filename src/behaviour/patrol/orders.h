#pragma once

#include "behaviour/beat.h"

// How designers overrule the automation.
namespace skulk {

/// Replaces a guard's orders and drops its plan. On an error the guard is left as it was. `sites` are the method's,
/// and may be null.
Result<void> give_orders(const Beat& beat, const PointSites* sites, Guard& guard, const Orders& orders);

/// Lays the orders that a guard has on a world that may have changed since they were given. A stop with no floor left
/// moves to the nearest there is, and a zone keeps the regions that remain, or else is everywhere. Gives the first
/// point, in the world's own coordinates, that had to be given up.
std::optional<Vec3> renew_orders(const Beat& beat, const PointSites* sites, Guard& guard);

/// Methods plan only so far, and never through what is outside the zone. So now and then, a guard whose zone is
/// several regions is sent to a far part of it.
void tour_zone(Beat& beat, Guard& guard);

/// Keeps a guard that has stops on its post or route.
void follow_stops(Beat& beat, Guard& guard);

// False if `tour_zone`, or `follow_stops`, would do nothing in this tick. Any thread may ask.
bool may_tour_zone(const Beat& beat, const Guard& guard);
bool may_be_at_stop(const Beat& beat, const Guard& guard);

}  // namespace skulk
