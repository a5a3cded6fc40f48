#pragma once

#include "games/arena/arena.h"

// Between a bot and its seat in an arena.
namespace skulk {

/// What a bot can do on the channel "act", and ask of its character. `arena` may be null if no function is called.
Vocabulary seat_vocabulary(const Arena* arena, int seat);
/// A bot's definition for a seat, but for its mind and its difficulty.
BotDef seat_def(const Arena* arena, int seat);

/// The controls that carry out an intent, given those of the last tick. `speed` is the body's.
Controls controls_for(const BotIntent& intent, const Character& character, const Controls& last, double speed);
/// Whether the act that a bot chose has been carried out.
bool act_is_done(const BotIntent& intent, const Character& character, const Controls& last);

}  // namespace skulk
