#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "skulk/error.h"
#include "skulk/vector.h"

namespace skulk {

/// With m the slope, k the shape, b the rise and c the shift.
enum class CurveKind {
  linear,      ///< m (x - c) + b
  polynomial,  ///< m (x - c)^k + b
  logit,       ///< (log to the base k of (x / (1 - x)) + 10 b) m / 10
  sine,        ///< sin(2 pi m (x - c)) k / 2 + b + 0.5
  boolean,     ///< 1 above the threshold, and else 0; or with `above` false, the reverse.
};

/// How much an input matters. Input and output are both clamped to 0 to 1.
struct Curve {
  CurveKind kind = CurveKind::linear;
  double slope = 1;
  double shape = 1;
  double rise = 0;
  double shift = 0;
  double threshold = 0.5;
  bool above = true;

  /// Exactly what a mind would get, on every platform.
  double at(double input) const;
  friend bool operator==(const Curve&, const Curve&) = default;
};

/// One thing to weigh: a concern, mapped from `from` and `to` onto 0 and 1, and put through a curve.
struct Axis {
  std::string name{};
  std::string concern{};  ///< Or the name of a trait.
  double from = 0;
  double to = 1;  ///< It may be less than `from`, but not the same.
  Curve curve{};
  friend bool operator==(const Axis&, const Axis&) = default;
};

/// Something that a mind can choose. Its score for a target is the product of its axes, made up for their number, times
/// its rank.
struct MindAction {
  std::string name{};
  std::string channel{};            ///< With none, the host's first.
  std::string behaviour{};          ///< What the host is to do. With none, the action's name.
  std::string target{};             ///< A kind of target; it is scored for each. With none, it is scored once.
  std::vector<std::string> axes{};  ///< At most 64. With none, it scores its rank.
  double rank = 1;                  ///< 0 to 1e6.
  double commitment = 0;            ///< 0 to 100. Once it is chosen, the options with its target score this share more.
  double hold = 0;      ///< Seconds, 0 to 1e9, for which it gives way only to what is urgent, or if it scores 0.
  bool urgent = false;  ///< It need only beat the plain score of another action that is under way.
  double cooldown = 0;  ///< Seconds, 0 to 1e9, after it ends before it can be chosen again.
  double skill = 0;     ///< 0 to 1. A mind with less does not have it in its repertoire.
  friend bool operator==(const MindAction&, const MindAction&) = default;
};

/// A constant of a personality. An axis can read the number as a concern; the word is for the host.
struct Trait {
  std::string name{};
  double number = 0;
  std::string word{};
  friend bool operator==(const Trait&, const Trait&) = default;
};

/// A kind of mind, as plain data. `load_mind` combines one from packets.
struct MindDef {
  std::string name{};
  std::string host{};  ///< Whose vocabulary `skulk lint` holds it to: "bot", "arena", "guard", or a file.
  std::vector<Axis> axes{};
  std::vector<MindAction> actions{};
  std::vector<Trait> traits{};
  /// 0 to 1. It draws, weighted by score, among the options within this share of the best. With 0 it takes the best.
  double spread = 0;

  /// Null if there is none.
  const Trait* trait(std::string_view trait_name) const;
  friend bool operator==(const MindDef&, const MindDef&) = default;
};

/// Who is deciding, or what about.
struct Subject {
  std::uint64_t id = 0;  ///< The same from one snapshot to the next, and unique in its kind.
  Vec3 position{};
  std::size_t index = 0;  ///< The host's own, to find it by. It need last for only one snapshot.
};

/// Such as "enemy".
struct TargetKind {
  std::string name{};
  /// Adds those that `self` could know of. It is called at most once for each channel of a decision.
  std::function<void(const Subject& self, std::vector<Subject>& targets)> gather{};
};

/// A number that the host can measure.
struct Concern {
  std::string name{};
  /// The kinds of target that it describes, or "*" for any. With none it describes `self`, which is then `target` too.
  std::vector<std::string> describes{};
  double lowest = 0;  ///< What it can be, so that lint can tell what an axis can score.
  double highest = 1;
  std::string meaning{};
  /// It is called only when an action that can still score needs it. What is not a number scores 0.
  std::function<double(const Subject& self, const Subject& target)> measure{};
};

/// A mind does one action at a time on each channel, such as "move" and "attack".
struct Channel {
  std::string name{};
  std::vector<std::string> behaviours{};  ///< That the host can do on it. With none, any.
};

/// All that one game offers to minds. Its functions are the sensor.
struct Vocabulary {
  std::vector<Concern> concerns{};
  std::vector<TargetKind> targets{};
  /// They decide in turn, each from a snapshot of its own, so a later one's concerns may read an earlier one's choice.
  /// With none, there is one with no name.
  std::vector<Channel> channels{};
};

struct Temper {
  std::uint64_t seed = 1;
  double period = 0.25;    ///< Seconds between decisions, 0 to 1e9. The seed staggers them.
  double skill = 1;        ///< 0 to 1: how much of its repertoire it has.
  bool commitment = true;  ///< Or else every action's `commitment` and `hold` count as 0.
};

/// The names are valid until the mind is reloaded.
struct Choice {
  std::string_view action{};
  std::string_view behaviour{};
  std::string_view kind{};  ///< Of the target; empty if there is none.
  Subject target{};         ///< As it was at the last decision.
  double score = 0;
  double since = 0;  ///< The mind's time when this action and target were taken up.
};

struct AxisScore {
  std::string axis{};
  std::string concern{};
  double input = 0;
  double score = 0;
};

/// One action for one target.
struct OptionScore {
  std::string channel{};
  std::string action{};
  std::string kind{};
  std::optional<Subject> target{};
  std::vector<AxisScore> axes{};
  double product = 0;
  double made_up = 0;  ///< For the number of axes.
  double rank = 0;
  double bonus = 1;  ///< The factor from commitment.
  double score = 0;
  std::string barred{};  ///< Why it could not be chosen whatever its score, such as "cooling down".
  bool chosen = false;
};

struct Explanation {
  double time = 0;
  std::vector<OptionScore> options{};  ///< By channel, then by falling score.

  /// A table for people.
  std::string text() const;
};

/// One agent's utility decisions. It allocates nothing once it has met its most targets.
class Mind {
 public:
  /// The error names what is wrong or what the vocabulary lacks, with a suggestion.
  static Result<Mind> create(const MindDef& def, Vocabulary vocabulary, const Temper& temper = {});
  Mind(Mind&& other) noexcept;
  Mind& operator=(Mind&& other) noexcept;
  ~Mind();

  /// Choices and cooldowns carry over by name, and it decides at the next step. After an error nothing changes.
  Result<void> reload(const MindDef& def);
  const MindDef& def() const;

  /// Advances by `seconds`, 0 or more, and decides if that is due. True if it did.
  bool step(double seconds, const Subject& self);
  /// It decides at the next step. Call it when something happens that cannot wait.
  void interrupt();
  /// Ends a channel's action as done or failed, which starts its cooldown, and interrupts.
  void finish(std::size_t channel = 0);
  /// Drops all choices and cooldowns, and interrupts.
  void forget();
  /// Channels count as in the vocabulary. Null if nothing on it scored above 0.
  const Choice* choice(std::size_t channel = 0) const;

  /// From now on each decision measures every axis and keeps the scores. It chooses the same, more slowly.
  void set_explaining(bool on);
  /// Of the last decision that was made while explaining.
  const Explanation& explanation() const;

  /// Its state, without the definition or the vocabulary.
  std::vector<std::byte> save() const;
  /// Into a mind that was made alike. After an error nothing changes.
  Result<void> restore(std::span<const std::byte> snapshot);

 private:
  struct Data;
  explicit Mind(std::unique_ptr<Data> data);
  std::unique_ptr<Data> data_;
};

}  // namespace skulk
