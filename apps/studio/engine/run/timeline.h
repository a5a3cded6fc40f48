#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "engine/run/journal.h"

namespace skulk::studio {

/// A run with its past: the inputs and changes that it was given, and checkpoints to make them again from. What it
/// keeps is bounded, so the start of a long past is let go.
class Timeline {
 public:
  explicit Timeline(std::unique_ptr<Run> run);

  /// Plays so many ticks, or until the run is over. With no `input` it follows what came after, if anything did; with
  /// one, which is JSON, it drops that.
  Result<void> advance(int ticks, const std::optional<std::string>& input);
  /// Moves towards a tick, which is clamped to what there is, in at most `most_ticks` steps.
  Result<void> seek(int tick, int most_ticks);
  /// Drops what came after. `value` is JSON. After an error all is as it was.
  Result<void> change(const std::string& kind, const std::string& value, const std::optional<World>& world);
  /// Its director from `first` to `end`, with its worlds.
  Result<std::vector<std::byte>> record() const;

  Run& run() const { return *now_.run; }
  const Journal& journal() const { return now_.journal; }
  int tick() const { return now_.tick; }
  int first() const { return bookmarks_.front().tick; }
  int end() const { return end_; }
  /// Whether the world is changed at a later tick.
  bool outdated() const { return now_.next < after_world_; }
  const std::deque<DatedHappening>& marks() const { return marks_; }
  int marks_revision() const { return marks_revision_; }
  /// Those of the ticks that were played, and not jumped over, since the last call.
  std::vector<DatedHappening> take_happenings();

 private:
  /// A change, or with no kind a new input. It comes after the step that ends at its tick.
  struct Entry {
    int tick = 0;
    std::string kind;
    std::string value;
    std::optional<World> world;
  };
  struct Cursor {
    std::unique_ptr<Run> run;
    int tick = 0;
    std::size_t next = 0;  ///< The number of the first entry that has not been made.
    std::string input = "{}";
    Journal journal{};
  };
  struct Bookmark {
    Checkpoint restore;
    int tick = 0;
    std::size_t next = 0;
    std::string input;
    Journal journal;
  };

  static Result<void> make_entry(Cursor& cursor, const Entry& entry);
  static Result<std::vector<DatedHappening>> step(Cursor& cursor);
  static Result<Cursor> open(const Bookmark& bookmark);
  /// Makes the entries of its tick.
  Result<void> catch_up(Cursor& cursor) const;
  Result<void> play_tick(bool heard);
  Result<void> add(const Entry& entry);
  void append(const Entry& entry);
  /// Returns the entries that still hold, because they are the designer's files.
  std::vector<Entry> drop_future();
  void mark(const DatedHappening& happening);
  Bookmark bookmark() const;
  void add_bookmark();
  void forget_start();
  void count_entries();

  Cursor now_;
  int end_ = 0;
  int played_ = 0;  // The last tick whose happenings have been marked.
  std::deque<Entry> entries_;
  std::size_t dropped_ = 0;         // The number of the first of them.
  std::size_t weight_ = 0;          // Bytes that they are taken to hold.
  std::size_t after_world_ = 0;     // The number after that of the last change of world.
  std::deque<Bookmark> bookmarks_;  // By rising tick; never empty.
  std::deque<DatedHappening> marks_;
  int marks_revision_ = 0;
  std::vector<DatedHappening> happenings_;
};

}  // namespace skulk::studio
