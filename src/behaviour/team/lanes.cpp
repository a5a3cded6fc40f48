#include "behaviour/team/lanes.h"

#include <algorithm>
#include <utility>

#include "behaviour/beat.h"

namespace skulk {

Lanes::Lanes(Beat& first) : first_(first) {}
Lanes::~Lanes() = default;

void Lanes::use(TaskHook hook, Index count) {
  if (!hook) count = 1;
  while (others_.size() + 1 < count) others_.push_back(std::make_unique<Beat>(first_, Ways::Sharing{}));
  hook_ = std::move(hook);
  count_ = count;
  reserve(unsorted_.capacity());
}

void Lanes::reserve(std::size_t events) {
  unsorted_.reserve(events);
  order_.reserve(events);
  for (const auto& other : others_) other->events.reserve(events);
}

std::size_t Lanes::reported() const { return first_.events.size(); }

void Lanes::gather_events(std::size_t before) {
  std::vector<Event>& events = first_.events;
  for (Index lane = 1; lane < count_; ++lane) {
    std::vector<Event>& own = (*this)[lane].events;
    events.insert(events.end(), own.begin(), own.end());
    own.clear();
  }
  const auto fresh = std::span(events).subspan(before);
  const auto earlier = [](const Event& first, const Event& second) { return first.agent.slot < second.agent.slot; };
  if (std::is_sorted(fresh.begin(), fresh.end(), earlier)) return;
  // A stable sort would allocate.
  unsorted_.assign(fresh.begin(), fresh.end());
  order_.clear();
  for (Index place = 0; place < fresh.size(); ++place) order_.emplace_back(fresh[place].agent.slot, place);
  std::sort(order_.begin(), order_.end());
  for (Index place = 0; place < fresh.size(); ++place) fresh[place] = unsorted_[order_[place].second];
}

}  // namespace skulk
