#include "formats/trace_reader.h"

#include <algorithm>
#include <array>
#include <climits>
#include <deque>
#include <unordered_map>
#include <utility>

#include "formats/sample_queue.h"
#include "formats/text.h"
#include "formats/timed_rows.h"

namespace skulk {
namespace {

constexpr auto sample_columns = std::to_array<std::string_view>(
    {"round", "time", "agent", "role", "x", "y", "z", "heading", "pitch", "health", "weapon", "fired"});
struct SampleColumn {
  enum : std::uint8_t { agent = 2, role, x, y, z, heading, pitch, health, weapon, fired };
};

constexpr auto event_columns =
    std::to_array<std::string_view>({"round", "time", "event", "agent", "other", "value", "item", "x", "y", "z"});
struct EventColumn {
  enum : std::uint8_t { event = 2, agent, other, value, item, x, y, z };
};

/// Keeps one copy of each word of a column, so that rows can be held back without their text.
class ColumnWords {
 public:
  struct Word {
    std::string given;
    std::string kept;
    Index number = 0;
  };

  ColumnWords(std::size_t column, Index limit) : column_(column), limit_(limit) {}

  const Word& read(TimedRows& rows) {
    const std::string_view given = rows.words(column_);
    if (last_ != nullptr && last_->given == given) return *last_;
    if (const auto found = known_.find(given); found != known_.end()) return *(last_ = found->second);
    const std::string column(sample_columns[column_]);
    const auto count = static_cast<Index>(words_.size());
    if (count == limit_) rows.refuse("there are more than the limit of " + std::to_string(limit_) + " " + column + "s");
    if (given.size() > longest_trace_word)
      rows.refuse(column + " is longer than the limit of " + std::to_string(longest_trace_word) + " bytes");
    last_ = &words_.emplace_back(
        Word{std::string(given), column_ == SampleColumn::role ? lower_case(given) : std::string(given), count});
    known_.emplace(last_->given, last_);
    return *last_;
  }

 private:
  std::size_t column_;
  Index limit_;
  std::deque<Word> words_;
  std::unordered_map<std::string_view, const Word*> known_;
  const Word* last_ = nullptr;
};

class TraceReading {
 public:
  TraceReading(TextSource trace, std::optional<TextSource> events, const TraceVisitor& visitor)
      : visitor_(visitor), rows_(std::move(trace), sample_columns, SampleColumn::pitch) {
    if (events && visitor.event) events_.emplace(std::move(*events), event_columns, EventColumn::other);
  }

  Result<void> run() {
    constexpr std::uint64_t rows_between_reports = 1U << 16U;
    for (std::uint64_t count = 1; !failed() && rows_.next(); ++count) {
      if (count == 1) next_event();
      take_row();
      while (queue_.full()) hand_out_sample();
      if (count % rows_between_reports == 0 && visitor_.progress) visitor_.progress(rows_.share_read());
    }
    end_round();
    hand_out_events({now_.part, INT_MAX, 0});
    if (const auto& error = rows_.error()) return failure(error->message);
    if (!events_) return {};
    if (event_waits_) events_->refuse("time starts again here more often than it does in the trace");
    if (const auto& error = events_->error()) return failure(error->message);
    return {};
  }

 private:
  static constexpr const char* sorting_advice = "; sort the rows by round and time, and give each match its own round";

  bool failed() const { return rows_.error() || (events_ && events_->error()); }
  int numbered(int round) const { return static_cast<int>(std::min<std::int64_t>(first_round_ + round, INT_MAX)); }

  void move_to(TraceMoment moment) {
    if (events_ && started_ && moment < now_)
      rows_.refuse(std::string("this row is earlier than the last, in a file too large to sort") + sorting_advice);
    if (moment.part != now_.part || moment.round != now_.round) end_round();
    if (moment.part != now_.part) {
      hand_out_events({now_.part, INT_MAX, 0});
      first_round_ = std::int64_t{last_round_} + 1;
    }
    last_round_ = std::max(last_round_, numbered(moment.round));
    now_ = moment;
    started_ = true;
  }

  std::optional<bool> fired() {
    const std::string_view given = rows_.cell(SampleColumn::fired);
    if (given.empty()) return std::nullopt;
    if (given == "0" || given == "1") return given == "1";
    const std::string word = lower_case(given);
    if (word == "true" || word == "yes") return true;
    return word != "false" && word != "no" && rows_.number(SampleColumn::fired) != 0;
  }

  void take_row() {
    const std::string_view role = roles_.read(rows_).kept;
    if (role == "goal") return;
    move_to(rows_.moment());
    const auto& name = names_.read(rows_);
    if (name.kept.empty()) rows_.refuse("agent is missing");
    const auto last = queue_.last_time(name.number);
    if (last && *last > now_.time)
      rows_.refuse("the time of " + in_quotes(name.kept) + " goes back from " + text(*last) + " to " + text(now_.time) +
                   sorting_advice);
    if (last == now_.time && rows_.sorted_here())
      rows_.refuse("time goes back in this file, and " + in_quotes(name.kept) + " has two rows at " + text(now_.time) +
                   " s; give each match its own round");
    const TraceSample sample{
        .round = numbered(now_.round),
        .time = now_.time,
        .agent = name.number,
        .name = name.kept,
        .role = role,
        .position = {rows_.number(SampleColumn::x), rows_.number(SampleColumn::y), rows_.number(SampleColumn::z)},
        .heading = rows_.number(SampleColumn::heading),
        .pitch = rows_.number_if_given(SampleColumn::pitch),
        .health = rows_.number_if_given(SampleColumn::health),
        .weapon = weapons_.read(rows_).kept,
        .fired = fired()};
    if (failed()) return;
    queue_.push(sample);
    queued_ = now_;
  }

  void hand_out_sample() {
    const TraceSample& sample = queue_.pop();
    hand_out_events({queued_.part, queued_.round, sample.time});
    if (visitor_.sample && !failed()) visitor_.sample(sample);
  }

  void end_round() {
    while (!queue_.empty()) hand_out_sample();
    queue_.end_round();
  }

  void next_event() {
    if (!events_) return;
    const TraceMoment last = events_->moment();
    const bool had_one = std::exchange(event_waits_, events_->next());
    if (had_one && event_waits_ && events_->moment() < last)
      events_->refuse(std::string("this event is earlier than the last, in a file too large to sort") + sorting_advice);
  }

  void hand_out_events(TraceMoment before) {
    for (; events_ && event_waits_ && !failed() && events_->moment() < before; next_event()) {
      TimedRows& row = *events_;
      const std::string kind = lower_case(row.cell(EventColumn::event));
      TraceEvent event{.round = numbered(row.moment().round),
                       .time = row.moment().time,
                       .event = kind,
                       .agent = row.words(EventColumn::agent),
                       .other = row.words(EventColumn::other),
                       .value = row.number_or_word(EventColumn::value),
                       .item = row.words(EventColumn::item)};
      if (!row.cell(EventColumn::x).empty())
        event.position = {row.number(EventColumn::x), row.number(EventColumn::y), row.number(EventColumn::z)};
      if (!failed()) visitor_.event(event);
    }
  }

  const TraceVisitor& visitor_;
  TimedRows rows_;
  std::optional<TimedRows> events_;
  bool event_waits_ = false;
  ColumnWords names_{SampleColumn::agent, most_trace_agents};
  ColumnWords roles_{SampleColumn::role, most_trace_words};
  ColumnWords weapons_{SampleColumn::weapon, most_trace_words};
  SampleQueue queue_;
  bool started_ = false;
  TraceMoment now_;
  TraceMoment queued_;            // Of the newest row in the queue.
  std::int64_t first_round_ = 0;  // What this part's round 0 is called.
  int last_round_ = 0;
};

}  // namespace

Result<std::optional<std::string>> find_events(const std::string& trace_path) {
  if (!is_plain_file(trace_path)) return std::nullopt;
  const bool has_ending = lower_case(trace_path).ends_with(".csv");
  const auto path = companion_file(has_ending ? trace_path : trace_path + ".csv", ".events.csv");
  if (!path) return failure(trace_path + ": " + path.error().message);
  return is_plain_file(*path) ? std::optional(*path) : std::nullopt;
}

Result<void> read_trace(const std::string& path, const TraceVisitor& visitor) {
  if (lower_case(path).ends_with(".events.csv"))
    return failure(path + ": this is a file of events; name the trace beside it");
  std::optional<TextSource> events;
  if (visitor.event) {
    const auto found = find_events(path);
    if (!found) return failure(found);
    if (const auto& beside = *found) events = TextSource{*beside};
  }
  return TraceReading({path}, events, visitor).run();
}

Result<void> parse_trace(std::string_view trace, std::optional<std::string_view> events, const TraceVisitor& visitor) {
  return TraceReading({"trace", trace}, events ? std::optional(TextSource{"events", events}) : std::nullopt, visitor)
      .run();
}

}  // namespace skulk
