// Fields that fade and spread over the floor.
#pragma once

#include "skulk/c/base.h"
#include "skulk/c/drawing.h"
#include "skulk/c/goal.h"
#include "skulk/c/world.h"

// NOLINTBEGIN(modernize-*): this is C.
/// A summary of what has happened where, in layers. It spreads only where one could walk. Any number of calls may read
/// it at once, and they wait for a change to end. One that would change it while another has it is SKULK_BUSY.
typedef struct skulk_pheromones_handle* skulk_pheromones;

/// A signed number on each cell of the floor.
typedef struct skulk_pheromone_layer {
  uint32_t size;
  uint32_t reserved;
  const char* name;
  double half_life;  ///< 0.001 or more. With infinity, nothing evaporates.
  double spread;     ///< 0 to 1: the rate, as a share a second, at which a cell gives to its neighbours.
  double cap;        ///< 1e-6 to 1e30. A cell holds no more than this, of either sign.
} skulk_pheromone_layer;
SKULK_API skulk_status skulk_pheromone_layer_init(skulk_pheromone_layer* def, uint32_t def_size);

typedef struct skulk_pheromone_def {
  uint32_t size;
  uint32_t sources;  ///< 0 to 1024: how many readers a layer can leave out. Each costs as much as the layer.
  const skulk_pheromone_layer* layers;  ///< 1 to 64. No two have the same name, unless it is empty.
  uint32_t layers_count;
  uint32_t layers_size;
  double cell_size;  ///< 0.05 to 100.
  double period;     ///< Between updates, 0.001 to 3600.
  double radius;     ///< With 0 it covers the level. Otherwise it keeps only what lies so near its centre; at most 1e6.
} skulk_pheromone_def;
SKULK_API skulk_status skulk_pheromone_def_init(skulk_pheromone_def* def, uint32_t def_size);

/// A value: what to add to the cell under a point. For an entity, add a rate times the tick's seconds at each tick.
typedef struct skulk_deposit {
  skulk_vec3 position;
  double amount;
  skulk_agent source;  ///< Who will not read it, or 0.
  uint32_t layer;
  uint32_t reserved;
} skulk_deposit;

/// How someone reads the layers.
typedef struct skulk_blend {
  uint32_t size;
  uint32_t reserved;
  skulk_agent reader;     ///< What it deposited itself is left out.
  const double* weights;  ///< By layer, each from -1e12 to 1e12. The layers past the last count for nothing.
  uint32_t weights_count;
  uint32_t reserved_2;
} skulk_blend;
SKULK_API skulk_status skulk_blend_init(skulk_blend* def, uint32_t def_size);

typedef struct skulk_attraction_def {
  uint32_t size;
  uint32_t reserved;
  double radius;    ///< As seen from above; at most 512 cells count. Cells farther off do not pull.
  double exponent;  ///< 0 to 8. A cell pulls with its value over its distance to this power.
} skulk_attraction_def;
SKULK_API skulk_status skulk_attraction_def_init(skulk_attraction_def* def, uint32_t def_size);

typedef struct skulk_peaks_def {
  uint32_t size;
  uint32_t most;      ///< How many to give.
  double separation;  ///< A peak this near a higher one is left out.
} skulk_peaks_def;
SKULK_API skulk_status skulk_peaks_def_init(skulk_peaks_def* def, uint32_t def_size);

/// A cell that holds more than 0, and more than its neighbours.
typedef struct skulk_peak {
  skulk_vec3 position;
  double value;
  uint32_t cell;
  uint32_t reserved;
} skulk_peak;

SKULK_API skulk_status skulk_pheromones_create(skulk_world world, const skulk_pheromone_def* def,
                                               skulk_pheromones* pheromones);
/// Copies share the layout of the cells, so make each agent's own map by copying one.
SKULK_API skulk_status skulk_pheromones_copy(skulk_pheromones pheromones, skulk_pheromones* copy);
SKULK_API skulk_status skulk_pheromones_destroy(skulk_pheromones pheromones);
SKULK_API skulk_status skulk_pheromones_save(skulk_pheromones pheromones, skulk_bytes* snapshot);
/// It continues bit for bit as the saved one would. If the bytes are damaged, or of another world or def, nothing
/// changes.
SKULK_API skulk_status skulk_pheromones_restore(skulk_pheromones pheromones, const uint8_t* snapshot,
                                                uint32_t snapshot_count);
/// The number of the layer that has the name.
SKULK_API skulk_status skulk_pheromones_layer(skulk_pheromones pheromones, const char* name, uint32_t* layer);

/// They can be read at once. `landed` is how many had a cell under them.
SKULK_API skulk_status skulk_pheromones_deposit(skulk_pheromones pheromones, const skulk_deposit* deposits,
                                                uint32_t deposits_count, uint32_t* landed);
/// Advances by `seconds`, from 0 to 3600.
SKULK_API skulk_status skulk_pheromones_step(skulk_pheromones pheromones, double seconds);
/// Moves the area that a map with a radius keeps. What falls outside it is forgotten.
SKULK_API skulk_status skulk_pheromones_centre_on(skulk_pheromones pheromones, const skulk_vec3* position);

/// The weighted sum in the cell under each point, or 0 if there is none.
SKULK_API skulk_status skulk_pheromones_values_at(skulk_pheromones pheromones, const skulk_vec3* points,
                                                  uint32_t points_count, const skulk_blend* blend, double* values,
                                                  uint32_t values_capacity);
/// The sum of the pulls of the cells round a point. A negative cell pushes, and nothing pulls from behind a wall.
SKULK_API skulk_status skulk_pheromones_attraction(skulk_pheromones pheromones, const skulk_vec3* point,
                                                   const skulk_blend* blend, const skulk_attraction_def* def,
                                                   skulk_vec3* pull);
/// Highest first.
SKULK_API skulk_status skulk_pheromones_peaks(skulk_pheromones pheromones, const skulk_blend* blend,
                                              const skulk_peaks_def* def, skulk_peak* peaks, uint32_t peaks_capacity,
                                              uint32_t peaks_size, uint32_t* peaks_count);
/// A point of the floor in each cell of the level.
SKULK_API skulk_status skulk_pheromones_cells(skulk_pheromones pheromones, skulk_vec3* cells, uint32_t cells_capacity,
                                              uint32_t* cells_count);
/// The weighted sum in each cell.
SKULK_API skulk_status skulk_pheromones_read(skulk_pheromones pheromones, const skulk_blend* blend, double* values,
                                             uint32_t values_capacity, uint32_t* values_count);

/// Metres, of which each costs 1 - v where the blend's value v is negative, and 1 / (1 + v) where it is positive. So a
/// path keeps off what repels and follows what attracts. A value is kept for `expiry` seconds.
SKULK_API skulk_status skulk_metric_create_pheromones(skulk_pheromones pheromones, const skulk_blend* blend,
                                                      double expiry, skulk_metric* metric);

/// A square for each cell that holds something, as strong as its share of the most that any holds.
SKULK_API skulk_status skulk_sketch_add_pheromones(skulk_sketch sketch, skulk_pheromones pheromones,
                                                   const skulk_blend* blend, const skulk_sketch_def* def);
// NOLINTEND(modernize-*)
