#include "behaviour/patrol/lookahead/prospects.h"

#include <algorithm>
#include <cstring>

#include "core/prefetch.h"
#include "core/processor.h"

namespace skulk {
namespace {

constexpr float head_start = 12;     // Seconds. With it, what is fairly fresh is still worth a look in passing.
constexpr float claim_lead = 2.5F;   // Ranges of walking. What a team-mate will see sooner than that is left to them.
constexpr float later_share = 0.4F;  // Of its worth, for what they will see later.
constexpr float fair_share = 1.25F;  // Of the usual attention; a cell that has had more is worn.
constexpr float one_pass = 1.5F;     // Seconds of attention that wear nothing.

using Bytes = std::array<std::uint8_t, block_size>;

/// One bit of each byte, gathered 8 bytes at a time by a multiplication.
SiteMask gather_bit(const Bytes& bytes, unsigned bit) {
  static_assert(std::endian::native == std::endian::little);
  SiteMask mask = 0;
  for (unsigned first = 0; first < block_size; first += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &bytes[first], sizeof eight);
    mask |= ((eight >> bit & 0x0101010101010101U) * 0x0102040810204080U >> 56U) << first;
  }
  return mask;
}

}  // namespace

Prospects::Prospects(const Beat& beat, const ViewTable& table, const Watch& watch)
    : beat_(beat),
      table_(table),
      watch_(watch),
      claims_(count_of(table.blocks) + 1, {}),
      company_(beat.waypoints.size(), {}),
      prepared_(beat.waypoints.size(), 0),
      slots_(table.blocks.size() + 1, 0) {
#ifdef SKULK_AVX2
  if (has_avx2()) sum_gains_ = sum_gains_avx2;
#endif
  loaded_.reserve(most_slots);
  mates_.reserve(most_mates);
}

float Prospects::worth(float age) { return age * (age + head_start); }

void Prospects::note_company(Index waypoint, float from, float until) {
  const auto note = [&](Index near) {
    Company& company = company_.write(near);
    company = {std::min(company.from, from), std::max(company.until, until)};
  };
  note(waypoint);
  for (const Move& move : table_.moves[waypoint]) note(move.to);
}

void Prospects::note_mate(const Guard& mate) {
  const Walker& walker = mate.walker;
  if (walker.idle()) {
    if (const Index waypoint = beat_.anchor(mate); waypoint != no_index) note_company(waypoint, 0, 1e9F);
    return;
  }
  const auto matters = [&](const Leg& leg) {
    return leg.tag != no_index &&
           squared(leg.place.point - guard_->walker.feet.point) < squared(errand_reach * beat_.grain);
  };
  for (const Leg& leg : std::span(walker.legs).subspan(walker.next)) {
    if (!matters(leg)) continue;
    const auto outlooks = table_.outlooks[leg.tag / heading_count];
    prefetch(outlooks.data(), outlooks.size());
  }
  Vec2 last = plan(walker.pose.position);
  float seconds = 0;
  for (Index index = walker.next; index < walker.legs.size(); ++index) {
    const Leg& leg = walker.legs[index];
    seconds +=
        static_cast<float>(distance(std::exchange(last, leg.place.point), leg.place.point) / beat_.def.body.speed);
    if (!matters(leg)) continue;
    const float lead = seconds * static_cast<float>(beat_.def.body.speed / beat_.grain);  // In ranges.
    // The guard cannot be beside its mate sooner than it can walk there.
    const double reach = (seconds + 0.5) * beat_.def.body.speed + 2 * beat_.waypoints.spacing;
    if (lead < claim_lead && squared(leg.place.point - guard_->walker.feet.point) <= squared(reach))
      note_company(leg.tag / heading_count, seconds - 0.5F, seconds + 0.5F);
    table_.each_part(leg.tag, [&](Index block, SiteMask mask) {
      Claim& claim = claims_.write(block);
      (lead < claim_lead ? claim.soon : claim.later) |= mask;
    });
  }
}

void Prospects::begin(const Guard& guard) {
  guard_ = &guard;
  claims_.clear();
  company_.clear();
  prepared_.clear();
  for (const Index block : loaded_) slots_[block] = 0;
  loaded_.clear();
  fair_attention_ = watch_.usual_attention() * fair_share + one_pass;
  const double reach = 12 * beat_.grain;  // Metres; two plans' lengths.
  const auto suits = [&](const Guard& other) { return is_mate(guard, other); };
  beat_.team.neighbours.nearest(plan(guard.walker.pose.position), reach, most_mates, suits, mates_);
  for (const auto& [gap, mate] : mates_) {
    const Walker& walker = beat_.guards[mate].walker;
    if (!walker.idle()) prefetch(&walker.legs[walker.next], walker.legs.size() - walker.next);
  }
  for (const auto& [gap, mate] : mates_) note_mate(beat_.guards[mate]);
}

/// Seconds that the guard adds to the age of a block for a while, for no reason that a player could see.
float Prospects::hunch(Index block) const {
  constexpr double lasts = 12;     // Seconds; long enough to get there.
  constexpr double largest = 150;  // Seconds at full surprise.
  const std::uint64_t own = scrambled(guard_->random.state + block);
  const auto spell = static_cast<std::uint64_t>(beat_.now / lasts + static_cast<double>(own >> 48U) * 0x1p-16);
  const double chance = Random(own, spell).share();
  return static_cast<float>(largest * beat_.def.patrol.lookahead.surprise * squared(squared(squared(chance))));
}

Prospect Prospects::assess(Index block) const {
  std::array<float, block_size> values;
  watch_.ages(block, values);
  const float extra = hunch(block);
  // Only a very surprising guard has hunches about what it saw a moment ago, and doubles back.
  const auto most_growth = static_cast<float>(1 + 24 * squared(beat_.def.patrol.lookahead.surprise));
  for (float& value : values) value = worth(std::min(value + extra, most_growth * value));
  const Claim& claim = claims_[block];

  each_slot(claim.later, [&](Index slot) { values[slot] *= later_share; });
  each_slot(claim.soon | ~guard_->zone_sites.mask(block), [&](Index slot) { values[slot] = 0; });
  std::array<float, 8> largest{};  // Eight at once, as a compiler may not reorder one running maximum.
  for (Index first = 0; first < block_size; first += 8)
    for (Index lane = 0; lane < 8; ++lane) largest[lane] = std::max(largest[lane], values[first + lane]);

  Prospect prospect{};
  prospect.scale = std::max(*std::max_element(largest.begin(), largest.end()), 1e-3F) / ((1U << weight_bits) - 1);
  const float per_worth = 1 / prospect.scale;
  std::array<float, block_size> attention;
  watch_.attention(block, attention);
  Bytes bytes;
  const float fair = fair_attention_;
  for (Index slot = 0; slot < block_size; ++slot) {
    const auto halves = static_cast<int>(values[slot] * per_worth * 2);
    bytes[slot] = static_cast<std::uint8_t>((halves + 1) >> 1U | (attention[slot] > fair ? 1 << weight_bits : 0));
  }
  for (unsigned bit = 0; bit < weight_bits; ++bit) prospect.planes[bit] = gather_bit(bytes, bit);
  prospect.worn = gather_bit(bytes, weight_bits);
  return prospect;
}

Index Prospects::slot(Index block) {
  if (slots_[block] == 0 && loaded_.size() + 1 < most_slots) {
    loaded_.push_back(block);
    slots_[block] = static_cast<std::uint8_t>(loaded_.size());
    prospects_[loaded_.size()] = assess(block);
  }
  return slots_[block];
}

void Prospects::prepare_blocks(Index waypoint) {
  prefetch(table_.moves[waypoint].data(), table_.moves[waypoint].size());
  prepared_.write(waypoint) = count_of(table_.outlooks[waypoint]);
  for (const BlockView& outlook : table_.outlooks[waypoint]) slot(outlook.block);
}

}  // namespace skulk
