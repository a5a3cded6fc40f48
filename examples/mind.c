// A cat dozes and hunts mice, by the packet examples/cat.json. The game hands its mind numbers, with no callbacks.
#include <skulk/c.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(skulk_status status) {
  if (status == SKULK_OK) return;
  fprintf(stderr, "%s\n", skulk_last_message());
  exit(1);
}

enum { HUNGER, DISTANCE };  // The concerns, by their places in the vocabulary.
enum { MOUSE, DOG };        // The kinds of target, likewise.

static skulk_mind make_cat(void) {
  const char* const any_kind[] = {"*"};
  skulk_concern concerns[2];
  skulk_target_kind kinds[2];
  for (int i = 0; i < 2; ++i) {
    skulk_concern_init(&concerns[i], sizeof *concerns);
    skulk_target_kind_init(&kinds[i], sizeof *kinds);
  }
  concerns[HUNGER].name = "hunger";
  concerns[DISTANCE].name = "distance";
  concerns[DISTANCE].source = SKULK_CONCERN_SOURCE_DISTANCE;
  concerns[DISTANCE].describes = any_kind;
  concerns[DISTANCE].describes_count = 1;
  kinds[MOUSE].name = "mouse";
  kinds[DOG].name = "dog";

  skulk_vocabulary vocabulary;
  skulk_vocabulary_init(&vocabulary, sizeof vocabulary);
  vocabulary.concerns = concerns;
  vocabulary.concerns_count = 2;
  vocabulary.concerns_size = sizeof *concerns;
  vocabulary.targets = kinds;
  vocabulary.targets_count = 2;
  vocabulary.targets_size = sizeof *kinds;

  skulk_packet packet;
  skulk_mind mind;
  check(skulk_packet_load("examples/cat.json", &packet));
  check(skulk_mind_create(packet, &vocabulary, NULL, &mind));
  check(skulk_packet_destroy(packet));
  return mind;
}

int main(void) {
  const double tick = 0.05;
  skulk_mind mind = make_cat();
  skulk_subject cat = {0};
  skulk_subject mice[] = {{.id = 1, .position = {4, 0, 0}}, {.id = 2, .position = {9, 0, 0}}};
  uint32_t mice_left = 2;
  skulk_input hunger = {.concern = HUNGER, .value = 0.45};

  for (int frame = 0; frame < 600; ++frame) {
    hunger.value += 0.04 * tick;
    skulk_bool decided;
    skulk_bool has_choice;
    skulk_choice choice;
    check(skulk_mind_set_inputs(mind, &hunger, 1));
    check(skulk_mind_set_targets(mind, MOUSE, mice + 2 - mice_left, mice_left));
    check(skulk_mind_step(mind, tick, &cat, &decided));
    check(skulk_mind_choice(mind, 0, &has_choice, &choice, sizeof choice));
    if (!has_choice || strcmp(choice.behaviour, "hunt") != 0) continue;

    cat.position.x += 3 * tick;
    if (cat.position.x < choice.target.position.x) continue;
    printf("At %4.1f s the cat catches mouse %d.\n", frame * tick, (int)choice.target.id);
    --mice_left;
    hunger.value = 0;
    check(skulk_mind_finish(mind, 0));
  }
  check(skulk_mind_destroy(mind));
  return mice_left == 0 ? 0 : 1;
}
