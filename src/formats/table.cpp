#include "formats/table.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/failure.h"
#include "formats/text.h"

namespace skulk {
namespace {

constexpr std::size_t most_title_lines = 50;

std::string column_name(std::string_view cell) {
  std::string name = lower_case(trimmed(cell));
  std::replace_if(
      name.begin(), name.end(), [](char letter) { return letter == ' ' || letter == '-'; }, '_');
  return name;
}

bool blank(const std::string& cell) { return trimmed(cell).empty(); }

}  // namespace

Result<std::vector<Table::Row>> Table::split_rows(std::string_view text, char separator) {
  std::vector<Row> rows{{1, {""}}};
  std::size_t line = 1;
  bool quoted = false;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const char letter = text[index];
    std::string& cell = rows.back().cells.back();
    if (letter == '\n') ++line;
    if (letter == '"' && quoted && text.substr(index + 1).starts_with('"')) {
      cell += text[index++];
    } else if (letter == '"' && (quoted || blank(cell))) {
      quoted = !quoted;
    } else if (quoted || (letter != separator && letter != '\n')) {
      cell += letter;
    } else if (letter == separator) {
      rows.back().cells.emplace_back();
    } else {
      rows.push_back({line, {""}});
    }
  }
  if (quoted) return failure("line " + std::to_string(rows.back().line) + ": a quotation mark is never closed");
  std::erase_if(rows, [](const Row& row) { return std::all_of(row.cells.begin(), row.cells.end(), blank); });
  return rows;
}

Result<Table> Table::parse(std::string_view bytes, std::span<const std::string_view> required) {
  const std::string text = decode_text(bytes);
  if (trimmed(text).empty()) return failure("the file is empty");
  std::string trouble = "no row has all the columns";
  for (const std::string_view name : required) trouble += (name == required.front() ? " " : ", ") + std::string(name);
  for (const char separator : {',', ';', '\t', '|'}) {
    auto rows = split_rows(text, separator);
    if (!rows && separator == ',') trouble = rows.error().message;
    for (std::size_t first = 0; rows && first < std::min(rows->size(), most_title_lines); ++first) {
      Table table;
      table.separator_ = separator;
      for (const std::string& cell : (*rows)[first].cells) table.header_.push_back(column_name(cell));
      if (!std::all_of(required.begin(), required.end(), [&](std::string_view name) { return table.column(name); }))
        continue;
      for (const std::string_view name : required)
        if (std::count(table.header_.begin(), table.header_.end(), name) > 1)
          return failure("the column " + in_quotes(name) + " is there twice");
      table.rows_ = std::move(*rows);
      table.rows_.erase(table.rows_.begin(), table.rows_.begin() + static_cast<std::ptrdiff_t>(first) + 1);
      return table;
    }
  }
  return failure(trouble);
}

std::optional<std::size_t> Table::column(std::string_view name) const {
  const auto found = std::find(header_.begin(), header_.end(), name);
  if (found == header_.end()) return std::nullopt;
  return static_cast<std::size_t>(found - header_.begin());
}

Result<double> Table::number(std::size_t row, std::size_t column) const {
  const std::vector<std::string>& cells = rows_[row].cells;
  const auto refuse = [&](const std::string& reason) {
    return failure("line " + std::to_string(rows_[row].line) + ": " + reason);
  };
  if (cells.size() > header_.size() &&
      !std::all_of(cells.begin() + static_cast<std::ptrdiff_t>(header_.size()), cells.end(), blank))
    return refuse("it has more cells than the header; are there decimal commas between commas?");
  if (column >= cells.size() || blank(cells[column])) return refuse(header_[column] + " is missing");
  std::string digits(trimmed(cells[column]));
  if (const std::size_t comma = digits.find(','); comma != std::string::npos) {
    if (separator_ != ';' && digits.size() - comma == 4 && comma > 0 && digits.front() != '0')
      return refuse(header_[column] + " is " + in_quotes(digits) + ", which may be thousands or decimals; use a point");
    digits[comma] = '.';
  }
  const auto value = parse_number(digits);
  if (!value || !std::isfinite(*value))
    return refuse(header_[column] + " is " + in_quotes(cells[column]) + ", which is not a finite number");
  return *value;
}

}  // namespace skulk
