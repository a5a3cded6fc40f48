// Playing a timeline, forwards and back.
#include "engine/run/timeline.h"

#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "skulk/bake.h"
#include "skulk/recording.h"

namespace skulk::studio {
namespace {

/// Calls `use(node)`. A fault that it finds in the JSON is the error.
template <typename Use>
Result<void> with_json(const std::string& text, const Use& use) {
  JsonProblems problems;
  Result<void> used = JsonNode::parse(text, problems).and_then(use);
  if (problems.error) return failure(problems.error->message);
  return used;
}

}  // namespace

Timeline::Timeline(std::unique_ptr<Run> run) : now_{std::move(run)}, end_(now_.run->length().value_or(0)) {
  bookmarks_.push_back(bookmark());
}

Result<void> Timeline::make_entry(Cursor& cursor, const Entry& entry) {
  if (entry.kind.empty()) {
    cursor.input = entry.value;
    return {};
  }
  return with_json(entry.value, [&](const JsonNode& value) {
    const Change change{entry.kind, value, entry.world};
    return cursor.run->change(change).map([&] {
      if (!value.failed()) cursor.journal.after_change(*cursor.run, cursor.tick, change);
    });
  });
}

Result<std::vector<DatedHappening>> Timeline::step(Cursor& cursor) {
  Run& run = *cursor.run;
  Journal::ask_why(run);
  return with_json(cursor.input, [&](const JsonNode& input) { return run.step(input); }).map([&] {
    std::vector<DatedHappening> happenings = happenings_of(run, ++cursor.tick);
    cursor.journal.after_step(run, cursor.tick, happenings);
    return happenings;
  });
}

Result<Timeline::Cursor> Timeline::open(const Bookmark& bookmark) {
  return bookmark.restore().map([&](std::unique_ptr<Run>&& run) {
    Cursor cursor{std::move(run), bookmark.tick, bookmark.next, bookmark.input, bookmark.journal};
    cursor.journal.hand_back(*cursor.run);
    return cursor;
  });
}

Result<void> Timeline::catch_up(Cursor& cursor) const {
  while (cursor.next - dropped_ < entries_.size() && entries_[cursor.next - dropped_].tick == cursor.tick)
    if (auto made = make_entry(cursor, entries_[cursor.next++ - dropped_]); !made) return made;
  return {};
}

Result<void> Timeline::play_tick(bool heard) {
  constexpr std::size_t most_happenings = 512;
  const auto happenings = step(now_);
  if (!happenings) return failure(happenings);
  for (const DatedHappening& happening : *happenings) {
    if (happening.marked && now_.tick > played_) mark(happening);
    if (heard && happenings_.size() < most_happenings) happenings_.push_back(happening);
  }
  played_ = std::max(played_, now_.tick);
  end_ = std::max(end_, now_.tick);
  add_bookmark();
  return catch_up(now_);
}

Result<void> Timeline::advance(int ticks, const std::optional<std::string>& input) {
  for (; ticks > 0 && !now_.run->over(); --ticks) {
    const bool at_end = now_.tick == end_;
    const std::string held = input.value_or("{}");
    if (!now_.run->length() && (at_end ? held != now_.input : input.has_value()))
      if (auto added = add({now_.tick, "", held, {}}); !added) return added;
    if (auto played = play_tick(true); !played) return played;
  }
  forget_start();
  return {};
}

Result<void> Timeline::seek(int tick, int most_ticks) {
  tick = std::clamp(tick, first(), end_);
  const auto is_before = [&](const Bookmark& one) { return one.tick <= tick; };
  const Bookmark& nearest = *(std::partition_point(bookmarks_.begin(), bookmarks_.end(), is_before) - 1);
  if (now_.tick > tick || now_.tick < nearest.tick) {
    auto opened = open(nearest);
    if (!opened) return failure(opened);
    now_ = std::move(*opened);
    if (auto made = catch_up(now_); !made) return made;
  }
  for (; now_.tick < tick && most_ticks > 0; --most_ticks)
    if (auto played = play_tick(false); !played) return played;
  return {};
}

Result<void> Timeline::change(const std::string& kind, const std::string& value, const std::optional<World>& world) {
  if (kind.empty()) return failure("a change must have a kind");
  return add({now_.tick, kind, value, world}).map([&] { forget_start(); });
}

Result<void> Timeline::add(const Entry& entry) {
  if (auto made = make_entry(now_, entry); !made) return made;
  std::vector<Entry> standing = drop_future();
  append(entry);
  for (Entry& again : standing) {
    again.tick = now_.tick;
    if (again.kind != entry.kind && make_entry(now_, again)) append(again);
  }
  return {};
}

std::vector<DatedHappening> Timeline::take_happenings() { return std::exchange(happenings_, {}); }

Result<std::vector<std::byte>> Timeline::record() const {
  constexpr std::size_t most_bytes = std::size_t{256} << 20U;  // That `skulk replay` reads.
  if (now_.run->length()) return failure("this is a recording already");
  auto cursor = open(bookmarks_.front());
  if (!cursor) return failure(cursor);
  if (!cursor->run->director()) return failure("only guards can be recorded, and this run has none");
  std::vector<std::byte> bytes;
  const auto write = [&](std::span<const std::byte> piece) { bytes.insert(bytes.end(), piece.begin(), piece.end()); };
  Result<void> going = cursor->run->director()->start_recording({.write = write, .save_world = save_world});
  while (going && (going = catch_up(*cursor)) && cursor->tick < end_) {
    if (const auto stepped = step(*cursor); !stepped) return failure(stepped);
    if (bytes.size() > most_bytes) return failure("the recording would be over 256 MiB");
  }
  if (!going) return failure(going);
  if (!cursor->run->director()->recording()) return failure("the game changed its director midway");
  cursor->run->director()->stop_recording();
  return bytes;
}

}  // namespace skulk::studio
