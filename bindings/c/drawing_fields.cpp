#include "objects.h"

namespace skulk::c {
namespace {

std::uint32_t packed(Colour colour) {
  return std::uint32_t{colour.red} << 24U | std::uint32_t{colour.green} << 16U | std::uint32_t{colour.blue} << 8U |
         colour.alpha;
}

}  // namespace

void pair_fields(Pairing& pair, skulk_sketch_line& plain, SketchLine& value) {
  pair(plain.from, value.from);
  pair(plain.to, value.to);
  plain.colour = packed(value.colour);
  pair(plain.layer, value.layer);
  pair(plain.agent, value.agent);
}

void pair_fields(Pairing& pair, skulk_sketch_polygon& plain, SketchPolygon& value) {
  pair(plain.first, value.first);
  pair(plain.corners, value.count);
  plain.colour = packed(value.colour);
  pair(plain.layer, value.layer);
  pair(plain.agent, value.agent);
}

void pair_fields(Pairing& pair, skulk_sketch_def& plain, SketchDef& value) {
  pair(plain.layers, value.layers);
  pair(plain.agent, value.agent);
  pair(plain.lift, value.lift);
  pair(plain.cell, value.cell);
  pair.optional(plain.has_box, plain.box, value.box);
}

}  // namespace skulk::c

skulk_status skulk_sketch_def_init(skulk_sketch_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}
