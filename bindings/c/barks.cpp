#include "objects.h"

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_bark_set_create(const skulk_bark_set_def* def, skulk_bark_set* set) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(set, "set");
    result = create<skulk_bark_set>(read_def(def));
  });
}

skulk_status skulk_bark_set_destroy(skulk_bark_set set) { return destroy(__func__, set); }

skulk_status skulk_director_barks(skulk_director director, skulk_bark* barks, uint32_t barks_capacity,
                                  uint32_t barks_size, uint32_t* barks_count) {
  return guarded(__func__, [&](Call& call) {
    HeldDirector& held = call.use(director);
    Outputs(barks, barks_capacity, barks_size, "barks", held.bark_texts.renew())
        .fill(held.director.barks(), barks_count);
  });
}

skulk_status skulk_director_finish_bark(skulk_director director, skulk_agent guard) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.finish_bark(from_c(guard))); });
}

skulk_status skulk_director_set_barks(skulk_director director, const skulk_barks_def* def) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.set_barks(read_def(def))); });
}

skulk_status skulk_director_prompt_bark(skulk_director director, skulk_agent guard, const char* trigger) {
  return guarded(__func__,
                 [&](Call& call) { take(call.use(director).director.prompt_bark(from_c(guard), read_text(trigger))); });
}

skulk_status skulk_director_set_bark_number(skulk_director director, skulk_agent guard, const char* fact,
                                            double number) {
  return guarded(__func__, [&](Call& call) {
    take(call.use(director).director.set_bark_fact(read_text(fact), number, from_c(guard)));
  });
}

skulk_status skulk_director_set_bark_word(skulk_director director, skulk_agent guard, const char* fact,
                                          const char* word) {
  return guarded(__func__, [&](Call& call) {
    take(call.use(director).director.set_bark_fact(read_text(fact), read_text(word), from_c(guard)));
  });
}
