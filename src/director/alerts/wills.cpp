// What a guard with a mind has noticed, and has been made to give up.
#include "director/alerts/parts.h"
#include "director/minds/guard_mind.h"

namespace skulk {

void note_sign(Guardroom& guardroom, Memory& memory, const Hint& hint) {
  Will& will = memory.will;
  const bool heeded = will.sign && will.heeds_sign();
  const bool on_its_way = heeded && will.conduct == Conduct::investigate;
  if (on_its_way && hint.about != 0) {
    memory.later = hint;
    return;
  }
  Sign sign{hint, guardroom.beat.now};
  if (heeded || (will.sign && may_be_one_thing(will.sign->hint.lead, hint.lead))) {
    sign.hint.level = std::max(hint.level, will.sign->hint.level);
    sign.noticed_at = will.sign->noticed_at;
  } else {
    ++will.signs;
  }
  if (will.sign && will.sign->hint.about != hint.about) put_off_sign(memory);
  will.sign = sign;
}

void put_off_sign(Memory& memory) {
  Will& will = memory.will;
  if (will.heeds_sign() && will.conduct == Conduct::investigate) {
    put_off_evidence(memory);  // Its chore knows whether that has been dealt with.
  } else if (will.sign && will.sign->hint.about != 0) {
    memory.later = will.sign->hint;
  }
  will.sign.reset();
}

void drop_will(Guardroom& guardroom, Guard& guard) {
  Memory& memory = guardroom.memory(guard);
  if (!memory.mind) return;
  put_off_sign(memory);
  if (memory.will.roams()) end_chore(guardroom, guard, Reason::host);
  memory.will = {};
  memory.mind->mind.forget();
}

}  // namespace skulk
