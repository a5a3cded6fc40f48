#include "minds.h"

namespace skulk::c {

SKULK_TWIN(skulk_temper, Temper);
SKULK_TWIN(skulk_choice, Choice);

void pair_fields(Pairing& pair, skulk_temper& plain, Temper& value) {
  pair(plain.commitment, value.commitment);
  pair(plain.seed, value.seed);
  pair(plain.period, value.period);
  pair(plain.skill, value.skill);
}

void pair_fields(Pairing& pair, skulk_choice& plain, Choice& value) {
  pair(plain.action, value.action);
  pair(plain.behaviour, value.behaviour);
  pair(plain.kind, value.kind);
  pair(plain.target, value.target);
  pair(plain.score, value.score);
  pair(plain.since, value.since);
}

namespace {

Mind& guards_mind(Director& director, AgentId guard) {
  Mind* mind = take(director.mind(guard));
  if (!mind) refuse(SKULK_REFUSED, "the guard has no mind");
  return *mind;
}

Mind& own_mind(HeldMind& held) {
  if (!held.own) refuse(SKULK_REFUSED, "this mind is stepped, saved and restored with its guard or bot");
  return *held.own;
}

MindInputs& reach_inputs(Call& call, const HeldMind& held) {
  MindInputs* inputs = held.bot ? call.use(held.bot).inputs.get() : held.inputs.get();
  if (held.director) {
    HeldDirector& director = call.use(held.director);
    guards_mind(director.director, held.guard);
    if (held.guard.slot < director.mind_inputs.size()) inputs = director.mind_inputs[held.guard.slot].get();
  }
  if (!inputs)
    refuse(SKULK_REFUSED, std::string("the mind was given no vocabulary of yours") +
                              (held.director ? ", or lost it in a restore: give it to skulk_director_set_mind" : ""));
  return *inputs;
}

/// What `peek` gives. Asking for a choice changes nothing that the call round it relies on.
template <typename Handle>
ObjectOf<Handle>& peek_to_ask(Call& call, Handle handle) {
  return const_cast<ObjectOf<Handle>&>(call.peek(handle));
}

}  // namespace

Mind& reach_mind(Call& call, HeldMind& held) {
  if (held.director) return guards_mind(call.use(held.director).director, held.guard);
  return held.bot ? call.use(held.bot).bot->mind() : *held.own;
}

}  // namespace skulk::c

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_temper_init(skulk_temper* def, uint32_t def_size) { return init_def(__func__, def, def_size); }

skulk_status skulk_mind_create(skulk_packet packet, const skulk_vocabulary* vocabulary, const skulk_temper* temper,
                               skulk_mind* mind) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(mind, "mind");
    const MindDef& def = call.use(packet).def;
    GameVocabulary own = read_def(vocabulary);
    result =
        create<skulk_mind>(HeldMind{take(Mind::create(def, std::move(own.vocabulary), read_def(temper))), own.inputs});
  });
}

skulk_status skulk_mind_destroy(skulk_mind mind) { return destroy(__func__, mind); }

skulk_status skulk_mind_reload(skulk_mind mind, skulk_packet packet) {
  return guarded(__func__, [&](Call& call) {
    HeldMind& held = call.use(mind);
    if (held.director) refuse(SKULK_REFUSED, "a guard's mind is reloaded by skulk_director_set_mind");
    take(reach_mind(call, held).reload(call.use(packet).def));
  });
}

skulk_status skulk_mind_save(skulk_mind mind, skulk_bytes* snapshot) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(snapshot, "snapshot");
    result = create<skulk_bytes>(own_mind(call.use(mind)).save());
  });
}

skulk_status skulk_mind_restore(skulk_mind mind, const uint8_t* snapshot, uint32_t snapshot_count) {
  return guarded(__func__, [&](Call& call) {
    take(own_mind(call.use(mind)).restore(read_bytes(snapshot, snapshot_count, "snapshot")));
  });
}

skulk_status skulk_mind_set_inputs(skulk_mind mind, const skulk_input* inputs, uint32_t inputs_count) {
  return guarded(__func__, [&](Call& call) {
    reach_inputs(call, call.use(mind)).set_inputs(read_span(inputs, inputs_count, "inputs"));
  });
}

skulk_status skulk_mind_set_targets(skulk_mind mind, uint32_t kind, const skulk_subject* targets,
                                    uint32_t targets_count) {
  return guarded(__func__, [&](Call& call) {
    reach_inputs(call, call.use(mind)).set_targets(kind, read_span(targets, targets_count, "targets"));
  });
}

skulk_status skulk_mind_step(skulk_mind mind, double seconds, const skulk_subject* self, skulk_bool* decided) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(decided, "decided");
    Mind& own = own_mind(call.use(mind));
    const Subject subject = from_c(need(self, "self"));
    if (!(seconds >= 0 && seconds <= 1e9)) refuse(SKULK_REFUSED, "seconds must be from 0 to 1e9");
    if (!has_finite_position(subject)) refuse(SKULK_REFUSED, "the position of self is not finite");
    result = to_c(own.step(seconds, subject));
  });
}

skulk_status skulk_mind_choice(skulk_mind mind, uint32_t channel, skulk_bool* has_choice, skulk_choice* choice,
                               uint32_t choice_size) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(has_choice, "has_choice");
    HeldMind& held = peek_to_ask(call, mind);
    const Mind& asked = held.director ? guards_mind(peek_to_ask(call, held.director).director, held.guard)
                        : held.bot    ? peek_to_ask(call, held.bot).bot->mind()
                                      : *held.own;
    const Choice* chosen = asked.choice(channel);
    Keep none;  // Empty texts take no room.
    if (chosen && held.choice_texts.size() <= channel) held.choice_texts.resize(channel + 1);
    write_record(chosen ? *chosen : Choice{}, choice, choice_size, "choice",
                 chosen ? held.choice_texts[channel].renew() : &none);
    result = to_c(chosen != nullptr);
  });
}

skulk_status skulk_mind_interrupt(skulk_mind mind) {
  return guarded(__func__, [&](Call& call) { reach_mind(call, call.use(mind)).interrupt(); });
}

skulk_status skulk_mind_finish(skulk_mind mind, uint32_t channel) {
  return guarded(__func__, [&](Call& call) { reach_mind(call, call.use(mind)).finish(channel); });
}

skulk_status skulk_mind_forget(skulk_mind mind) {
  return guarded(__func__, [&](Call& call) { reach_mind(call, call.use(mind)).forget(); });
}

skulk_status skulk_director_set_mind(skulk_director director, skulk_agent guard, skulk_packet packet,
                                     const skulk_vocabulary* vocabulary, const skulk_temper* temper) {
  return guarded(__func__, [&](Call& call) {
    const GameVocabulary own = read_def(vocabulary);  // First, as it may name the director.
    HeldDirector& held = call.use(director);
    const MindDef& def = call.use(packet).def;
    const AgentId id = from_c(guard);
    take(temper ? held.director.set_mind(id, def, own.vocabulary, read_def(temper))
                : held.director.set_mind(id, def, own.vocabulary));
    if (held.mind_inputs.size() <= id.slot) held.mind_inputs.resize(id.slot + 1);
    held.mind_inputs[id.slot] = own.inputs;
  });
}

skulk_status skulk_director_clear_mind(skulk_director director, skulk_agent guard) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.clear_mind(from_c(guard))); });
}

skulk_status skulk_director_mind(skulk_director director, skulk_agent guard, skulk_mind* mind) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(mind, "mind");
    guards_mind(call.use(director).director, from_c(guard));
    result = create<skulk_mind>(HeldMind{.director = director, .guard = from_c(guard)});
  });
}
