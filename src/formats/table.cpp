#include "formats/table.h"

#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "formats/table_rows.h"
#include "formats/text_file.h"

namespace skulk {

Result<Table> Table::parse(std::string_view bytes, ColumnNames required, ColumnNames optional) {
  std::string storage;
  const auto text = text_of_file(bytes, storage);
  if (!text) return failure(text);
  std::vector<std::string_view> known(required.begin(), required.end());
  known.insert(known.end(), optional.begin(), optional.end());
  auto heading = find_heading(*text, required, known);
  if (!heading) return failure(heading);

  RowSplitter& row = heading->row;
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
    for (const std::string_view cell : row.cells) {
      table.ends_.push_back(narrow(table.cells_.append(cell).size()));
      table.decimal_commas_ = table.decimal_commas_ || has_decimal_comma(cell);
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
  if (rows_[row].count > header_.size()) return refuse(too_many_cells);
  const auto value = cell_number(cell(row, column), header_[column], separator_, decimal_commas_);
  return value ? value : refuse(value.error().message);
}

}  // namespace skulk
