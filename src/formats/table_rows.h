#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "skulk/error.h"

// The rows, header and numbers of a CSV file, for readers that hold all of it and for those that stream it.
namespace skulk {

using ColumnNames = std::span<const std::string_view>;

inline constexpr std::size_t longest_table_head = 1U << 20U;  ///< Bytes, to the end of the header.

std::string on_line(std::size_t line, const std::string& reason);

/// Splits text into rows, one at a time, and passes over those that are blank.
struct RowSplitter {
  std::string_view rest;
  char separator = ',';
  std::size_t next_line = 1;
  std::size_t line = 1;                   ///< Where the row starts.
  const char* start = nullptr;            ///< Of the row, in the text.
  std::vector<std::string_view> cells{};  ///< Trimmed, up to the last that is not blank. They last until `next`.
  std::size_t width = 0;                  ///< Cells, with the blank ones at the end.
  bool quoted = false;                    ///< At the end of the text: a quotation mark was never closed.
  std::vector<char> unquoted{};           ///< What the cells of a row with quotes refer to.

  bool next();

 private:
  bool split_plain_row();
  void split_quoted_row();
};

/// A header's cell in lower case, with underscores for spaces and dashes.
std::string column_name(std::string_view cell);

/// A row that may be the header.
struct Heading {
  RowSplitter row;
  std::vector<std::string> names{};

  bool has(std::string_view name) const;
  /// The cell that was probably meant to be the column `name`: a slip for it, or it with a unit in brackets.
  const std::string_view* slip_for(std::string_view name, ColumnNames known) const;
  Result<void> check(ColumnNames known) const;
};

/// The first row that has all of the `required` columns, by any separator. Its `rest` is the text after it.
Result<Heading> find_heading(std::string_view text, ColumnNames required, ColumnNames known);

bool has_decimal_comma(std::string_view cell);
/// A finite number, with a decimal point or comma. If some number of the file has `decimal_commas`, a point may part
/// thousands. The error starts with the name of the `column`.
Result<double> cell_number(std::string_view cell, std::string_view column, char separator, bool decimal_commas);

inline constexpr const char* too_many_cells =
    "it has more cells than the header; are there decimal commas between commas?";

}  // namespace skulk
