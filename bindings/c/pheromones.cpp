#include <cmath>

#include "scents.h"

namespace skulk::c {

SKULK_TWIN(skulk_pheromone_layer, PheromoneLayer);
SKULK_TWIN(skulk_pheromone_def, PheromoneDef);
SKULK_TWIN(skulk_peak, Peak);

void pair_fields(Pairing& pair, skulk_pheromone_layer& plain, PheromoneLayer& value) {
  pair(plain.name, value.name);
  pair(plain.half_life, value.half_life);
  pair(plain.spread, value.spread);
  pair(plain.cap, value.cap);
}

void pair_fields(Pairing& pair, skulk_pheromone_def& plain, PheromoneDef& value) {
  pair(plain.sources, value.sources);
  pair.list(plain.layers, plain.layers_count, plain.layers_size, value.layers, "skulk_pheromone_def.layers");
  pair(plain.cell_size, value.cell_size);
  pair(plain.period, value.period);
  pair(plain.radius, value.radius);
}

void pair_fields(Pairing& pair, skulk_blend& plain, HeldBlend& value) {
  pair(plain.reader, value.reader);
  const std::span<const double> weights = read_span(plain.weights, plain.weights_count, "skulk_blend.weights");
  if (weights.size() > value.weights.size()) refuse(SKULK_REFUSED, "a blend has at most 64 weights");
  for (std::size_t layer = 0; layer < weights.size(); ++layer) {
    if (!(std::abs(weights[layer]) <= 1e12))
      refuse(SKULK_REFUSED, "the weight of layer " + std::to_string(layer) + " must be from -1e12 to 1e12");
    if (weights[layer] != 0) value.weights[value.count++] = {layer, weights[layer]};
  }
}

void pair_fields(Pairing& pair, skulk_attraction_def& plain, AttractionDef& value) {
  pair(plain.radius, value.radius);
  pair(plain.exponent, value.exponent);
}

void pair_fields(Pairing& pair, skulk_peaks_def& plain, PeaksDef& value) {
  pair(plain.most, value.count);
  pair(plain.separation, value.separation);
}

void pair_fields(Pairing& pair, skulk_peak& plain, Peak& value) {
  pair(plain.position, value.position);
  pair(plain.value, value.value);
  pair(plain.cell, value.cell);
}

namespace {

template <typename Work>
void read_map(Scents& scents, const Work& work) {
  scents.turns.read([&] { work(scents.map()); });
}

template <typename Work>
void change_map(Scents& scents, const Work& work) {
  if (!scents.own) refuse(SKULK_REFUSED, "these are the layers of a lore, which only the lore changes");
  scents.turns.write([&] { work(*scents.own); });
}

/// A blend's value in each cell, as a list.
struct CellValues {
  std::size_t size() const { return map.cells().size(); }
  double operator[](std::size_t cell) const { return map.value_in(cell, blend); }

  const Pheromones& map;
  Blend blend;
};

}  // namespace
}  // namespace skulk::c

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_pheromone_layer_init(skulk_pheromone_layer* def, uint32_t def_size) {
  return init_def(__func__, def, def_size);
}

skulk_status skulk_pheromone_def_init(skulk_pheromone_def* def, uint32_t def_size) {
  return init_def(__func__, def, def_size);
}

skulk_status skulk_blend_init(skulk_blend* def, uint32_t def_size) { return init_def(__func__, def, def_size); }

skulk_status skulk_attraction_def_init(skulk_attraction_def* def, uint32_t def_size) {
  return init_def(__func__, def, def_size);
}

skulk_status skulk_peaks_def_init(skulk_peaks_def* def, uint32_t def_size) { return init_def(__func__, def, def_size); }

skulk_status skulk_pheromones_create(skulk_world world, const skulk_pheromone_def* def, skulk_pheromones* pheromones) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(pheromones, "pheromones");
    const World& baked = call.use(world);
    result = create<skulk_pheromones>(baked, take(Pheromones::create(baked, read_def(def))));
  });
}

skulk_status skulk_pheromones_copy(skulk_pheromones pheromones, skulk_pheromones* copy) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(copy, "copy");
    Scents& scents = call.use(pheromones);
    read_map(scents, [&](const Pheromones& map) { result = create<skulk_pheromones>(scents.world, map); });
  });
}

skulk_status skulk_pheromones_destroy(skulk_pheromones pheromones) { return destroy(__func__, pheromones); }

skulk_status skulk_pheromones_save(skulk_pheromones pheromones, skulk_bytes* snapshot) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(snapshot, "snapshot");
    read_map(call.use(pheromones), [&](const Pheromones& map) { result = create<skulk_bytes>(map.save()); });
  });
}

skulk_status skulk_pheromones_restore(skulk_pheromones pheromones, const uint8_t* snapshot, uint32_t snapshot_count) {
  return guarded(__func__, [&](Call& call) {
    Scents& scents = call.use(pheromones);
    const auto bytes = read_bytes(snapshot, snapshot_count, "snapshot");
    change_map(scents, [&](Pheromones& map) { map = take(Pheromones::restore(scents.world, map.def(), bytes)); });
  });
}

skulk_status skulk_pheromones_layer(skulk_pheromones pheromones, const char* name, uint32_t* layer) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(layer, "layer");
    read_map(call.use(pheromones), [&](const Pheromones& map) {
      const auto found = map.layer(read_text(name));
      if (!found) refuse(SKULK_REFUSED, "there is no layer \"" + std::string(read_text(name)) + "\"");
      result = static_cast<uint32_t>(*found);
    });
  });
}

skulk_status skulk_pheromones_deposit(skulk_pheromones pheromones, const skulk_deposit* deposits,
                                      uint32_t deposits_count, uint32_t* landed) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(landed, "landed");
    const std::span<const skulk_deposit> given = read_span(deposits, deposits_count, "deposits");
    change_map(call.use(pheromones), [&](Pheromones& map) {
      for_each_item(given.size(), "deposits", [&](std::size_t index) {
        const skulk_deposit& deposit = given[index];
        if (take(map.deposit(deposit.layer, from_c(deposit.position), deposit.amount, from_c(deposit.source))))
          ++result;
      });
    });
  });
}

skulk_status skulk_pheromones_step(skulk_pheromones pheromones, double seconds) {
  return guarded(__func__, [&](Call& call) {
    change_map(call.use(pheromones), [&](Pheromones& map) { take(map.step(seconds)); });
  });
}

skulk_status skulk_pheromones_centre_on(skulk_pheromones pheromones, const skulk_vec3* position) {
  return guarded(__func__, [&](Call& call) {
    change_map(call.use(pheromones), [&](Pheromones& map) { take(map.centre_on(read_point(position, "position"))); });
  });
}

skulk_status skulk_pheromones_values_at(skulk_pheromones pheromones, const skulk_vec3* points, uint32_t points_count,
                                        const skulk_blend* blend, double* values, uint32_t values_capacity) {
  return guarded(__func__, [&](Call& call) {
    const HeldBlend held = read_def(blend);
    read_map(call.use(pheromones), [&](const Pheromones& map) {
      answer_each(points, points_count, "points", Outputs(values, values_capacity, "values"),
                  [&](Vec3 point) { return map.value_at(point, held.blend()); });
    });
  });
}

skulk_status skulk_pheromones_attraction(skulk_pheromones pheromones, const skulk_vec3* point, const skulk_blend* blend,
                                         const skulk_attraction_def* def, skulk_vec3* pull) {
  return guarded(__func__, [&](Call& call) {
    auto& result = need(pull, "pull");  // It may be `point`.
    const HeldBlend held = read_def(blend);
    read_map(call.use(pheromones), [&](const Pheromones& map) {
      result = to_c(map.attraction(read_point(point, "point"), held.blend(), read_def(def)));
    });
  });
}

skulk_status skulk_pheromones_peaks(skulk_pheromones pheromones, const skulk_blend* blend, const skulk_peaks_def* def,
                                    skulk_peak* peaks, uint32_t peaks_capacity, uint32_t peaks_size,
                                    uint32_t* peaks_count) {
  return guarded(__func__, [&](Call& call) {
    Scents& scents = call.use(pheromones);
    const HeldBlend held = read_def(blend);
    read_map(scents, [&](const Pheromones& map) {
      const std::scoped_lock lock(scents.peaks_mutex);
      map.peaks(held.blend(), read_def(def), scents.peaks);
      Outputs(peaks, peaks_capacity, peaks_size, "peaks").fill(scents.peaks, peaks_count);
    });
  });
}

skulk_status skulk_pheromones_cells(skulk_pheromones pheromones, skulk_vec3* cells, uint32_t cells_capacity,
                                    uint32_t* cells_count) {
  return guarded(__func__, [&](Call& call) {
    read_map(call.use(pheromones),
             [&](const Pheromones& map) { Outputs(cells, cells_capacity, "cells").fill(map.cells(), cells_count); });
  });
}

skulk_status skulk_pheromones_read(skulk_pheromones pheromones, const skulk_blend* blend, double* values,
                                   uint32_t values_capacity, uint32_t* values_count) {
  return guarded(__func__, [&](Call& call) {
    const HeldBlend held = read_def(blend);
    read_map(call.use(pheromones), [&](const Pheromones& map) {
      Outputs(values, values_capacity, "values").fill(CellValues{map, held.blend()}, values_count);
    });
  });
}

skulk_status skulk_metric_create_pheromones(skulk_pheromones pheromones, const skulk_blend* blend, double expiry,
                                            skulk_metric* metric) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(metric, "metric");
    // As `pheromone_metric`, which could neither take turns nor follow a lore's layers when they move.
    auto cost = [scents = share(pheromones), held = read_def(blend)](Vec3 point) {
      try {
        const double value = scents->turns.read([&] { return scents->map().value_at(point, held.blend()); });
        return value > 0 ? 1 / (1 + value) : std::min(1e9, 1 - value);
      } catch (const Refusal&) {
        return 1.0;
      }
    };
    result = create<skulk_metric>(Metric::field(std::move(cost), expiry));
  });
}

skulk_status skulk_sketch_add_pheromones(skulk_sketch sketch, skulk_pheromones pheromones, const skulk_blend* blend,
                                         const skulk_sketch_def* def) {
  return guarded(__func__, [&](Call& call) {
    Sketch& drawn = call.use(sketch);
    const HeldBlend held = read_def(blend);
    read_map(call.use(pheromones), [&](const Pheromones& map) { take(draw(map, held.blend(), read_def(def), drawn)); });
  });
}
