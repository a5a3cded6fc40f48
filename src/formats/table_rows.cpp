#include "formats/table_rows.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/failure.h"
#include "formats/text.h"

namespace skulk {
namespace {

constexpr std::size_t most_title_lines = 50;

/// Whether the mark at `at` may part thousands, as in 1,500 but not in 0,500 or 1234,500.
bool may_part_thousands(std::string_view digits, std::size_t at) {
  const std::size_t first = digits.find_first_of("0123456789");
  return at != std::string_view::npos && digits.size() - at == 4 && first < at && at - first <= 3 &&
         digits[first] != '0';
}

}  // namespace

std::string on_line(std::size_t line, const std::string& reason) {
  return "line " + std::to_string(line) + ": " + reason;
}

bool RowSplitter::next() {
  for (cells.clear(); cells.empty() && !rest.empty();) {
    line = next_line;
    start = rest.data();
    if (!split_plain_row()) split_quoted_row();
    width = cells.size();
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
  }
  return !cells.empty() && !quoted;
}

/// Most rows have no quotes, and need no copy.
bool RowSplitter::split_plain_row() {
  const std::string_view row = rest.substr(0, rest.find('\n'));
  if (row.find('"') != std::string_view::npos) return false;
  const char mark = separator;
  const char* first = row.data();
  const auto add_cell = [&](const char* end) {
    const bool bare = first == end || (*first > ' ' && *first <= '~' && end[-1] > ' ' && end[-1] <= '~');
    cells.emplace_back(first, end);
    if (!bare) cells.back() = trimmed(cells.back());
  };
  for (const char& letter : row) {
    if (letter != mark) continue;
    add_cell(&letter);
    first = &letter + 1;
  }
  add_cell(row.data() + row.size());
  next_line += row.size() < rest.size() ? 1 : 0;
  rest.remove_prefix(std::min(rest.size(), row.size() + 1));
  return true;
}

void RowSplitter::split_quoted_row() {
  unquoted.clear();
  std::vector<std::size_t> ends;
  bool blank = true;
  while (!rest.empty()) {
    const char letter = rest.front();
    rest.remove_prefix(1);
    if (letter == '\n') ++next_line;
    if (letter == '"' && quoted && rest.starts_with('"')) {
      unquoted.push_back(letter);
      rest.remove_prefix(1);
    } else if (letter == '"' && (quoted || blank)) {
      quoted = !quoted;
    } else if (quoted || (letter != separator && letter != '\n')) {
      unquoted.push_back(letter);
      blank = blank && (letter == ' ' || letter == '\t');
    } else if (letter == separator) {
      ends.push_back(unquoted.size());
      blank = true;
    } else {
      break;
    }
  }
  ends.push_back(unquoted.size());
  std::size_t first = 0;
  for (const std::size_t end : ends) {
    cells.push_back(trimmed({unquoted.data() + first, end - first}));
    first = end;
  }
}

std::string column_name(std::string_view cell) {
  constexpr std::size_t longest_heading = 200;                  // Bytes.
  if (cell.starts_with("\xEF\xBB\xBF")) cell.remove_prefix(3);  // Where files were joined.
  std::string name = lower_case(clipped(trimmed(cell), longest_heading));
  if (name.ends_with("(m)") || name.ends_with("[m]")) name = std::string(trimmed(name.substr(0, name.size() - 3)));
  for (std::size_t at = name.find("\xC2\xA0"); at != std::string::npos; at = name.find("\xC2\xA0", at))
    name.replace(at, 2, " ");
  std::replace_if(
      name.begin(), name.end(), [](char letter) { return letter == ' ' || letter == '-' || letter == '\n'; }, '_');
  return name;
}

bool Heading::has(std::string_view name) const { return std::find(names.begin(), names.end(), name) != names.end(); }

const std::string_view* Heading::slip_for(std::string_view name, ColumnNames known) const {
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::string_view given = names[index];
    const std::string_view stem = given.substr(0, given.find_first_of("(["));
    if (std::find(known.begin(), known.end(), given) == known.end() && is_slip_for(stem, name))
      return &row.cells[index];
  }
  return nullptr;
}

Result<void> Heading::check(ColumnNames known) const {
  for (const std::string_view name : known) {
    if (std::count(names.begin(), names.end(), name) > 1)
      return failure("the column " + in_quotes(name) + " is there twice");
    if (const std::string_view* slip = has(name) ? nullptr : slip_for(name, known))
      return failure(
          on_line(row.line, "unknown column " + in_quotes(*slip) + "; did you mean " + in_quotes(name) + "?"));
  }
  return {};
}

Result<Heading> find_heading(std::string_view text, ColumnNames required, ColumnNames known) {
  std::string trouble = "no row has all the columns " + joined(required, ", ");
  std::size_t best = 0;  // The most columns that a row has, or has a slip for.
  for (const char separator : {',', ';', '\t', '|'}) {
    Heading heading{{text.substr(0, longest_table_head), separator}};
    for (std::size_t row = 0; row < most_title_lines && heading.row.next(); ++row) {
      heading.names.clear();
      for (const std::string_view cell : heading.row.cells) heading.names.push_back(column_name(cell));
      std::vector<std::string_view> missing;
      std::size_t score = 0;
      for (const std::string_view name : required) {
        if (!heading.has(name)) missing.push_back(name);
        score += heading.has(name) || heading.slip_for(name, known) != nullptr ? 1 : 0;
      }
      if (missing.empty()) {
        heading.row.rest = text.substr(static_cast<std::size_t>(heading.row.rest.data() - text.data()));
        return heading.check(known).map([&] { return std::move(heading); });
      }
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

bool has_decimal_comma(std::string_view cell) {
  return cell.find(',') != std::string_view::npos && cell.size() > 2 &&
         cell.find_first_not_of("0123456789,+-") == std::string_view::npos;
}

Result<double> cell_number(std::string_view cell, std::string_view column, char separator, bool decimal_commas) {
  if (cell.empty()) return failure(std::string(column) + " is missing");
  const auto refuse_as = [&](const char* what) {
    return failure(std::string(column) + " is " + in_quotes(cell) + what);
  };
  const std::size_t comma = cell.find(',');
  if (separator != ';' && may_part_thousands(cell, comma))
    return refuse_as(", which may be thousands or decimals; use a point");
  if (decimal_commas && may_part_thousands(cell, cell.find('.')))
    return refuse_as(", which may be thousands or decimals, as other numbers have a decimal comma");
  std::string digits(cell);
  if (comma != std::string_view::npos) digits[comma] = '.';
  const auto value = parse_number(digits);
  if (!value || !std::isfinite(*value)) return refuse_as(", which is not a finite number");
  return *value;
}

}  // namespace skulk
