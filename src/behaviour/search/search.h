#pragma once

#include <memory>
#include <span>
#include <vector>

#include "behaviour/beat.h"

namespace skulk {

/// The conscious guards who hunt together, by rising slot.
using Party = std::span<Guard* const>;

/// One party's hunt for one intruder: a field of likelihood, and a chooser. It knows the intruder only by leads.
///
/// In each tick it gets either `chase`, or `observe` and then `direct` for each guard that is free to search. `begin`
/// comes before the first `observe` after a chase, and again with each new lead. It is used again for later hunts.
class Search {
 public:
  explicit Search(Beat& beat) : beat_(beat) {}
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  /// The intruder is in view at `lead`. It directs each of the party, and may change its duty between `follow` and
  /// `cut_off`. Unless a method knows better, all take the shortest path there.
  virtual void chase(Party party, const Lead& lead);
  /// Forgets all, and starts from the lead, which may be some seconds old.
  virtual void begin(Party party, const Lead& lead) = 0;
  /// Moves the field on by `seconds`, and clears what the party sees.
  virtual void observe(Party party, double seconds) = 0;
  /// Gives one of the party, whose duty is `search`, a new plan if it needs one.
  virtual void direct(Party party, Guard& guard) = 0;
  /// Adds the field's points, in the world's own coordinates and with weights on any scale.
  virtual void belief(std::vector<Belief>& points) const = 0;
  /// On reading, the party is there already, and what its guards hold for the search is checked.
  virtual void transfer(Archive& archive, Party party) = 0;

 protected:
  Beat& beat() const { return beat_; }

 private:
  Beat& beat_;
};

/// What a method works out once for a level, and all of a director's hunts share.
class SearchGround {
 public:
  SearchGround() = default;
  SearchGround(const SearchGround&) = delete;
  SearchGround& operator=(const SearchGround&) = delete;
  virtual ~SearchGround() = default;

  virtual std::unique_ptr<Search> make_search() = 0;
};

/// For the method that the beat's definition names. `cheating` searches as `random` does; the director makes it chase
/// whenever there is an intruder to know about.
Result<std::unique_ptr<SearchGround>> make_search_ground(Beat& beat);

/// Whether a lead is within a guard's range with nothing between, whichever way the guard faces.
bool has_in_the_open(const Beat& beat, const Guard& guard, const Lead& lead);
/// Keeps a guard on a shortest path to a lead that moves.
void follow_lead(Beat& beat, Guard& guard, const Lead& lead, bool in_the_open);

Result<void> check(const SearchDef& def);
void transfer(Archive& archive, SearchDef& def);

}  // namespace skulk
