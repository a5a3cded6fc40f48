#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "behaviour/guard.h"

namespace skulk {

/// Finds guards by slot and by squad. It catches up with changes when it is next asked.
class Roster {
 public:
  explicit Roster(std::vector<Guard>& guards) : guards_(guards) {}

  /// Call it when a guard has come or gone.
  void note_change();
  /// After this, any number of threads may ask at once.
  void refresh() {
    if (stale_) rebuild();
  }

  /// Null if the slot holds no guard.
  Guard* at(Index slot) {
    refresh();
    return slot < numbers_.size() && numbers_[slot] != no_index ? &guards_[numbers_[slot]] : nullptr;
  }
  Guard* find(AgentId id) {
    Guard* guard = at(id.slot);
    return guard != nullptr && guard->id == id ? guard : nullptr;
  }
  /// Calls `visit(slot)` for each guard of a squad.
  template <typename Visit>
  void each_of_squad(Index squad, const Visit& visit) {
    refresh();
    auto member = std::lower_bound(members_.begin(), members_.end(), std::pair(squad, Index{0}));
    for (; member != members_.end() && member->first == squad; ++member) visit(member->second);
  }
  bool has_several_squads() {
    refresh();
    return !members_.empty() && members_.front().first != members_.back().first;
  }

 private:
  void rebuild();

  std::vector<Guard>& guards_;
  bool stale_ = true;
  std::vector<Index> numbers_;                    // By slot: the place in `guards_`.
  std::vector<std::pair<Index, Index>> members_;  // Squads and slots, sorted.
};

/// Some guards, by slot. A loop over it goes by rising slot, and comes to those that are added ahead of it meanwhile.
class GuardSet {
 public:
  struct Iterator {
    const GuardSet* set;
    Index slot;

    Guard& operator*() const { return *set->roster_.at(slot); }
    Iterator& operator++() {
      slot = set->first_from(slot + 1);
      return *this;
    }
    friend bool operator==(const Iterator&, const Iterator&) = default;
  };

  explicit GuardSet(Roster& roster) : roster_(roster) {}

  /// So that adding a slot up to this one does not allocate.
  void make_room(Index slot) {
    if (slot / 64 >= words_.size()) words_.resize(slot / 64 + 1, 0);
  }
  /// A slot that holds no guard does no harm.
  void add(Index slot) {
    make_room(slot);
    words_[slot / 64] |= std::uint64_t{1} << slot % 64;
  }
  void add(const GuardSet& others);
  void add_squad(Index squad) {
    roster_.each_of_squad(squad, [&](Index slot) { add(slot); });
  }
  /// All that it has room for.
  void add_all() { std::fill(words_.begin(), words_.end(), ~std::uint64_t{0}); }
  /// It must be there.
  void remove(Index slot) { words_[slot / 64] &= ~(std::uint64_t{1} << slot % 64); }
  void clear() { std::fill(words_.begin(), words_.end(), 0); }

  Iterator begin() const { return {this, first_from(0)}; }
  Iterator end() const { return {this, no_index}; }
  template <typename Suits>
  bool any(const Suits& suits) const {
    for (const Guard& guard : *this)
      if (suits(guard)) return true;
    return false;
  }

 private:
  Index first_from(Index slot) const;

  Roster& roster_;
  std::vector<std::uint64_t> words_;
};

}  // namespace skulk
