#include "behaviour/sneak/lookahead/timetable.h"

#include <algorithm>
#include <bit>

namespace skulk {
namespace {

constexpr float unreached = 1e30F;
constexpr int sector_count = 32;
constexpr int sector_points = compass_points / sector_count;

bool any(Peril peril) { return (peril[0] | peril[1] | peril[2] | peril[3]) != 0; }

Peril count_bits(Peril bits) {
  bits -= (bits >> 1U) & 0x55555555U;
  bits = (bits & 0x33333333U) + ((bits >> 2U) & 0x33333333U);
  bits = (bits + (bits >> 4U)) & 0x0F0F0F0FU;
  bits += bits >> 8U;
  return (bits + (bits >> 16U)) & 0xFFU;
}

/// From 0 to 1: the share of the futures, with most weight on the guard's own cone.
float gravity(Peril peril) {
  const Peril counts = count_bits(peril);
  const unsigned w0 = 60, w1 = 25, w2 = 10, w3 = 5;
  return static_cast<float>(counts[0] * w0 + counts[1] * w1 + counts[2] * w2 + counts[3] * w3) * (0.01F / future_count);
}

/// By sectors aside from the heading: which cones take it in.
using ConeShape = std::array<Peril, sector_count>;

ConeShape shape_of(int half_view) {
  const std::array<int, cone_count> halves{half_view + points_of(10), half_view + points_of(40),
                                           half_view + points_of(40), compass_points};
  ConeShape shape{};
  for (int sector = 0; sector < sector_count; ++sector)
    for (int cone = 0; cone < cone_count; ++cone)
      shape[sector][cone] = std::min(sector, sector_count - sector) * sector_points <= halves[cone] ? ~0U : 0;
  return shape;
}

}  // namespace

Timetable::Timetable(const SneakMap& map, const Environs& environs) : map_(map), environs_(environs) {
  const std::size_t most = std::min(map.size(), Environs::most_perches);
  shown.resize(most);
  rents.resize(most);
  homes.resize(most);
  first_costs.resize(most);
  perils_.resize(most * (most_steps + 1));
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

Index Timetable::mark(Index step, const std::array<Future, future_count>& futures, const Eyesight& eyesight,
                      std::span<const Gate> gates) {
  const Index count = environs_.within(step);
  const Stepstone& start = map_.stones[environs_.nodes[0]];
  const auto spread = static_cast<float>(1.45 * map_.spacing() * step + map_.sight_range);
  Peril* const perils = perils_.data() + row(step);
  const ConeShape shape = shape_of(eyesight.half_view);
  const ConeShape side_shape = eyesight.side_reach > 0 ? shape_of(eyesight.half_side) : shape;
  Index work = future_count;
  std::uint32_t left = ~0U;
  while (left != 0) {
    const Index node = futures[static_cast<Index>(std::countr_zero(left))].node;
    std::uint32_t here = 0;
    for (Index future = 0; future < future_count; ++future) here |= futures[future].node == node ? 1U << future : 0;
    left &= ~here;
    const float across = map_.stones[node].x - start.x;
    const float along = map_.stones[node].y - start.y;
    if (environs_.transits.empty() && across * across + along * along > spread * spread) continue;

    const auto lines = map_.sightlines[node];
    // It can see into the environs only from within it, or from near its edge.
    if (environs_.perch_of(node) == Environs::no_perch) {
      bool near = false;
      for (std::size_t line = lines.size(); line > lines.size() * 2 / 3 && !near;
           line -= std::min<std::size_t>(line, 2))
        near = environs_.perch_of(lines[line - 1].node) < count;
      work += 2;
      if (!near) continue;
    }
    std::array<Peril, sector_count> far{};
    std::array<Peril, sector_count> side{};
    for (std::uint32_t rest = here; rest != 0;) {
      const auto sector_of = [&](Index future) {
        return static_cast<Compass>(futures[future].heading + sector_points / 2) / sector_points;
      };
      const int facing = sector_of(static_cast<Index>(std::countr_zero(rest)));
      std::uint32_t alike = 0;
      each_slot(rest, [&](Index future) { alike |= sector_of(future) == facing ? 1U << future : 0; });
      rest &= ~alike;
      for (int sector = 0; sector < sector_count; ++sector)
        far[(sector + facing) % sector_count] |= shape[sector] & alike;
      if (eyesight.side_reach > 0)
        for (int sector = 0; sector < sector_count; ++sector)
          side[(sector + facing) % sector_count] |= side_shape[sector] & alike;
      work += 3;
    }
    for (const Sightline& line : lines) {
      const Perch perch = environs_.perch_of(line.node);
      if (perch >= count || line.distance > std::min<int>(shown[perch], eyesight.reach)) continue;
      if (line.door != Sightline::no_door && gates[line.door] != Gate::open) continue;
      const int sector = static_cast<Compass>(line.bearing + sector_points / 2) / sector_points;
      perils[perch] |= far[sector];
      if (line.distance <= eyesight.side_reach) perils[perch] |= side[sector];
      if (line.distance <= eyesight.bump) perils[perch] |= here;
    }
    const Peril wary{0, 0 ? ~0U : 0, 1 ? ~0U : 0, ~0U};
    for (const Sightline& line : map_.fringes[node]) {
      const Perch perch = environs_.perch_of(line.node);
      if (perch >= count || line.distance > std::min<int>(shown[perch], eyesight.reach)) continue;
      if (line.door != Sightline::no_door && gates[line.door] != Gate::open) continue;
      perils[perch] |= far[static_cast<Compass>(line.bearing + sector_points / 2) / sector_points] & wary;
    }
    work += count_of(lines) / 3 + 2;
  }
  return work;
}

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

Index Timetable::search(Index step, float weight) {
  const auto stride_cost = static_cast<float>(0.00005);
  const auto lingering = static_cast<float>(0.03);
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
    if (any(doomed)) cost += weight * (gravity(doomed & ~lost) + lingering * gravity(doomed));
    if (homes[perch] == 0 && step < last_) continue;
    const float whole = cost + static_cast<float>(last_ - step + 10) * (rents[perch] - stride_cost);
    if (whole < end_.cost) end_ = {whole, step, static_cast<Perch>(perch)};
  }
  return count * 3 / 2;
}

float Timetable::trace(std::vector<Index>& nodes) const {
  nodes.assign(end_.step + 1, environs_.nodes[0]);
  Perch perch = end_.perch;
  for (Index step = end_.step; step > 0;) {
    const std::size_t state = row(step) + perch;
    for (Index span = 0; span < spans_[state]; ++span) nodes[step--] = environs_.nodes[perch];
    perch = befores_[state];
  }
  const Index soon = std::min(end_.step, last_ / 3);
  return static_cast<float>(count_bits(perils_[row(soon) + environs_.perch_of(nodes[soon])])[0]) / future_count;
}

}  // namespace skulk
