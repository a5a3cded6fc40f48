// What a pheromone map says through a blend.
#include <algorithm>
#include <array>

#include "core/exponential.h"
#include "knowledge/pheromones/pheromones_data.h"

namespace skulk {
namespace {

constexpr int widest_pull = 512;  // Cells.

/// The fields that a blend reads, with their weights.
class BlendedFields {
 public:
  BlendedFields(const std::vector<LayerFields>& layers, const Blend& blend) {
    for (const auto [layer, weight] : blend.weights) {
      if (layer >= layers.size() || weight == 0 || !std::isfinite(weight)) continue;
      const PatchField& field = layers[layer].read_by(blend.reader);
      if (field.empty()) continue;
      std::size_t part = 0;
      while (part < count_ && fields_[part] != &field) ++part;
      count_ = std::max(count_, part + 1);
      fields_[part] = &field;
      weights_[part] += weight;
    }
  }

  bool empty() const { return count_ == 0; }
  double at(Index cell) const {
    double sum = 0;
    for (std::size_t part = 0; part < count_; ++part) sum += weights_[part] * fields_[part]->at(cell);
    return sum;
  }
  /// Overwrites `sums` with the same for each cell of a patch, unless no field has anything there.
  bool of_patch(Index patch, std::array<double, patch_cells>& sums) const {
    bool found = false;
    for (std::size_t part = 0; part < count_; ++part) {
      const float* values = fields_[part]->patch(patch);
      if (values == nullptr) continue;
      if (!std::exchange(found, true)) sums.fill(0);
      for (Index slot = 0; slot < patch_cells; ++slot) sums[slot] += weights_[part] * values[slot];
    }
    return found;
  }

 private:
  std::array<const PatchField*, most_pheromone_layers> fields_{};
  std::array<double, most_pheromone_layers> weights_{};
  std::size_t count_ = 0;
};

/// Calls `visit(cell)` for each cell within `reach` cells that steps towards only two sides lead to. Of the two rows of
/// cells that bound such a quarter it leaves one out, so that four quarters visit each cell once and `start` never.
template <typename Visit>
void each_in_quarter(const PatchGrid& grid, Index start, Index across, Index along, double reach, const Visit& visit) {
  std::array<Index, widest_pull + 1> row;
  row.fill(no_index);
  const auto next = [&](Index cell, Index side) { return cell == no_index ? no_index : grid.neighbour(cell, side); };
  bool open = true;
  for (int line = 0; line <= reach && open; ++line) {
    row[0] = line == 0 ? start : next(row[0], along);
    open = row[0] != no_index;
    const auto last = static_cast<std::size_t>(std::sqrt(squared(reach) - squared(line)));
    for (std::size_t step = 1; step <= last; ++step) {
      Index& cell = row[step];
      cell = next(cell, along);
      if (cell == no_index) cell = next(row[step - 1], across);
      if (cell == no_index) continue;
      open = true;
      visit(cell);
    }
  }
}

/// A distance to the power of one more than the exponent, which also makes an offset into a direction.
double pull_divisor(double metres, double exponent) {
  if (exponent == 1) return squared(metres);
  if (exponent == 2) return squared(metres) * metres;
  return two_to_the((exponent + 1) * binary_log(metres));
}

/// Of two equal neighbours, the one with the lower number counts as higher.
bool is_peak(const PatchGrid& grid, const BlendedFields& fields, Index cell, double value) {
  for (Index side = 0; side < side_count; ++side) {
    const Index other = grid.neighbour(cell, side);
    if (other != no_index && std::pair{fields.at(other), cell} > std::pair{value, other}) return false;
  }
  return true;
}

}  // namespace

double Pheromones::value_at(Vec3 position, const Blend& blend) const {
  const BlendedFields fields(data_->layers, blend);
  const Index cell = fields.empty() ? no_index : data_->grid->cell_under(position);
  return cell == no_index ? 0 : fields.at(cell);
}

Vec3 Pheromones::attraction(Vec3 position, const Blend& blend, const AttractionDef& def) const {
  const PatchGrid& grid = *data_->grid;
  const BlendedFields fields(data_->layers, blend);
  if (fields.empty() || !(def.radius > 0) || std::isnan(def.exponent)) return {};
  const Index start = grid.cell_under(position);
  if (start == no_index) return {};
  const Vec3 from = raised(plan(grid.frame.inward(position)), grid.position(start).z);
  const double exponent = std::clamp(def.exponent, 0.0, 8.0);
  const double reach = std::min<double>(def.radius / grid.cell_size, widest_pull);
  Vec3 sum;
  for (const auto& [across, along] : {std::pair{1U, 3U}, {3U, 0U}, {0U, 2U}, {2U, 1U}}) {
    each_in_quarter(grid, start, across, along, reach, [&](Index cell) {
      const double value = fields.at(cell);
      if (value == 0) return;
      const Vec3 offset = grid.position(cell) - from;
      sum = sum + offset * (value / pull_divisor(std::max(length(offset), grid.cell_size / 2), exponent));
    });
  }
  return grid.frame.turned(sum);
}

void Pheromones::peaks(const Blend& blend, const PeaksDef& def, std::vector<Peak>& peaks) const {
  const PatchGrid& grid = *data_->grid;
  const BlendedFields fields(data_->layers, blend);
  peaks.clear();
  std::array<double, patch_cells> sums{};
  const auto [first, end] = data_->area.patches(grid);
  for (Index patch = first; patch < end; ++patch) {
    if (!fields.of_patch(patch, sums)) continue;
    for (Index slot = 0; slot < patch_cells; ++slot)
      if (const Index cell = patch * patch_cells + slot; sums[slot] > 0 && is_peak(grid, fields, cell, sums[slot]))
        peaks.push_back({grid.points[grid.ranks[cell]], sums[slot], grid.ranks[cell]});
  }
  std::sort(peaks.begin(), peaks.end(), [](const Peak& a, const Peak& b) {
    return std::pair{b.value, a.cell} < std::pair{a.value, b.cell};
  });
  std::size_t kept = 0;
  for (std::size_t index = 0; index < peaks.size() && kept < def.count; ++index) {
    const auto near = [&](const Peak& higher) {
      return distance(higher.position, peaks[index].position) < def.separation;
    };
    if (std::none_of(peaks.data(), peaks.data() + kept, near)) peaks[kept++] = peaks[index];
  }
  peaks.resize(kept);
}

std::span<const Vec3> Pheromones::cells() const { return data_->grid->points; }

std::optional<std::size_t> Pheromones::cell_at(Vec3 position) const {
  const Index cell = data_->grid->cell_under(position);
  if (cell == no_index) return std::nullopt;
  return data_->grid->ranks[cell];
}

double Pheromones::value_in(std::size_t cell, const Blend& blend) const {
  const std::vector<Index>& cells = data_->grid->cells;
  return cell < cells.size() ? BlendedFields(data_->layers, blend).at(cells[cell]) : 0;
}

void Pheromones::read(const Blend& blend, std::vector<float>& values) const {
  constexpr double largest = std::numeric_limits<float>::max();
  const BlendedFields fields(data_->layers, blend);
  values.clear();
  for (const Index cell : data_->grid->cells)
    values.push_back(static_cast<float>(std::clamp(fields.at(cell), -largest, largest)));
}

}  // namespace skulk
