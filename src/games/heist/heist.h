#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/index.h"
#include "games/round.h"
#include "skulk/sneak.h"

// The stealth game that people play. docs/studio-play.md has the rules. Points are in the level's coordinates.
namespace skulk {

enum class HeistRules {
  patrol,   ///< The thesis's chapter 4: guards ignore the thief, who loses points in their cones.
  chase,    ///< Its chapter 6: they chase and search, and there is a coin only while the thief is unseen.
  stealth,  ///< The full senses and alerts, with cameras, lockers, stones and loot. A thief can be caught.
};

enum class HeistPlayer { nobody, person, sneaker };

struct HeistDef {
  /// Guard k has the level's orders k, so `orders` and `sightings` count for nothing. 0 to 1000 guards.
  RoundDef round{};
  HeistRules rules = HeistRules::stealth;
  HeistPlayer player = HeistPlayer::nobody;
  SneakMethod method = SneakMethod::lookahead;  ///< Of a player who is a sneaker.
  bool companion = false;
  bool endless = false;  ///< Neither time, score nor arrests end it. With no player it is endless anyway.

  int coin_points = 20;
  int loot_points = 50;
  double seen_points = 10;  ///< Lost in each second that the thief is seen.
  int caught_points = 20;   ///< Lost at each arrest.
  int winning_score = 0;    ///< That ends the round; 0 for none.
  int lives = 3;            ///< The arrests that end the round.
  int stones = 3;           ///< At the start, and at most. Each coin gives one back.
};

/// Four guards, or one for each of the level's orders if that is more, with the level's body and its view.
RoundDef standard_guards(const World& world, HeistRules rules);
/// The rules' own time and winning score; for `chase` also the guards' standard rules, laid over `director`.
HeistDef standard_heist(HeistRules rules, const DirectorDef& director = {});

/// What a person holds down during a tick. `use` and `toss` act when they go down.
struct HeistInput {
  static constexpr int full_tilt = 127;
  std::int8_t x = 0;  ///< Towards +x, in 127ths of the full speed.
  std::int8_t y = 0;  ///< Towards +y, or +z when y is up.
  bool crouch = false;
  bool run = false;
  bool use = false;
  bool toss = false;
  friend bool operator==(HeistInput, HeistInput) = default;
};

enum class HeistEnd { none, out_of_time, won, caught };

struct HeistTally {
  int ticks = 0;
  int coins = 0;
  int loot = 0;
  int seen_ticks = 0;
  int sightings = 0;  ///< Times that the thief came into view.
  int arrests = 0;
  int stones = 0;  ///< That are left.
  bool seen = false;
  HeistEnd end = HeistEnd::none;
  friend bool operator==(const HeistTally&, const HeistTally&) = default;
};

/// The thief or the companion.
struct Accomplice {
  AgentId id{};  ///< In the director. Nobody under `patrol`, where it is not told of them.
  Pose pose{};
  Vec3 velocity{};
  Stance stance = Stance::standing;
  std::optional<Sneaker> sneaker{};
  int grace_ticks = 0;  ///< For which guards still cannot sense it, after an arrest.
};

enum class HeistUse { open, unlock, locked, shut, hide, come_out, climb, jump };

/// What `use` would do now.
struct HeistOffer {
  HeistUse use = HeistUse::open;
  Index item = no_index;  ///< The door, the marker, or the end of a link.
  Vec3 position{};
  double progress = 0;  ///< 0 to 1, of a door that is being opened.
};

struct Stone {
  Vec3 from;
  Vec3 to;
  int ticks = 0;  ///< That it has flown.
};
inline constexpr int stone_ticks = 25;     ///< That one flies.
inline constexpr double stone_noise = 10;  ///< Metres that its fall carries.

inline bool is_loot(const Marker& marker) { return marker.kind == "loot" || marker.kind == "goal"; }

/// What a view shows of the thief, apart from the body.
struct HeistView {
  std::optional<Vec3> coin{};
  std::vector<Marker> prizes{};  ///< The keys and loot that are still there.
  std::vector<Vec3> taken{};     ///< Where the others lay.
  std::vector<std::string> keys{};
  std::vector<Stone> stones{};  ///< In the air.
  std::optional<Vec3> aim{};    ///< Where a stone would fall, if one can be thrown.
  std::optional<HeistOffer> offer{};
  double light = 1;  ///< On the thief, 0 to 1.
  double noise = 0;  ///< Metres that the thief's steps carry.
};

enum class HeistEventKind { coin, loot, key, seen, unseen, arrest, companion_arrest, stone };

struct HeistEvent {
  HeistEventKind kind = HeistEventKind::coin;
  Vec3 position{};
};

// Each in the order of its enumeration.
inline constexpr std::array<std::string_view, 3> heist_rules_names = {"patrol", "chase", "stealth"};
inline constexpr std::array<std::string_view, 4> heist_end_names = {"none", "out_of_time", "won", "caught"};
inline constexpr std::array<std::string_view, 8> heist_use_names = {"open", "unlock",   "locked", "shut",
                                                                    "hide", "come_out", "climb",  "jump"};
inline constexpr std::array<std::string_view, 8> heist_event_names = {
    "coin", "loot", "key", "seen", "unseen", "arrest", "companion_arrest", "stone"};

struct HeistState;

/// One round, in ticks of `standard_tick`. The same world, def and inputs give the same bits on every platform.
class Heist {
 public:
  static Result<Heist> create(const World& world, const HeistDef& def);
  /// It continues bit for bit. `def` is what `def()` gave when it was saved. It is quicker with a `like` in the same
  /// world, whose sneakers' tables it then shares.
  static Result<Heist> restore(const World& world, const HeistDef& def, std::span<const std::byte> snapshot,
                               const Heist* like = nullptr);
  Heist(Heist&& other) noexcept;
  Heist& operator=(Heist&& other) noexcept;
  ~Heist();

  /// Once it is over, this does nothing.
  Result<void> step(HeistInput input = {});

  /// Moves to a rebaked world, with its orders and cameras. Whoever has lost their floor goes to the nearest. If the
  /// level has gained orders, there is a guard for each. After an error nothing changes.
  Result<void> set_world(const World& world);
  /// Sends the last guards home, or posts more.
  Result<void> set_guards(int count);
  /// Says that the director now has this view or these senses, so that the score and the sneakers follow.
  Result<void> retune(const DirectorDef& director);

  const World& world() const;
  const HeistDef& def() const;
  Director& director();
  const Director& director() const;
  /// The guards in order, and then the cameras.
  std::span<const Watcher> watchers() const;
  /// Null if there is none.
  Accomplice* thief();
  Accomplice* companion();

  const HeistTally& tally() const;
  int score() const;
  bool over() const { return tally().end != HeistEnd::none; }
  /// Whether the thief is in a locker.
  bool is_hidden() const;
  HeistView view() const;
  /// Of the last step.
  std::span<const HeistEvent> events() const;
  std::vector<std::byte> save() const;

 private:
  explicit Heist(std::unique_ptr<HeistState> state);
  std::unique_ptr<HeistState> state_;
};

}  // namespace skulk
