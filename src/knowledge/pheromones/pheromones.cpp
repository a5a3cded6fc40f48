// Making, changing and saving a pheromone map.
#include "skulk/pheromones.h"

#include <utility>

#include "core/digest.h"
#include "core/failure.h"
#include "knowledge/pheromones/pheromones_data.h"
#include "world/snapshot_bytes.h"

namespace skulk {
namespace {

constexpr SnapshotFormat pheromones_format{0x5248504b4c554b53, 1, "Pheromones map"};  // "SKULKPHR"
constexpr double time_slack = 1e-9;  // Seconds. Ticks that add up to a period but for rounding complete it.

Result<void> check_pheromones(const PheromoneDef& def) {
  const auto checked =
      check_limits({{"the number of layers", static_cast<double>(def.layers.size()), 1, most_pheromone_layers},
                    {"cell_size", def.cell_size, 0.05, 100},
                    {"period", def.period, 0.001, 3600},
                    {"radius", def.radius, 0, 1e6},
                    {"sources", static_cast<double>(def.sources), 0, 1024}});
  if (!checked) return failure(checked);
  for (std::size_t index = 0; index < def.layers.size(); ++index) {
    const PheromoneLayer& layer = def.layers[index];
    const std::string name = "layers[" + std::to_string(index) + "].";
    const auto fits = check_limits({{"half_life", layer.half_life, 0.001, infinity},
                                    {"spread", layer.spread, 0, 1},
                                    {"cap", layer.cap, 1e-6, 1e30}});
    if (!fits) return failure(name + fits.error().message);
    for (std::size_t earlier = 0; earlier < index; ++earlier)
      if (!layer.name.empty() && def.layers[earlier].name == layer.name)
        return failure(name + "name \"" + layer.name + "\" is that of an earlier layer");
  }
  return {};
}

std::uint64_t pheromones_fingerprint(std::uint64_t world, const PheromoneDef& def) {
  Digest digest;
  digest.add_bits(world);
  digest.add_bits(def.sources);
  for (const double number : {def.cell_size, def.period, def.radius}) digest.add(number);
  for (const PheromoneLayer& layer : def.layers)
    for (const double number : {layer.half_life, layer.spread, layer.cap}) digest.add(number);
  return digest.value;
}

}  // namespace

Pheromones::Pheromones(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Pheromones::Pheromones(const Pheromones& other) : data_(std::make_unique<Data>(*other.data_)) {}
Pheromones::Pheromones(Pheromones&& other) noexcept = default;
Pheromones& Pheromones::operator=(Pheromones&& other) noexcept = default;
Pheromones::~Pheromones() = default;

Pheromones& Pheromones::operator=(const Pheromones& other) {
  if (this != &other) data_ = std::make_unique<Data>(*other.data_);
  return *this;
}

Result<Pheromones> Pheromones::create(const World& world, PheromoneDef def) {
  if (const auto checked = check_pheromones(def); !checked) return failure(checked);
  auto grid = make_patch_grid(*world.data(), def.cell_size);
  if (!grid) return failure(grid);
  auto data = std::make_unique<Data>();
  data->grid = std::move(*grid);
  data->area.radius = def.radius / def.cell_size;
  for (const PheromoneLayer& layer : def.layers) data->layers.emplace_back(layer, def).keep(*data->grid, data->area);
  data->def = std::move(def);
  return Pheromones(std::move(data));
}

const PheromoneDef& Pheromones::def() const { return data_->def; }

Up Pheromones::up() const { return data_->grid->frame.up; }

std::optional<std::size_t> Pheromones::layer(std::string_view name) const {
  for (std::size_t index = 0; index < data_->layers.size(); ++index)
    if (data_->def.layers[index].name == name) return index;
  return std::nullopt;
}

Result<bool> Pheromones::deposit(std::size_t layer, Vec3 position, double amount, AgentId source) {
  if (layer >= data_->layers.size())
    return failure("there is no layer " + std::to_string(layer) + ": the map has " +
                   std::to_string(data_->layers.size()));
  if (!finite(position)) return failure("position " + text(position) + " is not a finite point");
  if (!std::isfinite(amount)) return failure("amount is not a finite number");
  const Index cell = data_->grid->cell_under(position);
  if (cell == no_index || !data_->area.holds(data_->grid->square_of(cell))) return false;
  data_->layers[layer].deposit(cell, amount, source);
  return true;
}

Result<void> Pheromones::step(double seconds) {
  if (const auto checked = check_limits({{"seconds", seconds, 0, 3600}}); !checked) return failure(checked);
  Data& data = *data_;
  data.waited += seconds;
  const auto due = static_cast<Index>((data.waited + time_slack) / data.def.period);
  data.waited = std::max(0.0, data.waited - due * data.def.period);
  for (LayerFields& layer : data.layers)
    for (Index update = 0; update < due; ++update) layer.update(*data.grid, data.area, data.room);
  return {};
}

Result<void> Pheromones::centre_on(Vec3 position) {
  if (!finite(position)) return failure("position " + text(position) + " is not a finite point");
  Data& data = *data_;
  const GridSquare centre = data.grid->square_at(plan(data.grid->frame.inward(position)));
  if (data.area.whole() || data.area.centre == centre) return {};
  data.area.centre = centre;
  for (LayerFields& layer : data.layers) layer.keep(*data.grid, data.area);
  return {};
}

void Pheromones::Data::transfer(Archive& archive) {
  archive.field(waited);
  archive.require(waited >= 0 && waited <= def.period);
  archive.optional(area.centre, [&](GridSquare& centre) {
    archive.fields(centre.row, centre.column);
    archive.require(!area.whole() && std::abs(1.0 * centre.row) <= farthest_square &&
                    std::abs(1.0 * centre.column) <= farthest_square);
  });
  for (LayerFields& layer : layers) {
    if (!archive.ok()) return;
    if (archive.reading()) layer.keep(*grid, area);
    layer.transfer(archive, *grid, area);
  }
}

std::vector<std::byte> Pheromones::save() const {
  Archive archive = begin_snapshot(pheromones_format, pheromones_fingerprint(data_->grid->fingerprint, data_->def));
  Data(*data_).transfer(archive);  // A copy, since others may be reading and a transfer writes each field back.
  return archive.sealed();
}

Result<Pheromones> Pheromones::restore(const World& world, PheromoneDef def, std::span<const std::byte> snapshot) {
  auto archive = open_snapshot(pheromones_format, pheromones_fingerprint(world.data()->fingerprint, def),
                               "the snapshot is of another level, or of pheromones with another definition", snapshot);
  if (!archive) return failure(archive);
  auto map = create(world, std::move(def));
  if (!map) return map;
  map->data_->transfer(*archive);
  if (!archive->ok() || !archive->at_end()) return failure(damaged_snapshot);
  return map;
}

}  // namespace skulk
