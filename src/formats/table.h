#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "skulk/error.h"

namespace skulk {

/// A CSV file as spreadsheets save it: commas, semicolons or tabs, quotes, blank rows, a title above the header, and
/// column names in any letter case with spaces or dashes for underscores.
class Table {
 public:
  /// The header is the first row that has all of the `required` columns.
  static Result<Table> parse(std::string_view bytes, std::span<const std::string_view> required);

  std::size_t row_count() const { return rows_.size(); }
  std::optional<std::size_t> column(std::string_view name) const;
  /// A finite number, with a decimal point or comma. The error names the line and the column.
  Result<double> number(std::size_t row, std::size_t column) const;

 private:
  struct Row {
    std::size_t line = 0;
    std::vector<std::string> cells;
  };

  static Result<std::vector<Row>> split_rows(std::string_view text, char separator);

  std::vector<std::string> header_;
  std::vector<Row> rows_;
  char separator_ = ',';
};

}  // namespace skulk
