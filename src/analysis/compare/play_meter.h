#pragma once

#include "analysis/compare/comparison.h"
#include "analysis/compare/killings.h"
#include "formats/trace_reader.h"

namespace skulk {

/// Adds what one trace shows to one side of a comparison.
class PlayMeter {
 public:
  PlayMeter(const SideDef& def, std::optional<double> full_health, PlaySide& side)
      : def_(def), given_health_(full_health), side_(side) {}

  void add(const TraceSample& sample);
  void add(const TraceEvent& event);
  /// It fails if the file passed a limit.
  Result<void> finish();

  const UpEvidence& evidence() const { return evidence_; }
  /// Seconds between rows that counted as time dead, if that is much and no event says that anybody died; or else 0.
  double doubtful_seconds() const { return !kinds_.contains("death") && 2 * absent_ > seconds_ ? absent_ : 0; }
  bool has_agent(const std::string& name) const { return numbers_.contains(name); }
  const std::set<std::string, std::less<>>& roles() const { return roles_; }

 private:
  struct Player {
    std::string_view role;
    bool named = false;    // By the filter, or there is none.
    bool chosen = false;   // And so is its role.
    bool counted = false;  // Among the side's agents.
    int round = -1;
    double time = 0;
    Vec3 position;
    double seconds = 0;  // For which its last row stands.
    std::optional<Index> attacker;
    double attacked_at = 0;
    double died_at = -largest_trace_number;
  };

  bool in_span(double time) const { return time >= def_.from.value_or(time) && (!def_.to || time < *def_.to); }
  Player& player_of(const TraceSample& sample);
  void note_health(const TraceSample& sample);
  void add_step(const Player& player, const TraceSample& sample);
  /// Of the moment's round, or null.
  Player* find(const std::string& name);
  /// The same, if it counts at the moment.
  Player* find_chosen(const std::string& name);
  void add_blow(const KeptEvent& blow, bool first_of_shot);
  void add_kept(const KeptEvent& event);
  void end_moment();
  /// Adds nothing beyond `most_trace_words`, and makes `finish` fail.
  template <typename Value>
  Value& entry(std::map<std::string, Value, std::less<>>& entries, std::string_view name);

  const SideDef& def_;
  std::optional<double> given_health_;
  PlaySide& side_;
  UpEvidence evidence_;
  std::vector<Player> players_;
  std::map<std::string, Index, std::less<>> numbers_;
  std::set<std::string, std::less<>> roles_;
  std::map<double, double> lives_;  // By the health that they started with.
  double usual_health_ = 0;

  std::vector<KeptEvent> moment_;
  int moment_round_ = 0;
  double moment_time_ = 0;
  std::set<std::string, std::less<>> kinds_;          // Of event that the file has, for any agent.
  std::map<std::string, double, std::less<>> fired_;  // By weapon, from rows.
  std::map<std::string, double, std::less<>> shots_;  // The same, from events.
  double seconds_ = 0;
  double absent_ = 0;  // Seconds in the gaps between an agent's rows.
  double deaths_ = 0;
  std::optional<std::string> trouble_;
};

}  // namespace skulk
