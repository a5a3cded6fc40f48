#include "objects.h"

namespace skulk::c {

void pair_fields(Pairing& pair, skulk_grid_def& plain, GridDef& value) {
  pair(plain.cell, value.cell_size);
  pair(plain.staleness, value.staleness);
  pair(plain.distance, value.distance);
  pair(plain.separation, value.separation);
}

void pair_fields(Pairing& pair, skulk_roadmap_def& plain, RoadmapDef& value) {
  pair(plain.choice, value.choice);
  pair(plain.segment_length, value.segment_length);
  pair(plain.staleness, value.staleness);
  pair(plain.distance, value.distance);
  pair(plain.separation, value.separation);
  pair(plain.guard_portion, value.guard_portion);
  pair(plain.connectivity, value.connectivity);
  pair(plain.max_route, value.max_route);
  pair(plain.passing_guards, value.passing_guards);
  pair(plain.branches, value.branches);
}

void pair_fields(Pairing& pair, skulk_vismesh_def& plain, VisMeshDef& value) {
  pair(plain.staleness, value.staleness);
  pair(plain.area, value.area);
  pair(plain.distance, value.distance);
  pair(plain.separation, value.separation);
  pair(plain.coverage_threshold, value.coverage_threshold);
  pair(plain.update_interval, value.update_interval);
  pair(plain.inheritance, value.inheritance);
  pair(plain.keep_staleness, value.keep_staleness);
}

void pair_fields(Pairing& pair, skulk_lookahead_def& plain, LookaheadDef& value) {
  pair(plain.surprise, value.surprise);
}

void pair_fields(Pairing& pair, skulk_sightings_def& plain, SightingsDef& value) {
  pair(plain.strength, value.strength);
  pair(plain.half_life, value.half_life);
  pair(plain.reach, value.reach);
}

void pair_fields(Pairing& pair, skulk_patrol_def& plain, PatrolDef& value) {
  pair(plain.method, value.method);
  pair(plain.grid, value.grid);
  pair(plain.roadmap, value.roadmap);
  pair(plain.vismesh, value.vismesh);
  pair(plain.lookahead, value.lookahead);
  pair(plain.sightings, value.sightings);
}

void pair_fields(Pairing& pair, skulk_search_def& plain, SearchDef& value) {
  pair(plain.method, value.method);
  pair(plain.intruder_speed, value.intruder_speed);
  pair(plain.spread, value.spread);
  pair(plain.grid, value.grid);
  pair(plain.roadmap, value.roadmap);
}

void pair_fields(Pairing& pair, skulk_belief& plain, Belief& value) {
  pair(plain.position, value.position);
  pair(plain.weight, value.weight);
}

}  // namespace skulk::c

skulk_status skulk_grid_def_init(skulk_grid_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_roadmap_def_init(skulk_roadmap_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_vismesh_def_init(skulk_vismesh_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_lookahead_def_init(skulk_lookahead_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_sightings_def_init(skulk_sightings_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_patrol_def_init(skulk_patrol_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_search_def_init(skulk_search_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}
