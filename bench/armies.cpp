// The cost of a guard in teams of 10 to 10,000.
#include "games/army.h"

#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <numeric>
#include <thread>

#include "games/round.h"
#include "games/thread_pool.h"
#include "harness.h"

namespace skulk::bench {
namespace {

constexpr int settling_ticks = 500;  // Until the guards have spread out, and no longer plan in step.

enum class Stir { calm, one_player, hunted };

ArmyDef army_def(int guards, Stir stir) {
  ArmyDef def{.guards = guards, .intruders = 1, .suspicion = 0};
  if (stir == Stir::hunted) def = {.guards = guards, .intruders = std::max(1, guards / 100)};
  def.director.body.view_range = 6;
  def.director.work.plans = 2 + guards / 25;
  return def;
}

double heap_bytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

double wall_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// The seconds of each tick by that clock, with the host's calls but not the intruders' own paths.
std::vector<double> time_ticks(Army& army, int ticks, double (*clock)()) {
  std::vector<double> times;
  times.reserve(static_cast<std::size_t>(ticks));
  for (int tick = 0; tick < ticks; ++tick) {
    army.move_intruders(standard_tick);
    const double start = clock();
    army.move_guards(standard_tick);
    times.push_back(clock() - start);
  }
  return times;
}

double sum_of(const std::vector<double>& times) { return std::accumulate(times.begin(), times.end(), 0.0); }

/// One game of an army.
struct Campaign {
  std::vector<double> ticks;  ///< Seconds of each, the settling ones first.
  double set_up = 0;          ///< Seconds.
  double bytes = 0;           ///< All that has been taken since the bake, but for the intruders' own navigator.
  std::ptrdiff_t roused = 0;  ///< Guards who end off patrol.
};

Campaign play_campaign(const World& world, int guards, Stir stir) {
  const double bare = heap_bytes();
  const double start = thread_seconds();
  Army army(world, army_def(guards, stir));
  Campaign campaign{.ticks = {}, .set_up = thread_seconds() - start};
  if (stir == Stir::one_player) must(army.director.set_players({&army.guards[guards / 2].second.position, 1}));
  const int guard_ticks = stir == Stir::hunted ? 400'000 : 2'000'000;
  campaign.ticks = time_ticks(army, settling_ticks + std::clamp(guard_ticks / guards, 300, 30'000), thread_seconds);
  const auto is_roused = [&](const auto& guard) { return army.director.awareness(guard.first)->duty != Duty::patrol; };
  campaign.roused = std::count_if(army.guards.begin(), army.guards.end(), is_roused);
  const double held = heap_bytes();
  const Navigator navigator = must(Navigator::create(world));
  campaign.bytes = held - bare - (heap_bytes() - held) - static_cast<double>(campaign.ticks.size() * sizeof(double));
  return campaign;
}

/// Prints a row, and returns the microseconds of a guard's tick. A tick's cost is its least in three replays, and
/// a Detour query's its least before, between and after them, as a shared machine's speed changes by the minute.
double measure_army(const World& world, int guards, Stir stir, const char* name, const World& peer) {
  double unit = detour_unit(peer);
  Campaign campaign = play_campaign(world, guards, stir);
  std::vector<double>& times = campaign.ticks;
  for (int replay = 1; replay < 3; ++replay) {
    unit = std::min(unit, detour_unit(peer));
    const std::vector<double> again = play_campaign(world, guards, stir).ticks;
    for (std::size_t tick = 0; tick < times.size(); ++tick) times[tick] = std::min(times[tick], again[tick]);
  }
  unit = std::min(unit, detour_unit(peer));
  const double first = *std::max_element(times.begin(), times.begin() + settling_ticks);
  times.erase(times.begin(), times.begin() + settling_ticks);
  const double mean = sum_of(times) / static_cast<double>(times.size());
  std::sort(times.begin(), times.end());
  const double cost = mean * 1e6 / guards;
  fmt::print("{:>7} {:<11}{:>9.2f}{:>10.2f}{:>10.2f}x{:>9.1f}x{:>9.1f}{:>9.1f}{:>12}\n", guards, name, cost,
             cost / unit, times[times.size() * 999 / 1000] / mean, first / mean, campaign.bytes / 1000 / guards,
             campaign.set_up, campaign.roused);
  std::fflush(stdout);
  return cost;
}

/// Ticks a second of one director on two threads, over those of two directors on a thread each. All three play the same
/// ticks, in short turns, so that a change in the machine's speed falls on both sides.
double thread_efficiency(const World& world, const ArmyDef& def, int turn_ticks) {
  constexpr int turns = 20;
  Army shared(world, def);
  Army first(world, def);
  Army second(world, def);
  for (Army* army : {&shared, &first, &second}) time_ticks(*army, settling_ticks, wall_seconds);
  std::vector<double> ratios;
  for (int turn = 0; turn < turns; ++turn) {
    double other = 0;
    std::thread beside([&] { other = sum_of(time_ticks(second, turn_ticks, wall_seconds)); });
    const double own = sum_of(time_ticks(first, turn_ticks, wall_seconds));
    beside.join();
    ThreadPool pool(2);
    must(shared.director.set_tasks(pool.hook(), 2));
    ratios.push_back(1 / sum_of(time_ticks(shared, turn_ticks, wall_seconds)) / (1 / own + 1 / other));
  }
  std::sort(ratios.begin(), ratios.end());
  return ratios[turns / 2];
}

}  // namespace

void measure_armies(const Scenes& scenes) {
  fmt::print(
      "\nA guard's tick of {} s at a range of 6 m, in squads of about five, on generated levels of three rooms a "
      "guard.\n"
      "The queries are Detour's, on {}. The slowest ticks are given in mean ticks.\n"
      "{:>7} {:<11}{:>9}{:>10}{:>11}{:>10}{:>9}{:>9}{:>12}\n",
      standard_tick, scenes.rooms[scenes.unit].name, "guards", "", "time", "queries", "99.9%", "at start", "kB each",
      "set-up s", "off patrol");
  std::vector<double> full;
  std::vector<double> played;
  for (const int guards : {10, 100, 1000, 10'000}) {
    // Each has a world of its own, so that what a director leaves in its world counts too.
    const auto measure = [&](Stir stir, const char* name, bool doors) {
      return measure_army(must(bake(must(army_level(guards, doors)))), guards, stir, name,
                          scenes.rooms[scenes.unit].world);
    };
    full.push_back(measure(Stir::calm, "all near", false));
    played.push_back(measure(Stir::one_player, "one player", false));
    if (guards <= 1000) measure(Stir::hunted, "hunting", false);
    if (guards == 1000) measure(Stir::calm, "with doors", true);
  }
  fmt::print(
      "From 10 to 10,000 guards, the cost of each grows {:.2f} times with all near, and {:.2f} with one player.\n",
      full.back() / full.front(), played.back() / played.front());
}

void measure_threads(const Scenes& /*scenes*/) {
  constexpr int guards = 1000;
  const World world = must(bake(must(army_level(guards, false))));
  const double calm = thread_efficiency(world, army_def(guards, Stir::calm), 100);
  fmt::print(
      "\nWith {} guards, two threads do {:.2f} of what two independent copies do together; {:.2f} when hunting.\n",
      guards, calm, thread_efficiency(world, army_def(guards, Stir::hunted), 15));
}

}  // namespace skulk::bench
