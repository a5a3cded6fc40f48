// What a timeline keeps of its past, and what it lets go.
#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/run/timeline.h"

namespace skulk::studio {
namespace {

constexpr double kept_seconds = 30 * 60;
constexpr double bookmark_seconds = 2;
constexpr std::size_t most_bookmarks = 64;
constexpr std::size_t most_marks = 2000;
constexpr std::size_t most_weight = std::size_t{64} << 20U;  // Bytes.
constexpr std::size_t world_weight = most_weight / 256;

bool is_from_a_file(const std::string& kind) { return kind == "world" || kind == "mind" || kind == "barks"; }

/// What the designer's change is called on the timeline; empty if it is not shown.
std::string_view change_words(const std::string& kind) {
  if (kind == "world") return "You edited the level";
  if (kind == "tuning" || kind == "guards") return "You changed the settings";
  if (kind == "noise") return "You made a noise";
  if (kind == "alert") return "You alerted the guards";
  if (kind == "calm") return "You calmed the guards";
  if (kind == "mind") return "You changed a mind";
  return kind == "barks" ? "You changed the barks" : "";
}

}  // namespace

void Timeline::count_entries() {
  weight_ = 0;
  after_world_ = 0;
  for (std::size_t number = 0; number < entries_.size(); ++number) {
    const Entry& entry = entries_[number];
    weight_ += sizeof(Entry) + entry.value.size() + (entry.world ? world_weight : 0);
    if (entry.world) after_world_ = dropped_ + number + 1;
  }
}

void Timeline::append(const Entry& entry) {
  entries_.push_back(entry);
  weight_ += sizeof(Entry) + entry.value.size() + (entry.world ? world_weight : 0);
  ++now_.next;
  if (entry.world) after_world_ = now_.next;

  const std::string words(change_words(entry.kind));
  const double time = time_of(*now_.run, now_.tick);
  const bool repeats = !marks_.empty() && marks_.back().what.text == words && time < marks_.back().time + 1;
  if (!words.empty() && !repeats && now_.tick > 0) mark({now_.tick, time, {"change", no_actor, {}, words}, true});
}

void Timeline::mark(const DatedHappening& happening) {
  marks_.push_back(happening);
  if (marks_.size() > most_marks) marks_.pop_front();
  ++marks_revision_;
}

std::vector<Timeline::Entry> Timeline::drop_future() {
  std::vector<Entry> standing;
  if (now_.tick == end_) return standing;
  for (; dropped_ + entries_.size() > now_.next; entries_.pop_back()) {
    const auto alike = [&](const Entry& other) { return other.kind == entries_.back().kind; };
    if (is_from_a_file(entries_.back().kind) && std::none_of(standing.begin(), standing.end(), alike))
      standing.insert(standing.begin(), entries_.back());
  }
  while (bookmarks_.back().tick > now_.tick) bookmarks_.pop_back();
  while (!marks_.empty() && marks_.back().tick > now_.tick) marks_.pop_back();
  ++marks_revision_;
  end_ = played_ = now_.tick;
  count_entries();
  return standing;
}

Timeline::Bookmark Timeline::bookmark() const {
  return {now_.run->checkpoint(), now_.tick, now_.next, now_.input, now_.journal.kept(*now_.run)};
}

/// They lie closest round the present, where a designer steps to and fro.
void Timeline::add_bookmark() {
  const int interval = static_cast<int>(std::clamp(bookmark_seconds / now_.run->tick_seconds(), 1.0, 1e6));
  const auto after = std::partition_point(bookmarks_.begin(), bookmarks_.end(),
                                          [&](const Bookmark& one) { return one.tick <= now_.tick; });
  if (now_.tick < (after - 1)->tick + interval) return;
  bookmarks_.insert(after, bookmark());
  if (bookmarks_.size() <= most_bookmarks) return;
  const auto loss = [&](std::size_t number) {
    const double gap = bookmarks_[number + 1].tick - bookmarks_[number - 1].tick;
    return gap / std::sqrt(std::abs(bookmarks_[number].tick - now_.tick) + 1.0);
  };
  std::size_t spare = 1;
  for (std::size_t number = 2; number + 1 < bookmarks_.size(); ++number)
    if (loss(number) < loss(spare)) spare = number;
  bookmarks_.erase(bookmarks_.begin() + static_cast<std::ptrdiff_t>(spare));
}

void Timeline::forget_start() {
  if (now_.run->length() || now_.tick < end_) return;
  const auto too_long = [&] {
    return bookmarks_.size() > 1 && (end_ - bookmarks_[1].tick) * now_.run->tick_seconds() > kept_seconds;
  };
  while (weight_ > most_weight || too_long()) {
    if (bookmarks_.size() == 1) bookmarks_.push_back(bookmark());
    bookmarks_.pop_front();
    for (; dropped_ < bookmarks_.front().next; ++dropped_) entries_.pop_front();
    while (!marks_.empty() && marks_.front().tick < first()) marks_.pop_front();
    ++marks_revision_;
    count_entries();
  }
}

}  // namespace skulk::studio
