#include <cmath>

#include "minds.h"

namespace skulk::c {

SKULK_TWIN(skulk_explanation, skulk_explanation);
SKULK_TWIN(skulk_axis_score, AxisScore);
SKULK_TWIN(skulk_option_score, OptionScore);

void pair_fields(Pairing& /*pair*/, skulk_explanation& plain, skulk_explanation& value) { plain = value; }

void pair_fields(Pairing& pair, skulk_axis_score& plain, AxisScore& value) {
  pair(plain.axis, value.axis);
  pair(plain.concern, value.concern);
  plain.has_input = to_c(std::isfinite(value.input));
  plain.input = std::isfinite(value.input) ? value.input : 0;
  pair(plain.score, value.score);
}

void pair_fields(Pairing& pair, skulk_option_score& plain, OptionScore& value) {
  pair(plain.channel, value.channel);
  pair(plain.action, value.action);
  pair(plain.kind, value.kind);
  pair(plain.barred, value.barred);
  pair(plain.chosen, value.chosen);
  pair.optional(plain.has_target, plain.target, value.target);
  pair(plain.product, value.product);
  pair(plain.made_up, value.made_up);
  pair(plain.rank, value.rank);
  pair(plain.bonus, value.bonus);
  pair(plain.score, value.score);
}

}  // namespace skulk::c

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_mind_set_explaining(skulk_mind mind, skulk_bool on) {
  return guarded(__func__, [&](Call& call) { reach_mind(call, call.use(mind)).set_explaining(on != 0); });
}

skulk_status skulk_mind_explanation(skulk_mind mind, skulk_explanation* explanation, uint32_t explanation_size) {
  return guarded(__func__, [&](Call& call) {
    HeldMind& held = call.use(mind);
    const Explanation& last = reach_mind(call, held).explanation();
    held.explanation = last.text();
    write_record({last.time, held.explanation.c_str()}, explanation, explanation_size, "explanation");
  });
}

skulk_status skulk_mind_options(skulk_mind mind, skulk_option_score* options, uint32_t options_capacity,
                                uint32_t options_size, uint32_t* options_count) {
  return guarded(__func__, [&](Call& call) {
    HeldMind& held = call.use(mind);
    Outputs(options, options_capacity, options_size, "options", held.option_texts.renew())
        .fill(reach_mind(call, held).explanation().options, options_count);
  });
}

skulk_status skulk_mind_axes(skulk_mind mind, uint32_t option, skulk_axis_score* axes, uint32_t axes_capacity,
                             uint32_t axes_size, uint32_t* axes_count) {
  return guarded(__func__, [&](Call& call) {
    HeldMind& held = call.use(mind);
    const std::vector<OptionScore>& options = reach_mind(call, held).explanation().options;
    if (option >= options.size())
      refuse(SKULK_REFUSED, "there is no option " + std::to_string(option) + ": the explanation has " +
                                std::to_string(options.size()));
    Outputs(axes, axes_capacity, axes_size, "axes", held.axis_texts.renew()).fill(options[option].axes, axes_count);
  });
}
