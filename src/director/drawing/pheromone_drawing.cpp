#include <cmath>

#include "director/drawing/palette.h"
#include "director/drawing/pen.h"
#include "skulk/pheromones.h"

namespace skulk {

Result<void> draw(const Pheromones& pheromones, const Blend& blend, const SketchDef& def, Sketch& sketch) {
  return SketchPen::create({{}, pheromones.up()}, def, sketch).map([&](SketchPen pen) {
    if (!pen.choose(SketchLayer::pheromones)) return;
    std::vector<float> values;
    pheromones.read(blend, values);
    double most = 0;
    for (const float value : values) most = std::max<double>(most, std::abs(value));
    for (std::size_t cell = 0; cell < values.size(); ++cell) {
      const double share = std::abs(values[cell]) / most;
      if (!(share > 1e-3)) continue;
      // The root keeps a faint trail in sight beside a strong peak.
      pen.square(pen.frame().inward(pheromones.cells()[cell]), 0.9 * pheromones.def().cell_size,
                 palette::faded(values[cell] > 0 ? palette::orange : palette::sky, 0.85 * std::sqrt(share)));
    }
  });
}

}  // namespace skulk
