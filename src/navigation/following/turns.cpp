#include "navigation/following/turns.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace skulk {
namespace {

// Seconds that a mover is held up before those who face it give way, before one with no refuge goes first instead,
// and before even those who walk ahead of it give way.
constexpr double short_wait = 0.15;
constexpr double cornered_wait = 1;
constexpr double long_wait = 2;
// A mover that has lost more seconds than this to others no longer backs off merely because it has less far to go.
constexpr double most_courtesy = 10;

/// Whether `other` stands on the next stretch of the walker's way.
bool obstructs(const Crowd& crowd, Index other, Index walker) {
  const double contact = crowd.contact(walker, other);
  const double reach = contact + crowd.mover(walker).speed * foresight / 2;
  const double gap = crowd.approach(walker, other, crowd[other].position, reach).gap;
  return gap < contact && gap < length(crowd.offset(walker, other)) - 1e-6;
}

/// Whether the walker has yet to go by `other`, and will do so within `range` metres.
bool nears(const Crowd& crowd, Index walker, Index other, double range) {
  const double gap = crowd.approach(walker, other, crowd[other].position, claimed_way).gap;
  return gap < range && gap < length(crowd.offset(walker, other)) - 0.01 * crowd.contact(walker, other);
}

}  // namespace

void Turns::reserve(std::size_t count) {
  ties_.reserve(count);
  seniors_.reserve(count);
  order_.reserve(count);
  claims_.reserve(16 * count);
  routes_.reserve(count * RefugeSearch::longest_route);
}

void Turns::recall(const Crowd& crowd) {
  seniors_.resize(crowd.size());
  std::iota(seniors_.begin(), seniors_.end(), 0);
  const auto key = [&](Index index) { return crowd.mover(index).key; };
  std::sort(seniors_.begin(), seniors_.end(), [&](Index a, Index b) { return key(a) < key(b); });
  ties_.assign(crowd.size(), {});
  for (Index index = 0; index < crowd.size(); ++index) {
    const Index wanted = crowd.mover(index).manners->yields_to;
    if (wanted == no_index) continue;
    const auto leader =
        std::partition_point(seniors_.begin(), seniors_.end(), [&](Index other) { return key(other) < wanted; });
    if (leader != seniors_.end() && key(*leader) == wanted)
      ties_[index].next_yielder = std::exchange(ties_[*leader].first_yielder, index);
  }
  const auto seniority = [&](Index index) {
    return std::tuple{crowd.mover(index).way.empty(), crowd.mover(index).manners->since, key(index)};
  };
  std::sort(seniors_.begin(), seniors_.end(), [&](Index a, Index b) { return seniority(a) < seniority(b); });
}

/// Whether the one who was asked to give way should go first instead: it has no refuge, or a much farther one.
bool Turns::takes_precedence(Crowd& crowd, const Claim& claim, std::optional<double> metres) {
  const Mover& mover = crowd.mover(claim.mover);
  const Mover& leader = crowd.mover(claim.leader);
  if (mover.way.empty()) return false;
  Index head = claim.leader;
  while (crowd[head].leader != no_index) head = crowd[head].leader;
  if (metres) {
    const bool fresh = mover.manners->yields_to == no_index && !crowd[claim.leader].yielding;
    if (!fresh || *metres < 4 * crowd.contact(claim.mover, claim.leader) || leader.fixed ||
        crowd.mover(head).manners->lost > most_courtesy)
      return false;
    if (refuges_.find(crowd, claim.leader, claim.mover).value_or(infinity) > *metres / 2) return false;
  } else if (leader.manners->hindered < cornered_wait) {
    return false;
  }
  mover.manners->since = std::min(mover.manners->since, crowd.mover(head).manners->since - 1e-3);
  mover.manners->hindered = short_wait;
  leader.manners->hindered = 0;
  return true;
}

bool Turns::give_way(Crowd& crowd, const Claim& claim, double seconds) {
  const std::optional<double> metres = refuges_.find(crowd, claim.mover, claim.leader);
  const auto route = std::span(routes_).subspan(claim.mover * RefugeSearch::longest_route, refuges_.route().size());
  std::copy(refuges_.route().begin(), refuges_.route().end(), route.begin());
  if (takes_precedence(crowd, claim, metres) || !metres) return false;
  Crowd::Member& member = crowd[claim.mover];
  const Vec2 ahead = route.empty() ? Vec2{} : plan(route.front() - member.position);
  member.way = route;
  member.wanted = unit(ahead) * std::min(crowd.mover(claim.mover).speed, length(ahead) / seconds);
  return true;
}

/// The claims are settled last first: those in its way, then those who walk with it, then those who wait for it.
void Turns::claim_around(const Crowd& crowd, Index leader) {
  const Crowd::Member& member = crowd[leader];
  const double hindered = crowd.mover(leader).manners->hindered;
  for (Index other = ties_[leader].first_yielder; other != no_index; other = ties_[other].next_yielder) {
    // Once it is in its refuge, those who made room for it wait for the same mover as it does.
    const Index awaited = member.yielding && member.way.empty() ? member.leader : leader;
    if (nears(crowd, awaited, other, infinity)) claims_.push_back({other, awaited, true});
  }
  if (member.way.empty()) return;
  const Vec2 course = crowd.course(leader);
  const auto neighbours = crowd.neighbours(leader);
  for (const Index other : neighbours) {
    if (crowd[other].ranked || ties_[other].in_the_way || member.yielding) continue;
    const double contact = crowd.contact(leader, other);
    const double alike = dot(course, crowd.course(other));
    if (crowd.mover(other).manners->yields_to != no_index) {
      // It does not step out between two who come one behind the other.
      if (alike < 0 && nears(crowd, leader, other, 2 * contact)) claims_.push_back({other, leader, true});
    } else if (alike > 0.5 && length(crowd.offset(leader, other)) < 3 * contact) {
      claims_.push_back({other, leader, false});
    }
  }
  for (std::size_t next = neighbours.size(); next-- > 0;) {
    const Index other = neighbours[next];
    const bool yielded = crowd.mover(other).manners->yields_to != no_index;
    const bool presses = hindered >= short_wait || yielded || member.yielding;
    if (crowd[other].ranked || !presses || !obstructs(crowd, other, leader)) continue;
    const bool walks_on = dot(crowd.course(other), crowd.offset(leader, other)) > 0;
    claims_.push_back({other, leader, yielded || !walks_on || hindered >= long_wait});
    ties_[other].in_the_way = true;
  }
}

void Turns::rank(Crowd& crowd, Claim claim, double seconds) {
  Crowd::Member& member = crowd[claim.mover];
  if (member.ranked) return;
  member.yielding = claim.yields && !crowd.mover(claim.mover).fixed && give_way(crowd, claim, seconds);
  member.leader = claim.leader;
  member.ranked = true;
  order_.push_back(claim.mover);
  claim_around(crowd, claim.mover);
}

void Turns::settle(Crowd& crowd, double seconds) {
  recall(crowd);
  routes_.resize(crowd.size() * RefugeSearch::longest_route);
  order_.clear();
  for (const Index senior : seniors_) {
    for (claims_.push_back({senior}); !claims_.empty();) {
      const Claim claim = claims_.back();
      claims_.pop_back();
      rank(crowd, claim, seconds);
    }
  }
  for (Index index = 0; index < crowd.size(); ++index) {
    Manners& manners = *crowd.mover(index).manners;
    manners.yields_to = crowd[index].yielding ? crowd.mover(crowd[index].leader).key : no_index;
    if (crowd[index].yielding) manners.lost += seconds;
  }
}

}  // namespace skulk
