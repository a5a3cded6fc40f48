#include "behaviour/sneak/lookahead/timetable.h"

#include <algorithm>

namespace skulk {
namespace {

constexpr float unreached = 1e30F;
constexpr float stride_cost = 0.00005F;  // So that it keeps still when nothing else decides.
constexpr Index steps_after = 10;        // For which the rent goes on when the plan has ended.
constexpr double noted_scale = -100;     // From a cost to a score: hundredths of being seen for sure.
using ConeWeights = float __attribute__((vector_size(16)));
using ConeCounts = std::int32_t __attribute__((vector_size(16)));

/// From 0 to 1: the share of the futures, by the cones' weights.
float gravity(Peril peril, ConeWeights weights) {
  const ConeWeights parts =
      __builtin_convertvector(__builtin_convertvector(count_futures(peril), ConeCounts), ConeWeights) * weights;
  return (parts[0] + parts[1]) + (parts[2] + parts[3]);
}

}  // namespace

Timetable::Timetable(const SneakMap& map, const Environs& environs) : environs_(environs) {
  const std::size_t most = std::min(map.size(), Environs::most_perches);
  rents.resize(most);
  homes.resize(most);
  first_costs.resize(most);
  perils_.resize((most + 1) * (most_steps + 1));
  costs_.resize(perils_.size());
  befores_.resize(perils_.size());
  spans_.resize(perils_.size());
}

void Timetable::begin(Index last) {
  last_ = last;
  end_ = {unreached, 0, 0};
}

Index Timetable::wipe(Index step) {
  std::fill_n(perils_.data() + row(step), environs_.size(), Peril{});
  std::fill_n(costs_.data() + row(step), environs_.size(), unreached);
  return environs_.size() / 8;
}

void Timetable::copy_back(Index step) { std::copy_n(seen_at(step), environs_.size(), seen_at(step - 1)); }

Index Timetable::work_back(Index step) {
  if (step == last_) return 0;
  const Index count = environs_.within(step);
  Peril* const now = perils_.data() + row(step);
  const Peril* const next = perils_.data() + row(step + 1);
  auto transit = environs_.transits.begin();
  for (Index perch = 0; perch < count; ++perch) {
    Peril trapped = next[perch];
    for (const Perch other : environs_.strides[perch]) trapped &= next[other];
    for (; transit != environs_.transits.end() && transit->from == perch; ++transit)
      trapped &= perils_[row(std::min(step + transit->steps, last_)) + transit->to];
    if (homes[perch] == 0) now[perch] |= trapped;
  }
  return count / 2;
}

float Timetable::tail_cost(Index step, Index perch) const {
  return static_cast<float>(last_ - step + steps_after) * (rents[perch] - stride_cost);
}

Index Timetable::search(Index step, float weight) {
  constexpr float lingering = 0.03F;  // Of a loss, for each step that it lasts; so even a lost cause has a way out.
  const ConeWeights weights = ConeWeights{0.67F, 0.17F, 0.12F, 0.04F} * (weight / future_count);
  const Index count = environs_.within(step);
  const std::size_t now = row(step);
  if (step == 0) {
    costs_[0] = 0;
    perils_[0] = Peril{};  // It is there already.
    return 1;
  }
  const std::size_t then = row(step - 1);
  const float* const before = costs_.data() + then;
  for (Index perch = 0; perch < count; ++perch) {
    float least = before[perch] - stride_cost;
    auto best = static_cast<Perch>(perch);
    for (const Perch other : environs_.strides[perch]) {
      best = before[other] < least ? other : best;
      least = std::min(least, before[other]);
    }
    costs_[now + perch] = least + (step == 1 ? first_costs[perch] : 0);
    befores_[now + perch] = best;
    spans_[now + perch] = 1;
  }
  for (const auto& [from, to, steps] : environs_.transits) {
    if (steps > step) continue;
    const float cost = costs_[row(step - steps) + from] + static_cast<float>(steps - 1) * (rents[from] - stride_cost);
    if (cost >= costs_[now + to]) continue;
    costs_[now + to] = cost;
    befores_[now + to] = from;
    spans_[now + to] = static_cast<std::uint8_t>(steps);
  }
  for (Index perch = 0; perch < count; ++perch) {
    float& cost = costs_[now + perch];
    const Peril doomed = perils_[now + perch];
    const Peril lost = perils_[row(step - spans_[now + perch]) + befores_[now + perch]];
    perils_[now + perch] = doomed | lost;
    cost += rents[perch];
    if (any_future(doomed)) cost += gravity(doomed & ~lost, weights) + lingering * gravity(doomed, weights);
    if (homes[perch] == 0 && step < last_) continue;
    const float whole = cost + tail_cost(step, perch);
    if (whole < end_.cost) end_ = {whole, step, static_cast<Perch>(perch)};
  }
  return count * 3 / 2;
}

Prognosis Timetable::trace(std::vector<Index>& nodes) const {
  nodes.assign(end_.step + 1, environs_.nodes[0]);
  Perch perch = end_.perch;
  for (Index step = end_.step; step > 0;) {
    const std::size_t state = row(step) + perch;
    for (Index span = 0; span < spans_[state]; ++span) nodes[step--] = environs_.nodes[perch];
    perch = befores_[state];
  }
  const Index soon = std::min(end_.step, last_ / 3);
  const Peril lost = count_futures(perils_[row(soon) + environs_.perch_of(nodes[soon])]);
  return {static_cast<float>(lost[0]) / future_count, static_cast<float>(lost[cone_count - 1]) / future_count};
}

void Timetable::add_terms(End end, std::span<const Vec3> positions, Contender& contender) const {
  double rent = tail_cost(end.step, end.perch);
  Perch perch = end.perch;
  for (Index step = end.step; step > 0;) {
    const std::size_t state = row(step) + perch;
    const Perch before = befores_[state];
    const int waits = before == perch ? 1 : spans_[state] - 1;
    rent += rents[perch] + (spans_[state] - 1.0) * rents[before] - waits * double{stride_cost};
    if (step == 1) rent += first_costs[perch];
    contender.way.push_back(positions[environs_.nodes[perch]]);
    step -= spans_[state];
    perch = before;
  }
  std::reverse(contender.way.begin(), contender.way.end());
  const double seen = count_futures(perils_[row(end.step) + end.perch])[0];
  contender.terms = {{"progress", noted_scale * rent},
                     {"danger", noted_scale * (end.cost - rent), 100 * seen / future_count, "%"}};
}

void Timetable::explain(std::span<const Vec3> positions, double apart, Shortlist& noted) const {
  std::vector<End> ends;
  std::vector<Contender> all;
  Index winner = no_index;
  for (Index step = 1; step <= last_; ++step) {
    for (Index perch = 0; perch < environs_.within(step); ++perch) {
      const float cost = costs_[row(step) + perch];
      if ((homes[perch] == 0 && step < last_) || cost > unreached / 2) continue;
      if (step == end_.step && perch == end_.perch) winner = count_of(all);
      ends.push_back({cost + tail_cost(step, perch), step, static_cast<Perch>(perch)});
      all.push_back({positions[environs_.nodes[perch]], noted_scale * ends.back().cost});
    }
  }
  noted.fill(all, winner, apart, [&](Index number, Contender& one) { add_terms(ends[number], positions, one); });
}

}  // namespace skulk
