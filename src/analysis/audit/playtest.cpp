#include "analysis/audit/playtest.h"

#include <algorithm>

#include "core/vectors.h"

namespace skulk {

Result<void> Playtest::make_tables(std::span<const AuditSetting> settings) {
  std::vector<AuditSetting> wanted;
  for (const AuditSetting& setting : settings)
    if (likes_.try_emplace({setting.method, setting.range}).second) wanted.push_back(setting);
  using Like = std::shared_ptr<const Sneaker>;
  const auto made = def_.gather<Like>("Studying the level", wanted.size(), [&](std::size_t number) -> Result<Like> {
    auto sneaker = first_sneaker(world_, def_.round_def(wanted[number], 0));
    if (!sneaker) return failure(sneaker);
    return std::make_shared<const Sneaker>(std::move(*sneaker));
  });
  if (!made) return failure(made);
  for (std::size_t number = 0; number < wanted.size(); ++number)
    likes_[{wanted[number].method, wanted[number].range}] = (*made)[number];
  return {};
}

Result<SneakResult> Playtest::replay(const AuditSetting& setting, int number,
                                     const std::function<void(const Moment&, const Sneaker&)>& watch) const {
  const Sneaker* like = likes_.at({setting.method, setting.range}).get();
  return play_sneak_round(world_, def_.round_def(setting, number), number, like, watch);
}

Result<void> Playtest::play(const char* doing, std::span<const AuditSetting> settings, int first, int count) {
  if (auto made = make_tables(settings); !made) return made;
  // The settings take turns, so that progress is even however much they differ in cost.
  std::vector<std::pair<AuditSetting, int>> wanted;
  for (int number = first; number < first + count; ++number)
    for (auto setting = settings.begin(); setting != settings.end(); ++setting)
      if (!played_.contains({*setting, number}) && std::find(settings.begin(), setting, *setting) == setting)
        wanted.emplace_back(*setting, number);
  auto rounds = def_.gather<PlayedRound>(doing, wanted.size(), [&](std::size_t task) -> Result<PlayedRound> {
    const auto& [setting, number] = wanted[task];
    std::vector<Vec3> track;
    std::function<void(const Moment&, const Sneaker&)> watch;
    if (setting == def_.standard() && number < most_studied_rounds) {
      watch = [&](const Moment& moment, const Sneaker& /*sneaker*/) {
        const Vec3 feet = moment.intruder->pose.position;
        if (track.empty() || distance(track.back(), feet) >= 0.5) track.push_back(feet);
      };
    }
    auto result = replay(setting, number, watch);
    if (!result) return failure(result);
    if (watch) track.push_back(result->end);
    return PlayedRound{std::move(*result), std::move(track)};
  });
  if (!rounds) return failure(rounds);
  for (std::size_t task = 0; task < wanted.size(); ++task) played_.emplace(wanted[task], std::move((*rounds)[task]));
  return {};
}

AuditScore Playtest::score(const AuditSetting& setting, int first, int count) const {
  AuditScore score{.rounds = count};
  for (int number = first; number < first + count; ++number) score.won += round(setting, number).won() ? 1 : 0;
  return score;
}

}  // namespace skulk
