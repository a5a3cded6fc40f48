#include "analysis/audit/audit.h"

#include <algorithm>
#include <cmath>

#include "analysis/audit/wording.h"
#include "games/foresight.h"

namespace skulk {
namespace {

/// Gives the sweeps their settings, and returns them all, those nearest to the standard first.
std::vector<AuditSetting> plan_sweeps(const AuditDef& def, Audit& audit) {
  const AuditSetting standard = def.standard();
  std::vector<AuditSetting> settings{standard};
  const auto sweep = [&](auto field, auto values) {
    values.push_back(standard.*field);
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
    std::vector<AuditTrial> trials;
    for (const auto value : values) {
      AuditSetting& setting = settings.emplace_back(standard);
      setting.*field = value;
      trials.push_back({setting, {}, {}});
    }
    return trials;
  };
  if (!def.sweeps) return settings;
  const int step = (standard.guards + 1) / 2;
  const auto range = [&](double times) {
    return std::clamp(std::round(10 * times * standard.range) / 10, 0.1, 10'000.0);
  };
  audit.by_skill = sweep(&AuditSetting::skill, std::vector{0.0, 0.5});
  audit.by_guards = sweep(&AuditSetting::guards, std::vector{std::max(standard.guards - step, 1),
                                                             standard.guards + step, standard.guards + 2 * step});
  audit.by_range = sweep(&AuditSetting::range, std::vector{range(2.0 / 3), range(1.5)});
  audit.heedless = {
      settings.emplace_back(AuditSetting{SneakMethod::shortest, 1, standard.guards, standard.range}), {}, {}};
  return settings;
}

void score_trials(const AuditDef& def, const Playtest& playtest, Audit& audit) {
  const auto score = [&](AuditTrial& trial) {
    trial.score = playtest.score(trial.setting, 0, def.rounds);
    for (int round = 0; round < def.rounds; ++round) {
      const bool won = playtest.round(trial.setting, round).won();
      if (won != playtest.round(def.standard(), round).won()) ++(won ? trial.change.gained : trial.change.lost);
    }
  };
  audit.expert.setting = def.standard();
  score(audit.expert);
  if (audit.heedless) score(*audit.heedless);
  for (std::vector<AuditTrial>* sweep : {&audit.by_skill, &audit.by_guards, &audit.by_range})
    std::for_each(sweep->begin(), sweep->end(), score);
}

/// Of the first setting that has a round with that outcome, the one of median length.
std::optional<ChosenRound> typical_round(const Playtest& playtest, std::span<const AuditSetting> settings, int rounds,
                                         Outcome outcome) {
  for (const AuditSetting& setting : settings) {
    std::vector<std::pair<double, int>> lengths;
    for (int round = 0; round < rounds; ++round)
      if (const SneakResult& result = playtest.round(setting, round).result; result.outcome == outcome)
        lengths.emplace_back(result.seconds, round);
    std::sort(lengths.begin(), lengths.end());
    if (!lengths.empty()) return ChosenRound{setting, lengths[lengths.size() / 2].second};
  }
  return std::nullopt;
}

void choose_rounds(const AuditDef& def, const Playtest& playtest, std::span<const AuditSetting> settings,
                   Audit& audit) {
  audit.won_round = typical_round(playtest, settings, def.rounds, Outcome::won);
  for (const auto among : {settings.first(1), settings})
    for (const Outcome outcome : {Outcome::seen, Outcome::out_of_time})
      if (!audit.lost_round) audit.lost_round = typical_round(playtest, among, def.rounds, outcome);
  if (audit.expert.score.won > 0)
    audit.winning_seconds = playtest.round(def.standard(), audit.won_round->round).result.seconds;
  for (int round = 0; round < def.rounds; ++round) {
    const SneakResult& result = playtest.round(def.standard(), round).result;
    audit.timeouts += result.outcome == Outcome::out_of_time ? 1 : 0;
    audit.false_starts += result.outcome == Outcome::seen && result.seconds < 0.5 ? 1 : 0;
  }
}

Result<AuditScore> score_foresight(const World& world, const AuditDef& def, const Playtest& playtest) {
  const auto foresight = Foresight::create(world, def.round_def(def.standard(), 0));
  if (!foresight) return failure(foresight);
  const auto winnable = def.gather<bool>("Trying foresight", def.rounds, [&](std::size_t task) -> Result<bool> {
    const int round = static_cast<int>(task);
    if (playtest.round(def.standard(), round).won()) return true;  // It has been shown.
    return foresight->winnable(def.round_def(def.standard(), round), round);
  });
  if (!winnable) return failure(winnable);
  return AuditScore{static_cast<int>(std::count(winnable->begin(), winnable->end(), true)), def.rounds};
}

Result<void> study_places(const World& world, const AuditDef& def, const Playtest& playtest, Audit& audit) {
  constexpr std::size_t most_routes = 3;
  constexpr std::size_t most_places = 10;
  std::vector<AuditTrial> intruders = audit.by_skill;
  intruders.push_back(audit.heedless.value_or(audit.expert));
  std::vector<Segment> trips;
  std::vector<std::vector<Vec3>> tracks;
  for (int round = 0; round < std::min(def.rounds, most_studied_rounds); ++round) {
    const PlayedRound& played = playtest.round(def.standard(), round);
    trips.push_back({played.result.start.intruder.position, played.result.start.goal});
    if (played.won()) tracks.push_back(played.track);
    for (const AuditTrial& trial : intruders)
      if (const SneakResult& result = playtest.round(trial.setting, round).result; result.outcome == Outcome::seen)
        audit.catches.push_back(result.end);
  }
  auto survey = survey_patrols(world, def);
  if (!survey) return failure(survey);
  audit.survey = std::move(*survey);
  auto chokes = find_choke_points(world, def, trips, tracks);
  if (!chokes) return failure(chokes);
  audit.choke_points = std::move(*chokes);
  audit.catch_spots = cluster_catches(world, audit.catches, most_places);
  audit.deadliest = deadliest_room(world, audit.catches);
  audit.studied_wins = static_cast<int>(tracks.size());
  const auto watched = [&](Vec3 point) { return audit.survey.watched_at(world, point); };
  audit.routes = find_safe_routes(world, tracks, watched, most_routes);
  audit.ambush_points = find_ambush_points(world, audit.survey, most_places);
  return {};
}

}  // namespace

Result<Audit> audit_level(const World& world, const AuditDef& def, Playtest& playtest) {
  const auto checked = check_limits(
      {{"rounds", static_cast<double>(def.rounds), 1, most_audit_rounds}, {"target", def.target.value_or(0), 0, 1}});
  if (!checked) return failure(checked);
  Audit audit;
  const std::vector<AuditSetting> settings = plan_sweeps(def, audit);
  if (const auto played = playtest.play("Sneaking", settings, 0, def.rounds); !played) return failure(played);
  score_trials(def, playtest, audit);
  choose_rounds(def, playtest, settings, audit);
  const auto foresight = score_foresight(world, def, playtest);
  if (!foresight) return failure(foresight);
  audit.foresight = *foresight;
  if (const auto studied = study_places(world, def, playtest, audit); !studied) return failure(studied);
  if (!def.target) return audit;

  const auto score = [&](const AuditSetting& setting, int first, int count) {
    const std::string doing = "Trying " + guards_in_words(setting);
    return playtest.play(doing.c_str(), {&setting, 1}, first, count).map([&] {
      return playtest.score(setting, first, count);
    });
  };
  const auto tuning = tune_guards(def.standard(), *def.target, def.rounds, score);
  if (!tuning) return failure(tuning);
  audit.tuning = *tuning;
  return audit;
}

}  // namespace skulk
