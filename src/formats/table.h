#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "skulk/error.h"

namespace skulk {

inline constexpr std::size_t most_table_cells = 20'000'000;  ///< With blank ones, and separators within quotes.

/// A CSV file as spreadsheets save it: commas, semicolons or tabs, quotes, blank rows, a title above the header, and
/// column names in any letter case with spaces or dashes for underscores.
class Table {
 public:
  /// The header is the first row that has all of the `required` columns. A column that looks like a slip for one of
  /// those or of the `optional` ones is an error, unless that one is there too. Any other column is left alone.
  static Result<Table> parse(std::string_view bytes, std::span<const std::string_view> required,
                             std::span<const std::string_view> optional = {});

  std::size_t row_count() const { return rows_.size(); }
  std::optional<std::size_t> column(std::string_view name) const;
  /// Without its quotes and the white space round it. It is empty past the end of a short row.
  std::string_view cell(std::size_t row, std::size_t column) const;
  /// A finite number, with a decimal point or comma. The error names the line and the column.
  Result<double> number(std::size_t row, std::size_t column) const;

 private:
  struct Row {
    std::uint32_t line = 0;
    std::uint32_t first = 0;  // Of `ends_`.
    std::uint32_t count = 0;
  };

  std::vector<std::string> header_;
  std::string cells_;                   // One after another.
  std::vector<std::uint32_t> ends_{0};  // Where each cell starts, and then where the last ends.
  std::vector<Row> rows_;
  char separator_ = ',';
  bool decimal_commas_ = false;  // Some number has one, so a point may part thousands.
};

}  // namespace skulk
