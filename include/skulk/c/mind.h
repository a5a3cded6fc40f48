// Utility decisions, for a guard, a bot or an agent of your own.
#pragma once

#include "skulk/c/base.h"
#include "skulk/c/director.h"
#include "skulk/c/packet.h"
#include "skulk/c/vocabulary.h"

// NOLINTBEGIN(modernize-*): this is C.
/// One agent's decisions. It is a mind of your own, or a way to a guard's or a bot's. Those are stepped, saved and
/// restored with their director or bot; a call on one is a call on that too, and is refused once that is destroyed.
typedef struct skulk_mind_handle* skulk_mind;

typedef struct skulk_temper {
  uint32_t size;
  skulk_bool commitment;  ///< Or else every action's `commitment` and `hold` count as 0.
  uint64_t seed;
  double period;  ///< Between decisions, 0 to 1e9. The seed staggers them.
  double skill;   ///< 0 to 1: how much of its repertoire it has.
} skulk_temper;
SKULK_API skulk_status skulk_temper_init(skulk_temper* def, uint32_t def_size);

/// A value: what one of the host's concerns measures, if it has no callback.
typedef struct skulk_input {
  uint32_t concern;  ///< Which of your vocabulary's.
  uint32_t reserved;
  uint64_t target;  ///< The id of what it describes. It is ignored if the concern describes `self`.
  double value;
} skulk_input;

typedef struct skulk_choice {
  const char* action;
  const char* behaviour;
  const char* kind;      ///< Of the target; empty if there is none.
  skulk_subject target;  ///< As it was at the last decision.
  double score;
  double since;  ///< The mind's time when this action and target were taken up.
} skulk_choice;

typedef struct skulk_explanation {
  double time;       ///< The mind's.
  const char* text;  ///< A table for people.
} skulk_explanation;

typedef struct skulk_axis_score {
  const char* axis;
  const char* concern;
  skulk_bool has_input;  ///< Whether the concern gave a finite number.
  uint32_t reserved;
  double input;
  double score;
} skulk_axis_score;

/// One action for one target.
typedef struct skulk_option_score {
  const char* channel;
  const char* action;
  const char* kind;
  const char* barred;  ///< Why it could not be chosen whatever its score, such as "cooling down".
  skulk_bool chosen;
  skulk_bool has_target;
  skulk_subject target;
  double product;
  double made_up;  ///< For the number of axes.
  double rank;
  double bonus;  ///< The factor from commitment.
  double score;
} skulk_option_score;

/// The message of a refusal names what is wrong or what the vocabulary lacks, with a suggestion.
SKULK_API skulk_status skulk_mind_create(skulk_packet packet, const skulk_vocabulary* vocabulary,
                                         const skulk_temper* temper, skulk_mind* mind);
/// A guard or a bot keeps its mind: only this way to it ends.
SKULK_API skulk_status skulk_mind_destroy(skulk_mind mind);
/// Choices and cooldowns carry over by name, and it decides at the next step. For a guard, set its mind again instead.
SKULK_API skulk_status skulk_mind_reload(skulk_mind mind, skulk_packet packet);
/// Its state, without the packet, the vocabulary, or the inputs and targets that you set.
SKULK_API skulk_status skulk_mind_save(skulk_mind mind, skulk_bytes* snapshot);
/// Into a mind that was made alike. If the bytes are damaged or of a mind with other actions, nothing changes.
SKULK_API skulk_status skulk_mind_restore(skulk_mind mind, const uint8_t* snapshot, uint32_t snapshot_count);

/// They replace all the earlier ones, and stand until the next call. What has no input scores 0.
SKULK_API skulk_status skulk_mind_set_inputs(skulk_mind mind, const skulk_input* inputs, uint32_t inputs_count);
/// Those of one of your vocabulary's kinds that has no callback. They stand until the next call for that kind.
SKULK_API skulk_status skulk_mind_set_targets(skulk_mind mind, uint32_t kind, const skulk_subject* targets,
                                              uint32_t targets_count);
/// Advances by `seconds`, from 0 to 1e9, and decides if that is due.
SKULK_API skulk_status skulk_mind_step(skulk_mind mind, double seconds, const skulk_subject* self, skulk_bool* decided);
/// It has none if nothing on the channel scored above 0. Its texts last until the same channel is asked again. A
/// concern may ask it, to read the choice of an earlier channel.
SKULK_API skulk_status skulk_mind_choice(skulk_mind mind, uint32_t channel, skulk_bool* has_choice,
                                         skulk_choice* choice, uint32_t choice_size);

/// It decides at the next step. Call it when something happens that cannot wait.
SKULK_API skulk_status skulk_mind_interrupt(skulk_mind mind);
/// Ends a channel's action as done or failed, which starts its cooldown, and interrupts.
SKULK_API skulk_status skulk_mind_finish(skulk_mind mind, uint32_t channel);
/// Drops all choices and cooldowns, and interrupts.
SKULK_API skulk_status skulk_mind_forget(skulk_mind mind);

/// From now on each decision measures every axis and keeps the scores. It chooses the same, more slowly.
SKULK_API skulk_status skulk_mind_set_explaining(skulk_mind mind, skulk_bool on);
/// Of the last decision that was made while explaining.
SKULK_API skulk_status skulk_mind_explanation(skulk_mind mind, skulk_explanation* explanation,
                                              uint32_t explanation_size);
/// The options of that decision, by channel and then by falling score.
SKULK_API skulk_status skulk_mind_options(skulk_mind mind, skulk_option_score* options, uint32_t options_capacity,
                                          uint32_t options_size, uint32_t* options_count);
/// The axes of one of those options.
SKULK_API skulk_status skulk_mind_axes(skulk_mind mind, uint32_t option, skulk_axis_score* axes, uint32_t axes_capacity,
                                       uint32_t axes_size, uint32_t* axes_count);

/// A guard's channels. Yours count from 2.
#define SKULK_GUARD_CHANNEL_DUTY 0
#define SKULK_GUARD_CHANNEL_VOICE 1

/// From now on a mind chooses what the guard does, in place of the fixed rules. `vocabulary` is the game's, after the
/// guard's own. With no `temper`, the seed comes from the director's. A mind that has the same temper and names already
/// is reloaded, but its inputs and targets are dropped. A snapshot keeps only the names of the vocabulary, so call this
/// again after restoring one.
SKULK_API skulk_status skulk_director_set_mind(skulk_director director, skulk_agent guard, skulk_packet packet,
                                               const skulk_vocabulary* vocabulary, const skulk_temper* temper);
/// Hands the guard back to the fixed rules. It does nothing if there is no mind.
SKULK_API skulk_status skulk_director_clear_mind(skulk_director director, skulk_agent guard);
/// A new handle, for whichever mind the guard has when it is used. Keep it, and destroy it when you are done.
SKULK_API skulk_status skulk_director_mind(skulk_director director, skulk_agent guard, skulk_mind* mind);
// NOLINTEND(modernize-*)
