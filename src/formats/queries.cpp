#include "formats/queries.h"

#include <array>

#include "core/failure.h"
#include "formats/files.h"
#include "formats/table.h"

namespace skulk {

Result<std::vector<Segment>> load_queries(const std::string& path, double missing_z) {
  constexpr std::array<std::string_view, 6> names = {"from_x", "from_y", "to_x", "to_y", "from_z", "to_z"};
  const auto bytes = read_file(path);
  if (!bytes) return failure(bytes);
  const auto table = Table::parse(*bytes, std::span(names).first(4), std::span(names).last(2));
  if (!table) return failure(path + ": " + table.error().message);
  std::vector<Segment> queries;
  for (std::size_t row = 0; row < table->row_count(); ++row) {
    std::array<double, names.size()> values{};
    for (std::size_t name = 0; name < names.size(); ++name) {
      const auto column = table->column(names[name]);
      const auto value = column ? table->number(row, *column) : missing_z;
      if (!value) return failure(path + ": " + value.error().message);
      values[name] = *value;
    }
    queries.push_back({{values[0], values[1], values[4]}, {values[2], values[3], values[5]}});
  }
  return queries;
}

}  // namespace skulk
