#include "analysis/arena/layer_film.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/report_map.h"
#include "games/round.h"
#include "knowledge/combat/chronicle.h"

namespace skulk {
namespace {

constexpr std::size_t most_film_cells = 100'000;  // Over all frames of a layer, which keeps the page small.
constexpr int least_film_stride = 100;            // Ticks.
constexpr int darkest_shade = 9;

}  // namespace

void LayerFilm::add(int tick, const Match& match) {
  if (match.lore() == nullptr) return;
  const Pheromones& layers = match.lore()->layers();
  if (tick == 0) {
    cells_.assign(layers.cells().begin(), layers.cells().end());
    cell_size_ = layers.def().cell_size;
    const auto frames = static_cast<int>(std::max<std::size_t>(most_film_cells / (cells_.size() + 1), 1));
    stride_ = std::max(least_film_stride, ticks_ / frames + 1);
    for (std::size_t layer = 0; layer < first_weapon_layer; ++layer)
      reels_.push_back({layers.def().layers[layer].name});
  }
  if (tick % stride_ != 0) return;
  for (std::size_t layer = 0; layer < reels_.size(); ++layer)
    layers.read({std::array{LayerWeight{layer}}}, reels_[layer].frames.emplace_back());
}

JsonText LayerFilm::text(const World& world, const Floors& floors) const {
  JsonText reels = JsonText::list();
  for (const Reel& reel : reels_) {
    float most = 0;
    for (const std::vector<float>& frame : reel.frames)
      for (const float value : frame) most = std::max(most, std::abs(value));
    if (most == 0) continue;
    const auto frame_text = [&](const std::vector<float>& frame) {
      std::string shades;
      for (const float value : frame)
        shades.push_back(static_cast<char>('0' + std::lround(darkest_shade * std::sqrt(std::abs(value) / most))));
      return JsonText::string(shades);
    };
    reels.add(JsonText::object()
                  .set("name", JsonText::string(reel.name))
                  .set("frames", JsonText::list_of(reel.frames, frame_text)));
  }
  return JsonText::object()
      .set("interval", JsonText::rounded(stride_ * standard_tick))
      .set("cell", JsonText::rounded(cell_size_))
      .set("cells", JsonText::list_of(cells_, [&](Vec3 cell) { return spot_text(*world.data(), floors, cell); }))
      .set("reels", reels);
}

}  // namespace skulk
