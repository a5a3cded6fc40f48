// What guards say.
#pragma once

#include "skulk/c/base.h"

// NOLINTBEGIN(modernize-*): this is C.
typedef struct skulk_bark_line {
  uint32_t size;
  uint32_t reserved;
  const char* id;    ///< For audio and translation; unique in its set.
  const char* text;  ///< At most 1000 bytes. It may name the rooms {here}, {there}, {last_seen} and {heading_for}.
  double seconds;    ///< That it takes to say, 0 to 600. With 0, it is judged from the text's length.
} skulk_bark_line;
SKULK_API skulk_status skulk_bark_line_init(skulk_bark_line* def, uint32_t def_size);

/// A group of lines, and when to say one. Of a trigger's rules that hold and are ready, the one with most conditions
/// speaks, and of equals the first.
typedef struct skulk_bark_rule {
  uint32_t size;
  uint32_t reserved;
  const char* id;
  const char* trigger;      ///< Such as "spotted" or "filler". docs/barks.md lists them, and the facts.
  const char* const* when;  ///< Such as "state = searching|wary" and "unseen_seconds > 40".
  uint32_t when_count;
  int32_t priority;               ///< 0 to 100. A line cuts off those of a lower priority.
  const char* const* replies_to;  ///< The ids of rules, if the trigger is "reply".
  uint32_t replies_to_count;
  skulk_bool in_order;      ///< Its lines come as they are listed, and are not shuffled.
  double chance;            ///< 0 to 1, that it speaks and does not leave it to the next rule.
  double cooldown;          ///< 0 to 1e9, before anyone uses the rule again.
  double squad_cooldown;    ///< The same for the speaker's squad.
  double speaker_cooldown;  ///< The same for the speaker.
  const skulk_bark_line* lines;
  uint32_t lines_count;
  uint32_t lines_size;
} skulk_bark_rule;
SKULK_API skulk_status skulk_bark_rule_init(skulk_bark_rule* def, uint32_t def_size);

/// A fact of the game's own. It starts as its first word, or as 0.
typedef struct skulk_bark_fact {
  uint32_t size;
  uint32_t reserved;
  const char* name;
  const char* const* words;  ///< What it can be, at most 64. With none, it is a number.
  uint32_t words_count;
  uint32_t reserved_2;
} skulk_bark_fact;
SKULK_API skulk_status skulk_bark_fact_init(skulk_bark_fact* def, uint32_t def_size);

/// What to call a room in the text of a line.
typedef struct skulk_spoken_room {
  uint32_t size;
  uint32_t reserved;
  const char* name;  ///< As in `skulk_room`.
  const char* text;
} skulk_spoken_room;
SKULK_API skulk_status skulk_spoken_room_init(skulk_spoken_room* def, uint32_t def_size);

typedef struct skulk_bark_set_def {
  uint32_t size;
  uint32_t reserved;
  const skulk_bark_rule* rules;
  uint32_t rules_count;
  uint32_t rules_size;
  const skulk_bark_fact* facts;
  uint32_t facts_count;
  uint32_t facts_size;
  const skulk_spoken_room* rooms;  ///< Any other room is called by its name.
  uint32_t rooms_count;
  uint32_t rooms_size;
  const char* const* triggers;  ///< The game's own, for `skulk_director_prompt_bark`.
  uint32_t triggers_count;
  uint32_t reserved_2;
} skulk_bark_set_def;
SKULK_API skulk_status skulk_bark_set_def_init(skulk_bark_set_def* def, uint32_t def_size);

/// All that guards can say. Shared. A director checks it when it is given it.
typedef struct skulk_bark_set_handle* skulk_bark_set;

SKULK_API skulk_status skulk_bark_set_create(const skulk_bark_set_def* def, skulk_bark_set* set);
/// Reads a file of barks, of at most 16 MiB. This and the next need `skulk_build.formats`.
SKULK_API skulk_status skulk_bark_set_parse(const uint8_t* data, uint32_t data_count, skulk_bark_set* set);
SKULK_API skulk_status skulk_bark_set_load_file(const char* path, skulk_bark_set* set);
SKULK_API skulk_status skulk_bark_set_destroy(skulk_bark_set set);

typedef int32_t skulk_bark_style;
enum {
  SKULK_BARK_STYLE_ABSTRACT = 0,    ///< Rules that name a room are left out.
  SKULK_BARK_STYLE_CONTEXTUAL = 1,  ///< They speak when the room is known, and the others when it is not.
};

typedef struct skulk_barks_def {
  uint32_t size;
  skulk_bool enabled;
  skulk_bark_style style;
  uint32_t reserved;
  skulk_bark_set set;     ///< With none, Skulk's own lines, in English.
  double earshot;         ///< That a line carries, round walls; 0 to 1000.
  double pause;           ///< Of quiet after a line, but for a reply or a higher priority; 0 to 3600.
  double filler_seconds;  ///< That a guard keeps quiet, on average, before it thinks of filler; 1 to 1e9.
} skulk_barks_def;
SKULK_API skulk_status skulk_barks_def_init(skulk_barks_def* def, uint32_t def_size);

/// A line that a guard is saying. It was true when it began. Rooms that its rule does not name are empty.
typedef struct skulk_bark {
  skulk_agent speaker;
  skulk_agent replies_to;   ///< The guard whom it answers, if any.
  const char* id;           ///< For audio and translation.
  const char* text;         ///< With the names of rooms filled in.
  const char* rule;         ///< Its id.
  double seconds;           ///< That it lasts, unless the game ends it.
  double since;             ///< The director's time when it began.
  const char* here;         ///< The room where the speaker is.
  const char* there;        ///< Where the noise, the glimpse or the find was.
  const char* last_seen;    ///< Where the intruder was last seen, as far as the speaker knows.
  const char* heading_for;  ///< Where the speaker is going.
} skulk_bark;
// NOLINTEND(modernize-*)
