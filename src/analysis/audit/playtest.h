#pragma once

#include <map>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "analysis/audit/audit_def.h"
#include "analysis/audit/score.h"

namespace skulk {

/// Places are studied in only this many rounds of a setting, as more would take long and show nothing new.
inline constexpr int most_studied_rounds = 500;

struct PlayedRound {
  SneakResult result;
  std::vector<Vec3> track;  ///< The intruder's feet at every half metre. Only of the standard setting's studied rounds.

  bool won() const { return result.outcome == Outcome::won; }
};

/// Plays the rounds of an audit, each only once.
class Playtest {
 public:
  /// It keeps both.
  Playtest(const World& world, const AuditDef& def) : world_(world), def_(def) {}

  /// Plays `count` rounds from number `first` of each setting.
  Result<void> play(const char* doing, std::span<const AuditSetting> settings, int first, int count);

  // Of rounds that were played.
  const PlayedRound& round(const AuditSetting& setting, int number) const { return played_.at({setting, number}); }
  AuditScore score(const AuditSetting& setting, int first, int count) const;
  /// Plays it again, to the same end.
  Result<SneakResult> replay(const AuditSetting& setting, int number,
                             const std::function<void(const Moment&, const Sneaker&)>& watch) const;

 private:
  using Tables = std::pair<SneakMethod, double>;  // Sneakers with one method and one range share theirs.

  Result<void> make_tables(std::span<const AuditSetting> settings);

  const World& world_;
  const AuditDef& def_;
  std::map<Tables, std::shared_ptr<const Sneaker>> likes_;
  std::map<std::pair<AuditSetting, int>, PlayedRound> played_;
};

}  // namespace skulk
