#include "analysis/arena/schooling.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "core/failure.h"
#include "formats/trace_reader.h"
#include "games/arena/arena.h"
#include "games/arena/ground.h"

namespace skulk {
namespace {

// People on the right level are off its floor only over pits and on lifts. A trace of another may overlap it by chance.
constexpr double least_on_floor = 0.6;
constexpr int highest_leap = 3;  // Metres above the floor that still count as on it.

/// Kills, deaths and pickups, counted by lesson, cell and weapon, so that a long trace needs no more memory.
using Incidents = std::map<std::tuple<Lesson, std::size_t, std::optional<std::uint32_t>>, double>;

/// Teaches one trace.
class Tutor {
 public:
  Tutor(ArenaGround& ground, Lore& lore, Incidents& incidents, Schooling& learnt)
      : ground_(ground), lore_(lore), incidents_(incidents), learnt_(learnt) {}

  Result<void> teach(const std::string& path) {
    const Schooling before = learnt_;
    auto read = read_trace(
        path, {[this](const TraceSample& sample) { add(sample); }, [this](const TraceEvent& event) { add(event); }});
    if (!read) return read;
    if (people_.empty()) return failure(path + R"(: no row has the role "human", so there is nobody to learn from)");
    const double on = learnt_.seconds - before.seconds;
    const double all = on + learnt_.seconds_off_floor - before.seconds_off_floor;
    if (all == 0) return failure(path + ": its human rows last no time");
    if (on >= least_on_floor * all) return {};
    return failure(path + ": only " + text(std::floor(100 * on / all)) +
                   "% of its people's time is on this level's floor. Is it of another level, or are --scale or --up "
                   "wrong? A trace is in metres, on the level's own axes");
  }

 private:
  struct Person {
    std::optional<std::size_t> cell;  // The last that it was over.
    std::optional<std::uint32_t> weapon;
    int round = 0;
    double scored_at = -infinity;  // Its last kill or score,
    int kills = 0;                 // and how many of each it had at that time.
    int scores = 0;
  };

  std::optional<std::size_t> cell_under(Vec3 position) const {
    const Vec3 down = ground_.world.data()->frame.turned({0, 0, -1});
    for (int drop = 0; drop < highest_leap; ++drop)
      if (const auto cell = lore_.layers().cell_at(position + down * drop)) return cell;
    return std::nullopt;
  }

  std::optional<std::uint32_t> weapon_named(std::string_view name) const {
    const std::vector<WeaponRules>& weapons = ground_.rules.weapons;
    for (std::uint32_t weapon = 0; weapon < weapons.size(); ++weapon)
      if (weapons[weapon].name == name) return weapon;
    return std::nullopt;
  }

  void add(const TraceSample& sample) {
    auto known = people_.find(sample.name);
    if (sample.role != "human") {
      if (known != people_.end()) known->second.cell.reset();  // A bot has taken the seat.
      return;
    }
    if (known == people_.end()) known = people_.emplace(sample.name, Person{}).first;
    Person& person = known->second;
    if (std::exchange(person.round, sample.round) != sample.round) person = {{}, {}, sample.round};
    person.weapon = weapon_named(sample.weapon);
    const auto cell = cell_under(sample.position);
    const bool taught =
        cell && lore_.teach(Lesson::presence, lore_.layers().cells()[*cell], sample.seconds).value_or(false);
    (taught ? learnt_.seconds : learnt_.seconds_off_floor) += sample.seconds;
    if (cell) person.cell = cell;
  }

  void add(const TraceEvent& event) {
    const auto known = people_.find(event.agent);
    if (known == people_.end() || !known->second.cell || known->second.round != event.round) return;
    Person& person = known->second;
    const auto count = [&](Lesson lesson, int& total) {
      ++incidents_[{lesson, *person.cell, person.weapon}];
      ++total;
    };
    // Some games record only that a score went up, and some record both, in either order.
    const bool scored = event.event == "score" && event.value.value_or(0) > 0;
    if (event.event == "kill" || scored) {
      if (std::exchange(person.scored_at, event.time) != event.time) person.kills = person.scores = 0;
      const int counted = std::max(person.kills, person.scores);
      int& own = scored ? person.scores : person.kills;
      if (++own > counted) count(Lesson::kill, learnt_.kills);
    }
    if (event.event == "death") count(Lesson::death, learnt_.deaths);
    if (event.event == "pickup") count(event.item == "health" ? Lesson::healing : Lesson::pickup, learnt_.pickups);
  }

  const ArenaGround& ground_;
  Lore& lore_;
  Incidents& incidents_;
  Schooling& learnt_;
  std::map<std::string, Person, std::less<>> people_;
};

}  // namespace

Result<Schooling> learn_from_traces(std::span<const std::string> paths, ArenaGround& ground) {
  Schooling learnt;
  if (!ground.lore) return paths.empty() ? Result<Schooling>(learnt) : failure("there are no layers to teach");
  Lore& lore = *ground.lore;
  Incidents incidents;
  for (const std::string& path : paths)
    if (const auto taught = Tutor(ground, lore, incidents, learnt).teach(path); !taught) return failure(taught);
  // However long the traces are, they weigh at most as much as a full match does in one half-life.
  const double weight = std::min(1.0, most_seats * ground.rules.lore.fights.half_life / std::max(learnt.seconds, 1.0));
  for (const auto& [incident, times] : incidents) {
    const auto& [lesson, cell, weapon] = incident;
    if (const auto taught = lore.teach(lesson, lore.layers().cells()[cell], std::min(times * weight, 1e6), weapon);
        !taught)
      return failure(taught);
  }
  return learnt;
}

}  // namespace skulk
