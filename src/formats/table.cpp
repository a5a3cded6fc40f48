#include "formats/table.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/failure.h"
#include "formats/text.h"
#include "formats/text_file.h"

namespace skulk {
namespace {

using ColumnNames = std::span<const std::string_view>;

constexpr std::size_t most_title_lines = 50;
constexpr std::size_t longest_table_head = 1U << 20U;  // Bytes, to the end of the header.

std::string on_line(std::size_t line, const std::string& reason) {
  return "line " + std::to_string(line) + ": " + reason;
}

/// Splits text into rows, one at a time, and passes over those that are blank.
struct RowSplitter {
  std::string_view rest;
  char separator;
  std::size_t next_line = 1;
  std::size_t line = 1;              // Where the row starts.
  std::vector<std::string> cells{};  // Up to the last that is not blank.
  std::size_t width = 0;             // Cells, with the blank ones at the end.
  bool quoted = false;               // At the end of the text: a quotation mark was never closed.

  bool next() {
    for (cells.clear(); cells.empty() && !rest.empty();) {
      split_row();
      width = cells.size();
      while (!cells.empty() && trimmed(cells.back()).empty()) cells.pop_back();
    }
    return !cells.empty() && !quoted;
  }

 private:
  void split_row() {
    line = next_line;
    cells.emplace_back();
    bool blank = true;
    while (!rest.empty()) {
      const char letter = rest.front();
      rest.remove_prefix(1);
      if (letter == '\n') ++next_line;
      if (letter == '"' && quoted && rest.starts_with('"')) {
        cells.back() += letter;
        rest.remove_prefix(1);
      } else if (letter == '"' && (quoted || blank)) {
        quoted = !quoted;
      } else if (quoted || (letter != separator && letter != '\n')) {
        cells.back() += letter;
        blank = blank && (letter == ' ' || letter == '\t');
      } else if (letter == separator) {
        cells.emplace_back();
        blank = true;
      } else {
        return;
      }
    }
  }
};

std::string column_name(std::string_view cell) {
  constexpr std::size_t longest_heading = 200;  // Bytes.
  std::string name = lower_case(clipped(trimmed(cell), longest_heading));
  if (name.ends_with("(m)") || name.ends_with("[m]")) name = std::string(trimmed(name.substr(0, name.size() - 3)));
  for (std::size_t at = name.find("\xC2\xA0"); at != std::string::npos; at = name.find("\xC2\xA0", at))
    name.replace(at, 2, " ");
  std::replace_if(
      name.begin(), name.end(), [](char letter) { return letter == ' ' || letter == '-' || letter == '\n'; }, '_');
  return name;
}

/// A row that may be the header.
struct Heading {
  RowSplitter row;
  std::vector<std::string> names{};

  bool has(std::string_view name) const { return std::find(names.begin(), names.end(), name) != names.end(); }

  /// The cell that was probably meant to be the column `name`: a slip for it, or it with a unit in brackets.
  const std::string* slip_for(std::string_view name, ColumnNames known) const {
    for (std::size_t index = 0; index < names.size(); ++index) {
      const std::string_view given = names[index];
      const std::string_view stem = given.substr(0, given.find_first_of("(["));
      if (std::find(known.begin(), known.end(), given) == known.end() && is_slip_for(stem, name))
        return &row.cells[index];
    }
    return nullptr;
  }

  Result<void> check(ColumnNames known) const {
    for (const std::string_view name : known) {
      if (std::count(names.begin(), names.end(), name) > 1)
        return failure("the column " + in_quotes(name) + " is there twice");
      if (const std::string* slip = has(name) ? nullptr : slip_for(name, known))
        return failure(
            on_line(row.line, "unknown column " + in_quotes(*slip) + "; did you mean " + in_quotes(name) + "?"));
    }
    return {};
  }
};

Result<Heading> find_heading(std::string_view text, ColumnNames required, ColumnNames known) {
  std::string trouble = "no row has all the columns " + joined(required, ", ");
  std::size_t best = 0;  // The most columns that a row has, or has a slip for.
  for (const char separator : {',', ';', '\t', '|'}) {
    Heading heading{{text.substr(0, longest_table_head), separator}};
    for (std::size_t row = 0; row < most_title_lines && heading.row.next(); ++row) {
      heading.names.clear();
      for (const std::string& cell : heading.row.cells) heading.names.push_back(column_name(cell));
      std::vector<std::string_view> missing;
      std::size_t score = 0;
      for (const std::string_view name : required) {
        if (!heading.has(name)) missing.push_back(name);
        score += heading.has(name) || heading.slip_for(name, known) != nullptr ? 1 : 0;
      }
      if (missing.empty()) return heading.check(known).map([&] { return heading; });
      if (score <= best || 2 * score < required.size()) continue;
      best = score;
      const auto checked = heading.check(known);
      trouble = checked ? on_line(heading.row.line,
                                  "the header lacks " + joined(missing, ", ") + "; it needs " + joined(required, ", "))
                        : checked.error().message;
    }
    if (heading.row.quoted && separator == ',' && best == 0 && text.size() <= longest_table_head)
      trouble = on_line(heading.row.line, "a quotation mark is never closed");
  }
  return failure(trouble);
}

/// Whether the mark at `at` may part thousands, as in 1,500 but not in 0,500 or 1234,500.
bool may_part_thousands(std::string_view digits, std::size_t at) {
  const std::size_t first = digits.find_first_of("0123456789");
  return at != std::string_view::npos && digits.size() - at == 4 && first < at && at - first <= 3 &&
         digits[first] != '0';
}

bool has_decimal_comma(std::string_view cell) {
  return cell.find(',') != std::string_view::npos && cell.size() > 2 &&
         cell.find_first_not_of("0123456789,+-") == std::string_view::npos;
}

}  // namespace

Result<Table> Table::parse(std::string_view bytes, ColumnNames required, ColumnNames optional) {
  std::string storage;
  const auto text = text_of_file(bytes, storage);
  if (!text) return failure(text);
  std::vector<std::string_view> known(required.begin(), required.end());
  known.insert(known.end(), optional.begin(), optional.end());
  auto heading = find_heading(*text, required, known);
  if (!heading) return failure(heading);

  RowSplitter& row = heading->row;
  row.rest = text->substr(static_cast<std::size_t>(row.rest.data() - text->data()));
  std::size_t cells = row.rest.empty() || row.rest.ends_with('\n') ? 0 : 1;
  for (const char letter : row.rest) cells += letter == row.separator || letter == '\n' ? 1 : 0;
  if (cells > most_table_cells)
    return failure("it has more than the limit of " + std::to_string(most_table_cells) + " cells");

  Table table;
  table.header_ = std::move(heading->names);
  table.header_.resize(row.width);
  table.separator_ = row.separator;
  table.cells_.reserve(row.rest.size());
  table.ends_.reserve(cells + 1);
  const auto narrow = [](std::size_t count) { return static_cast<std::uint32_t>(count); };  // The file is small enough.
  while (row.next()) {
    table.rows_.push_back({narrow(row.line), narrow(table.ends_.size() - 1), narrow(row.cells.size())});
    for (const std::string& cell : row.cells) {
      table.ends_.push_back(narrow(table.cells_.append(trimmed(cell)).size()));
      table.decimal_commas_ = table.decimal_commas_ || has_decimal_comma(trimmed(cell));
    }
  }
  if (row.quoted) return failure(on_line(row.line, "a quotation mark is never closed"));
  return table;
}

std::optional<std::size_t> Table::column(std::string_view name) const {
  const auto found = std::find(header_.begin(), header_.end(), name);
  if (found == header_.end()) return std::nullopt;
  return static_cast<std::size_t>(found - header_.begin());
}

std::string_view Table::cell(std::size_t row, std::size_t column) const {
  if (column >= rows_[row].count) return {};
  const std::size_t index = rows_[row].first + column;
  return std::string_view(cells_).substr(ends_[index], ends_[index + 1] - ends_[index]);
}

Result<double> Table::number(std::size_t row, std::size_t column) const {
  const auto refuse = [&](const std::string& reason) { return failure(on_line(rows_[row].line, reason)); };
  if (rows_[row].count > header_.size())
    return refuse("it has more cells than the header; are there decimal commas between commas?");
  const std::string_view given = cell(row, column);
  if (given.empty()) return refuse(header_[column] + " is missing");
  const auto refuse_as = [&](const char* what) { return refuse(header_[column] + " is " + in_quotes(given) + what); };
  const std::size_t comma = given.find(',');
  if (separator_ != ';' && may_part_thousands(given, comma))
    return refuse_as(", which may be thousands or decimals; use a point");
  if (decimal_commas_ && may_part_thousands(given, given.find('.')))
    return refuse_as(", which may be thousands or decimals, as other numbers have a decimal comma");
  std::string digits(given);
  if (comma != std::string_view::npos) digits[comma] = '.';
  const auto value = parse_number(digits);
  if (!value || !std::isfinite(*value)) return refuse_as(", which is not a finite number");
  return *value;
}

}  // namespace skulk
