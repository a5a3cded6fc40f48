#include "formats/timed_rows.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>

#include "formats/text.h"
#include "formats/trace_reader.h"

namespace skulk {
namespace {

/// The quick way for most of a trace. So few digits and their power of ten are exact, so one division rounds rightly.
bool read_plain_decimal(std::string_view text, double& value) {
  static constexpr std::array<double, 15> powers{1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                                 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
  const bool negative = text.starts_with('-');
  text.remove_prefix(negative ? 1 : 0);
  if (text.empty() || text.size() > powers.size()) return false;
  std::int64_t digits = 0;
  std::size_t decimals = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (text[index] >= '0' && text[index] <= '9') {
      digits = 10 * digits + (text[index] - '0');
      continue;
    }
    if (text[index] != '.' || decimals != 0 || index + 1 == text.size()) return false;
    decimals = text.size() - index - 1;
  }
  value = static_cast<double>(negative ? -digits : digits) / powers[decimals];
  return true;
}

}  // namespace

TimedRows::TimedRows(TextSource source, ColumnNames columns, std::size_t required)
    : source_(std::move(source)), columns_(columns), required_(required), cells_(columns.size()) {}

void TimedRows::refuse(const std::string& reason) {
  if (!error_) error_ = Error{source_.path + ": " + on_line(row_.line, reason)};
}

/// To just after the header.
void TimedRows::rewind() {
  auto stream = TextStream::open(source_);
  text_.clear();
  if (const auto read = stream.and_then([&](TextStream& opened) { return opened.read(text_); }); !read) {
    error_ = read.error();
    return;
  }
  stream_ = std::move(*stream);
  auto heading = find_heading(text_, columns_.first(required_), columns_);
  if (!heading) {
    error_ = Error{source_.path + ": " + heading.error().message};
    return;
  }
  row_ = std::move(heading->row);
  place_columns(heading->names, row_.width);
  moment_ = {};
  latest_.reset();
  joined_at_.reset();
}

void TimedRows::place_columns(const std::vector<std::string>& names, std::size_t width) {
  width_ = width;
  places_.clear();
  for (const std::string_view column : columns_) {
    const auto found = std::find(names.begin(), names.end(), column);
    places_.push_back(found == names.end() ? width : static_cast<std::size_t>(found - names.begin()));
  }
}

bool TimedRows::start() {
  rewind();
  if (error_ || !stream_ || stream_->size().value_or(UINTMAX_MAX) > largest_sorted_trace) return !error_;
  for (std::optional<TraceMoment> last; !sorted_here_ && next_in_file(); last = moment_)
    sorted_here_ = last && moment_ < *last;
  if (!error_) rewind();
  while (sorted_here_ && next_in_file()) {
    held_.push_back({moment_, row_.line, held_cells_.size()});
    for (const std::string_view cell : cells_) held_cells_.append(cell) += '\r';
  }
  std::sort(held_.begin(), held_.end(), [](const Held& first, const Held& second) {
    return std::tie(first.moment, first.line) > std::tie(second.moment, second.line);
  });
  return !error_;
}

bool TimedRows::split_row() {
  if (!stream_) return false;
  TextStream& stream = *stream_;
  while (!error_ && !row_.next()) {
    // A cell in quotes may go on in the next block.
    text_.erase(0, row_.quoted ? static_cast<std::size_t>(row_.start - text_.data()) : text_.size());
    if (row_.quoted && (stream.ended() || text_.size() > longest_streamed_line))
      refuse("a quotation mark is never closed");
    if (stream.ended()) return false;
    if (std::exchange(row_.quoted, false)) row_.next_line = row_.line;
    if (const auto read = stream.read(text_); !read && !error_) error_ = read.error();
    row_.rest = text_;
  }
  return !error_;
}

/// Whether the row is the header of another file, which was joined on.
bool TimedRows::take_header() {
  const std::string_view time = places_[1] < row_.cells.size() ? row_.cells[places_[1]] : "";
  if (!time.empty() && time[0] >= '0' && time[0] <= '9') return false;
  Heading heading{row_};
  for (const std::string_view cell : row_.cells) heading.names.push_back(column_name(cell));
  const ColumnNames needed = columns_.first(required_);
  if (!std::all_of(needed.begin(), needed.end(), [&](std::string_view name) { return heading.has(name); }))
    return false;
  if (const auto checked = heading.check(columns_); !checked)
    error_ = Error{source_.path + ": " + checked.error().message};
  place_columns(heading.names, row_.width);
  return true;
}

bool TimedRows::next_in_file() {
  bool after_header = false;
  for (;; after_header = true) {
    if (!split_row()) return false;
    if (!take_header()) break;
  }
  if (row_.cells.size() > width_) refuse(too_many_cells);
  if (row_.width < width_ && row_.rest.empty() && !text_.ends_with('\n'))
    refuse("the file ends in the middle of a row; was it cut short?");
  for (std::size_t column = 0; column < cells_.size(); ++column)
    cells_[column] = places_[column] < row_.cells.size() ? row_.cells[places_[column]] : std::string_view();
  constexpr double last_round = 1e9;
  const double round = number(0);
  if (round < 0 || round > last_round || round != std::floor(round))
    refuse("round is " + in_quotes(cells_[0]) + ", which is not a whole number from 0 to 1000000000");
  if (error_) return false;
  TraceMoment now{moment_.part, static_cast<int>(round), number(1)};
  if (after_header) joined_at_ = latest_;
  if (joined_at_ && now < *joined_at_) {
    if (!after_header) refuse("time goes back to before the last header; sort each file before joining them");
    ++now.part;
  }
  moment_ = now;
  latest_ = std::max(now, latest_.value_or(now));
  return !error_;
}

bool TimedRows::next_held() {
  if (held_.empty()) return false;
  moment_ = held_.back().moment;
  row_.line = held_.back().line;
  std::string_view rest = std::string_view(held_cells_).substr(held_.back().first);
  held_.pop_back();
  for (std::string_view& cell : cells_) {
    cell = rest.substr(0, rest.find('\r'));
    rest.remove_prefix(cell.size() + 1);
  }
  return true;
}

bool TimedRows::next() {
  if (error_ || (!stream_ && !start())) return false;
  return sorted_here_ ? next_held() : next_in_file();
}

std::string_view TimedRows::words(std::size_t column) const {
  const std::string_view given = cells_[column];
  const bool escaped = given.starts_with('\'') && trimmed(given.substr(1)).find_first_of("=+-@") == 0;
  return escaped ? trimmed(given.substr(1)) : given;
}

double TimedRows::number(std::size_t column) {
  const std::string_view given = cells_[column];
  double value = 0;
  if (decimal_commas_ || !read_plain_decimal(given, value)) {
    decimal_commas_ = decimal_commas_ || has_decimal_comma(given);
    const auto parsed = cell_number(given, columns_[column], row_.separator, decimal_commas_);
    if (!parsed) refuse(parsed.error().message);
    value = parsed.value_or(0);
  }
  if (std::abs(value) <= largest_trace_number) return value;
  refuse(std::string(columns_[column]) + " is " + in_quotes(given) + ", which is beyond the limit of 1e10");
  return 0;
}

std::optional<double> TimedRows::number_if_given(std::size_t column) {
  if (cells_[column].empty()) return std::nullopt;
  return number(column);
}

std::optional<double> TimedRows::number_or_word(std::size_t column) const {
  if (cells_[column].empty()) return std::nullopt;
  const auto parsed = cell_number(cells_[column], columns_[column], row_.separator, decimal_commas_);
  if (!parsed || std::abs(*parsed) > largest_trace_number) return std::nullopt;
  return *parsed;
}

double TimedRows::share_read() const {
  const std::uintmax_t size = stream_ ? stream_->size().value_or(0) : 0;
  return stream_ && size > 0 ? std::min(1.0, static_cast<double>(stream_->bytes_read()) / static_cast<double>(size))
                             : 0;
}

}  // namespace skulk
