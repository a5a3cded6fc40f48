#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/failure.h"
#include "formats/table_rows.h"
#include "formats/text_stream.h"

namespace skulk {

/// Bytes. It holds the million rows of a spreadsheet, which is what puts rows out of order.
inline constexpr std::size_t largest_sorted_trace = std::size_t{128} << 20U;

struct TraceMoment {
  int part = 0;  ///< Where files were joined, a header after which time starts again begins another.
  int round = 0;
  double time = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 that orderings are compared with for a pointer.
  auto operator<=>(const TraceMoment&) const = default;
};

/// The rows of a trace or of its events, as `Table` would read them, but one at a time. A file that is out of order and
/// no larger than `largest_sorted_trace` is held and sorted. Errors start with the path.
class TimedRows {
 public:
  /// `columns` starts with round and time, and the first `required` of them must be there. It must outlive this.
  TimedRows(TextSource source, ColumnNames columns, std::size_t required);

  /// Whether there is another row. If not, see `error`.
  bool next();
  const std::optional<Error>& error() const { return error_; }
  /// Keeps the first error, with the line of this row.
  void refuse(const std::string& reason);

  TraceMoment moment() const { return moment_; }
  /// By its place in `columns`. It is empty if the file has no such column.
  std::string_view cell(std::size_t column) const { return cells_[column]; }
  /// Without the apostrophe that keeps a spreadsheet from running it.
  std::string_view words(std::size_t column) const;
  /// Within `largest_trace_number`, or else it refuses the row and gives 0.
  double number(std::size_t column);
  std::optional<double> number_if_given(std::size_t column);
  /// Nothing if it is a word.
  std::optional<double> number_or_word(std::size_t column) const;

  bool sorted_here() const { return sorted_here_; }
  double share_read() const;

 private:
  struct Held {
    TraceMoment moment;
    std::size_t line = 0;
    std::size_t first = 0;  // Of `held_cells_`.
  };

  bool start();
  void rewind();
  void place_columns(const std::vector<std::string>& names, std::size_t width);
  bool split_row();
  bool take_header();
  bool next_in_file();
  bool next_held();

  TextSource source_;
  ColumnNames columns_;
  std::size_t required_;
  std::optional<TextStream> stream_;
  std::string text_;
  RowSplitter row_;
  std::vector<std::size_t> places_;  // Of each of `columns_` in the file.
  std::size_t width_ = 0;
  bool decimal_commas_ = false;
  std::optional<Error> error_;

  std::vector<std::string_view> cells_;
  TraceMoment moment_;
  std::optional<TraceMoment> latest_;
  std::optional<TraceMoment> joined_at_;  // What was latest at the last header.

  bool sorted_here_ = false;
  std::vector<Held> held_;  // The earliest is last.
  std::string held_cells_;  // Each ends with a carriage return, which decoded text never has.
};

}  // namespace skulk
