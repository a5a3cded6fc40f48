#include "behaviour/team/roster.h"

namespace skulk {

void Roster::note_change() {
  stale_ = true;
  members_.reserve(guards_.capacity());
  if (!guards_.empty() && guards_.back().id.slot >= numbers_.size()) numbers_.resize(guards_.back().id.slot + 1);
}

void Roster::rebuild() {
  note_change();
  std::fill(numbers_.begin(), numbers_.end(), no_index);
  members_.clear();
  for (Index number = 0; number < guards_.size(); ++number) {
    numbers_[guards_[number].id.slot] = number;
    members_.emplace_back(guards_[number].squad, guards_[number].id.slot);
  }
  std::sort(members_.begin(), members_.end());
  stale_ = false;
}

void GuardSet::add(const GuardSet& others) {
  if (words_.size() < others.words_.size()) words_.resize(others.words_.size(), 0);
  for (std::size_t word = 0; word < others.words_.size(); ++word) words_[word] |= others.words_[word];
}

Index GuardSet::first_from(Index slot) const {
  while (slot / 64 < words_.size()) {
    const std::uint64_t rest = words_[slot / 64] >> slot % 64;
    if (rest == 0) {
      slot = (slot / 64 + 1) * 64;
      continue;
    }
    slot += static_cast<Index>(std::countr_zero(rest));
    if (roster_.at(slot) != nullptr) return slot;
    ++slot;
  }
  return no_index;
}

}  // namespace skulk
