// What the bindings' tests must match byte for byte: writes the snapshot of a director after 600 ticks of a hunt.
#include <skulk/c.h>
#include <stdio.h>
#include <stdlib.h>

static void check(skulk_status status) {
  if (status == SKULK_OK) return;
  fprintf(stderr, "%s\n", skulk_last_message());
  exit(1);
}

static skulk_world bake_room(void) {
  const uint8_t tiles[] = {0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0};
  skulk_tiles_def grid;
  check(skulk_tiles_def_init(&grid, sizeof grid));
  grid.columns = 5;
  grid.rows = 3;
  grid.tile = 4;
  skulk_level level;
  skulk_world world;
  check(skulk_level_create(NULL, &level));
  check(skulk_level_add_tiles(level, tiles, sizeof tiles, &grid));
  check(skulk_world_bake(level, NULL, &world));
  return world;
}

int main(void) {
  skulk_body body;
  check(skulk_body_init(&body, sizeof body));
  body.view_range = 9;
  skulk_director_def def;
  check(skulk_director_def_init(&def, sizeof def));
  def.seed = UINT64_MAX - 1;
  def.body = &body;
  skulk_director director;
  check(skulk_director_create(bake_room(), &def, &director));

  skulk_pose poses[2] = {{{1, 1, 0}, 0}, {{19, 11, 0}, 0}};
  skulk_agent guards[2];
  for (int i = 0; i < 2; ++i) {
    skulk_guard_def guard;
    check(skulk_guard_def_init(&guard, sizeof guard));
    guard.pose = poses[i];
    check(skulk_director_add_guard(director, &guard, &guards[i]));
  }
  const skulk_vec3 lead = {10, 2, 0};
  check(skulk_director_alert(director, guards[0], &lead));

  const double tick = 1.0 / 32;  // A power of two, so that a fused multiply-add rounds the same.
  for (int frame = 0; frame < 600; ++frame) {
    skulk_intent intents[2];
    check(skulk_director_set_poses(director, guards, 2, poses, 2));
    check(skulk_director_step(director, tick));
    check(skulk_director_intents(director, guards, 2, intents, 2, sizeof *intents));
    for (int i = 0; i < 2; ++i) {
      poses[i].position.x += intents[i].velocity.x * tick;
      poses[i].position.y += intents[i].velocity.y * tick;
      poses[i].heading = intents[i].heading;
    }
  }

  skulk_bytes snapshot;
  const uint8_t* data;
  uint32_t count;
  check(skulk_director_save(director, &snapshot));
  check(skulk_bytes_view(snapshot, &data, &count));
  for (uint32_t i = 0; i < count; ++i) printf("%02x", data[i]);
  return 0;
}
