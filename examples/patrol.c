// Two guards patrol a room for a minute. The game owns their bodies; Skulk says where they want to go.
#include <skulk/c.h>
#include <stdio.h>
#include <stdlib.h>

static void check(skulk_status status) {
  if (status == SKULK_OK) return;
  fprintf(stderr, "%s\n", skulk_last_message());
  exit(1);
}

int main(void) {
  const uint8_t tiles[] = {0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0};  // Three rows, with a wall in the middle.
  skulk_tiles_def grid;
  skulk_tiles_def_init(&grid, sizeof grid);
  grid.columns = 5;
  grid.rows = 3;
  grid.tile = 4;
  skulk_level level;
  skulk_world world;
  skulk_director director;
  check(skulk_level_create(NULL, &level));
  check(skulk_level_add_tiles(level, tiles, sizeof tiles, &grid));
  check(skulk_world_bake(level, NULL, &world));
  check(skulk_director_create(world, NULL, &director));

  skulk_pose poses[2] = {{{1, 1, 0}, 0}, {{19, 11, 0}, 0}};
  skulk_agent guards[2];
  for (int i = 0; i < 2; ++i) {
    skulk_guard_def guard;
    skulk_guard_def_init(&guard, sizeof guard);
    guard.pose = poses[i];
    check(skulk_director_add_guard(director, &guard, &guards[i]));
  }

  const double tick = 1.0 / 60;
  for (int frame = 1; frame <= 3600; ++frame) {
    skulk_intent intents[2];
    check(skulk_director_set_poses(director, guards, 2, poses, 2));
    check(skulk_director_step(director, tick));
    check(skulk_director_intents(director, guards, 2, intents, 2, sizeof *intents));
    for (int i = 0; i < 2; ++i) {  // Or root motion, or physics.
      poses[i].position.x += intents[i].velocity.x * tick;
      poses[i].position.y += intents[i].velocity.y * tick;
      poses[i].heading = intents[i].heading;
      if (frame % 600 == 0) printf("guard %d at %.1f, %.1f\n", i, poses[i].position.x, poses[i].position.y);
    }
  }
  skulk_director_destroy(director);
  skulk_world_destroy(world);
  skulk_level_destroy(level);
  return 0;
}
