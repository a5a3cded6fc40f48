#include "knowledge/pheromones/patch_field.h"

#include <algorithm>

namespace skulk {
namespace {

constexpr PatchValues no_values;

bool all_zero(const PatchValues& values) {
  return std::all_of(values.cells.begin(), values.cells.end(), [](float value) { return value == 0; });
}

}  // namespace

void PatchField::reserve(std::size_t patches) {
  blocks_.reserve(patches);
  spare_.reserve(patches);
}

float* PatchField::wake(Index number) {
  constexpr std::size_t usual_patches = 32;  // Reserved at once, so that a map of an arena does not grow in play.
  Index& block = table_[number - first_];
  if (block == no_index && spare_.empty()) {
    reserve(std::min(table_.size(), usual_patches));
    block = count_of(blocks_);
    blocks_.emplace_back();
    spare_.reserve(blocks_.capacity());
  } else if (block == no_index) {
    block = spare_.back();
    spare_.pop_back();
  }
  return blocks_[block].cells.data();
}

void PatchField::release(Index number) { spare_.push_back(std::exchange(table_[number - first_], no_index)); }

void PatchField::list_awake(std::vector<Index>& numbers) const {
  numbers.clear();
  for (Index entry = 0; entry < table_.size(); ++entry)
    if (table_[entry] != no_index) numbers.push_back(first_ + entry);
}

void PatchField::trim(const PatchGrid& grid, const KeptArea& area) {
  constexpr int side = patch_side;
  if (area.whole()) return;
  for (Index entry = 0; entry < table_.size(); ++entry) {
    if (table_[entry] == no_index) continue;
    PatchValues& values = blocks_[table_[entry]];
    const GridSquare corner = grid.patches[first_ + entry].corner;
    float* cells = values.cells.data();
    for (int row = 0; row < side; ++row, cells += side) {
      const auto [first, end] = area.columns(corner.row + row);
      std::fill(cells, cells + std::clamp(first - corner.column, 0, side), 0.0F);
      std::fill(cells + std::clamp(end - corner.column, 0, side), cells + side, 0.0F);
    }
    if (all_zero(values)) release(first_ + entry);
  }
}

void PatchField::keep(const PatchGrid& grid, const KeptArea& area) {
  trim(grid, area);
  const auto [first, end] = area.patches(grid);
  // What enters or leaves the table is all `no_index` by now, so turning it round moves the rest into place.
  table_.resize(std::max<std::size_t>(table_.size(), end - first), no_index);
  const Index moved = std::min(std::max(first, first_) - std::min(first, first_), count_of(table_));
  std::rotate(table_.begin(), first > first_ ? table_.begin() + moved : table_.end() - moved, table_.end());
  table_.resize(end - first);
  first_ = first;
}

void PatchField::add(Index cell, double amount, float cap) {
  float& value = wake(cell / patch_cells)[cell % patch_cells];
  const double sum = std::clamp<double>(value + amount, -cap, cap);
  value = std::abs(sum) < faintest_pheromone ? 0 : static_cast<float>(sum);
}

void PatchField::update(const PatchGrid& grid, const KeptArea& area, const SpreadRates& rates, SpreadRoom& room) {
  if (empty()) return;
  list_awake(room.order);
  if (rates.give == 0) {
    for (const Index number : room.order)
      if (!room.kernel.fade(rates, wake(number))) release(number);
    return;
  }
  if (room.order.size() < table_.size()) {
    for (const Index number : room.order)
      for (const Index other : grid.touching[number])
        if (block_of(other) == no_index && area.meets(grid.patches[other])) wake(other);
    list_awake(room.order);
  }
  spread(grid, rates, room);
  trim(grid, area);
}

void PatchField::note_strays(const PatchGrid& grid, float give, SpreadRoom& room) const {
  room.strayed.clear();
  for (const Index number : room.order)
    for (const StrayLink& link : grid.strays[number]) room.strayed.push_back(at(link.neighbour) * link.taken * give);
}

void PatchField::spread(const PatchGrid& grid, const SpreadRates& rates, SpreadRoom& room) {
  note_strays(grid, rates.give, room);
  room.emptied.clear();
  room.emptied.reserve(table_.size());
  room.last_rows.resize(table_.size() * patch_side);
  room.columns.resize(grid.deepest + 1);
  const float* zeros = no_values.cells.data();
  const auto last_row = [&](Index number) { return &room.last_rows[std::size_t{number - first_} * patch_side]; };
  const float* strayed = room.strayed.data();
  for (const Index number : room.order) {
    const CellPatch& own = grid.patches[number];
    const auto old = [&](Index other) { return patch(other) == nullptr ? zeros : patch(other); };
    const auto [west, east, south, north] = own.beside;
    float* column = room.columns[own.under].cells.data();
    const PatchRim rim{patch(west) == nullptr ? zeros : column,
                       patch(south) == nullptr ? zeros : last_row(south),
                       old(east),
                       old(north),
                       column,
                       last_row(number)};
    float* values = blocks_[block_of(number)].cells.data();
    const auto strays = grid.strays[number];
    const float cap = strays.empty() ? rates.cap : std::numeric_limits<float>::max();
    bool left = room.kernel.spread({rates.keep, rates.give, cap}, grid.patterns.data(), own.words.data(), rim, values);
    for (const StrayLink& link : strays) values[link.cell % patch_cells] += *strayed++;
    if (!strays.empty()) left = room.kernel.fade({1, 0, rates.cap}, values);
    if (!left) room.emptied.push_back(number);
  }
  for (const Index number : room.emptied) release(number);
}

void PatchField::transfer(Archive& archive, const PatchGrid& grid, const KeptArea& area, float cap) {
  std::vector<Index> numbers;
  list_awake(numbers);
  archive.list(numbers, [&](Index& number) {
    archive.index(number, count_of(grid.patches));
    archive.require(archive.ok() && area.meets(grid.patches[number]) && block_of(number) == no_index);
    if (!archive.ok()) return;
    float* values = wake(number);
    for (Index slot = 0; slot < patch_cells; ++slot) {
      const Index cell = number * patch_cells + slot;
      if (grid.triangles[cell] == no_index || !area.holds(grid.square_of(cell))) continue;
      archive.field(values[slot]);
      const float size = std::abs(values[slot]);
      archive.require(size == 0 || (size >= faintest_pheromone && size <= cap));
    }
  });
}

}  // namespace skulk
