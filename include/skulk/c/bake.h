// From a level to a world: whole, after an edit, or from saved bytes.
#pragma once

#include "skulk/c/base.h"
#include "skulk/c/body.h"
#include "skulk/c/level.h"
#include "skulk/c/world.h"

// NOLINTBEGIN(modernize-*): this is C.
typedef struct skulk_bake_def {
  uint32_t size;
  skulk_bool index;  ///< Give each body an index, which makes paths fast and baking slower.
  /// Who will move here; with none, the level's standard body. A flat world serves any other body too, more slowly. A
  /// 3D world serves another body with the floor of the smallest of these that it can follow.
  const skulk_body* bodies;
  uint32_t bodies_count;
  uint32_t bodies_size;
  double cell;  ///< Along the squares in which a 3D level is sampled, 0.01 to 10. With 0, it suits the level.
  skulk_task_hook tasks;
  void* tasks_user;
} skulk_bake_def;
SKULK_API skulk_status skulk_bake_def_init(skulk_bake_def* def, uint32_t def_size);

/// Outlines may overlap, touch, cross themselves or repeat points, and triangles may be in any order and pass through
/// each other.
SKULK_API skulk_status skulk_world_bake(skulk_level level, const skulk_bake_def* def, skulk_world* world);

typedef struct skulk_rebake_def {
  uint32_t size;
  skulk_bool index;  ///< An index is always built whole; without one, paths are as short but slower.
  skulk_task_hook tasks;
  void* tasks_user;
} skulk_rebake_def;
SKULK_API skulk_status skulk_rebake_def_init(skulk_rebake_def* def, uint32_t def_size);

/// Makes the world of an edited level from the world before the edit, and for the same bodies. It rebuilds only what
/// the edit touches, and can do so a little in each tick. The old world stays as it is.
typedef struct skulk_rebake_handle* skulk_rebake;

SKULK_API skulk_status skulk_rebake_create(skulk_world world, skulk_level level, const skulk_rebake_def* def,
                                           skulk_rebake* rebake);
SKULK_API skulk_status skulk_rebake_destroy(skulk_rebake rebake);
/// Where something was added or taken away. Known at once, so that paths through there can be marked.
SKULK_API skulk_status skulk_rebake_changes(skulk_rebake rebake, skulk_bounds* changes, uint32_t changes_capacity,
                                            uint32_t* changes_count);
/// Does up to `pieces` pieces of work. A tile of a 3D level is about a millisecond; other pieces may be more.
SKULK_API skulk_status skulk_rebake_step(skulk_rebake rebake, uint32_t pieces, uint32_t* pieces_left);
/// Does what is left and joins the pieces.
SKULK_API skulk_status skulk_rebake_finish(skulk_rebake rebake, skulk_world* world);

/// The contents of a .skw file: the world with its level, for any platform and any later release. A host's ray cast is
/// not saved.
SKULK_API skulk_status skulk_world_save(skulk_world world, skulk_bytes* bytes);
/// The world behaves exactly as the one that was saved, and can be rebaked. Damaged bytes are refused.
SKULK_API skulk_status skulk_world_restore(const uint8_t* data, uint32_t data_count, skulk_world* world);
/// The same as a file, which is written whole or not at all. These two need `skulk_build.formats`.
SKULK_API skulk_status skulk_world_save_file(skulk_world world, const char* path);
SKULK_API skulk_status skulk_world_load_file(const char* path, skulk_world* world);
// NOLINTEND(modernize-*)
