#include "minds.h"
#include "skulk/mind_files.h"
#include "with_formats.h"

namespace skulk::c {

SKULK_ENUM(skulk_curve, CurveKind::boolean, SKULK_CURVE_BOOLEAN);
SKULK_TWIN(skulk_axis, Axis);
SKULK_TWIN(skulk_mind_action, MindAction);
SKULK_TWIN(skulk_trait, Trait);
SKULK_TWIN(skulk_packet_def, MindDef);

void pair_fields(Pairing& pair, skulk_axis& plain, Axis& value) {
  pair(plain.curve, value.curve.kind);
  pair(plain.name, value.name);
  pair(plain.concern, value.concern);
  pair(plain.from, value.from);
  pair(plain.to, value.to);
  pair(plain.slope, value.curve.slope);
  pair(plain.shape, value.curve.shape);
  pair(plain.rise, value.curve.rise);
  pair(plain.shift, value.curve.shift);
  pair(plain.threshold, value.curve.threshold);
  pair(plain.above, value.curve.above);
}

void pair_fields(Pairing& pair, skulk_mind_action& plain, MindAction& value) {
  pair(plain.name, value.name);
  pair(plain.channel, value.channel);
  pair(plain.behaviour, value.behaviour);
  pair(plain.target, value.target);
  pair.list(plain.axes, plain.axes_count, value.axes, "skulk_mind_action.axes");
  pair(plain.urgent, value.urgent);
  pair(plain.rank, value.rank);
  pair(plain.commitment, value.commitment);
  pair(plain.hold, value.hold);
  pair(plain.cooldown, value.cooldown);
  pair(plain.skill, value.skill);
}

void pair_fields(Pairing& pair, skulk_trait& plain, Trait& value) {
  pair(plain.name, value.name);
  pair(plain.number, value.number);
  pair(plain.word, value.word);
}

void pair_fields(Pairing& pair, skulk_packet_def& plain, MindDef& value) {
  pair(plain.name, value.name);
  pair.list(plain.axes, plain.axes_count, plain.axes_size, value.axes, "skulk_packet_def.axes");
  pair.list(plain.actions, plain.actions_count, plain.actions_size, value.actions, "skulk_packet_def.actions");
  pair.list(plain.traits, plain.traits_count, plain.traits_size, value.traits, "skulk_packet_def.traits");
  pair(plain.spread, value.spread);
}

HeldPacket::HeldPacket(MindDef kind) : def(std::move(kind)), plain(plain_of<skulk_packet_def>(def, &keep)) {}

}  // namespace skulk::c

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_axis_init(skulk_axis* def, uint32_t def_size) { return init_def(__func__, def, def_size); }

skulk_status skulk_mind_action_init(skulk_mind_action* def, uint32_t def_size) {
  return init_def(__func__, def, def_size);
}

skulk_status skulk_trait_init(skulk_trait* def, uint32_t def_size) { return init_def(__func__, def, def_size); }

skulk_status skulk_packet_def_init(skulk_packet_def* def, uint32_t def_size) {
  return init_def(__func__, def, def_size);
}

skulk_status skulk_packet_parse(const uint8_t* data, uint32_t data_count, skulk_packet* packet) {
  return with_formats(__func__, [&](auto&) {
    auto& result = output(packet, "packet");
    result = create<skulk_packet>(take(parse_mind(read_contents(data, data_count))));
  });
}

skulk_status skulk_packet_load(const char* path, skulk_packet* packet) {
  return with_formats(__func__, [&](auto&) {
    auto& result = output(packet, "packet");
    result = create<skulk_packet>(take(load_mind(&need(path, "path"))));
  });
}

skulk_status skulk_packet_create(const skulk_packet_def* def, skulk_packet* packet) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(packet, "packet");
    result = create<skulk_packet>(read_def(def));
  });
}

skulk_status skulk_packet_destroy(skulk_packet packet) { return destroy(__func__, packet); }

skulk_status skulk_packet_get(skulk_packet packet, skulk_packet_def* def, uint32_t def_size) {
  return guarded(__func__, [&](Call& call) {
    skulk_packet_def plain = call.use(packet).plain;
    write_record(MindDef{}, def, def_size, "def");  // It checks the size, and zeroes what this release lacks.
    plain.size = def_size;
    std::memcpy(static_cast<void*>(def), &plain, std::min<std::size_t>(def_size, sizeof plain));
  });
}
