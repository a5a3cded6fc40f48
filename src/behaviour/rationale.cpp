#include "behaviour/rationale.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/vectors.h"

namespace skulk {

void Shortlist::fill(std::span<const Contender> all, Index chosen, double apart,
                     const std::function<void(Index, Contender&)>& describe) {
  weighed = all.size();
  std::vector<Index> order(all.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](Index first, Index second) {
    return std::pair(first == chosen, all[first].score) > std::pair(second == chosen, all[second].score);
  });
  for (const Index number : order) {
    if (best.size() == most_contenders) return;
    const auto beside = [&](const Contender& other) { return distance(other.position, all[number].position) < apart; };
    if (std::any_of(best.begin(), best.end(), beside)) continue;
    best.push_back(all[number]);
    best.back().chosen = number == chosen;
    describe(number, best.back());
  }
}

Shortlist& Rationale::add(double now, std::string_view subject, bool in_hunt) {
  const bool earlier = std::exchange(time, now) != now;
  if (std::exchange(hunting, in_hunt) != in_hunt || earlier) choices.clear();
  std::erase_if(choices, [&](const Shortlist& choice) { return choice.subject == subject; });
  return choices.emplace_back(Shortlist{subject});
}

}  // namespace skulk
