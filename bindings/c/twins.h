#pragma once

#include "arguments.h"
#include "skulk/bake.h"
#include "skulk/director.h"
#include "skulk/drawing.h"
#include "skulk/formats.h"
#include "skulk/generator.h"
#include "skulk/path.h"
#include "skulk/tiles.h"

// The C++ type of each enumeration, def and record of levels, worlds, paths, directors and drawings.
namespace skulk::c {

SKULK_ENUM(skulk_ability, Ability::custom, SKULK_ABILITY_CUSTOM);
SKULK_ENUM(skulk_action, Action::relight, SKULK_ACTION_RELIGHT);
SKULK_ENUM(skulk_alert_state, AlertState::unconscious, SKULK_ALERT_STATE_UNCONSCIOUS);
SKULK_ENUM(skulk_bark_style, BarkStyle::contextual, SKULK_BARK_STYLE_CONTEXTUAL);
SKULK_ENUM(skulk_door_state, DoorState::locked, SKULK_DOOR_STATE_LOCKED);
SKULK_ENUM(skulk_duty, Duty::none, SKULK_DUTY_NONE);
SKULK_ENUM(skulk_event_kind, EventKind::bark_ended, SKULK_EVENT_KIND_BARK_ENDED);
SKULK_ENUM(skulk_footing, Footing::hazard, SKULK_FOOTING_HAZARD);
SKULK_ENUM(skulk_heed, Heed::anything, SKULK_HEED_ANYTHING);
SKULK_ENUM(skulk_inheritance, Inheritance::average, SKULK_INHERITANCE_AVERAGE);
SKULK_ENUM(skulk_link_kind, LinkKind::teleporter, SKULK_LINK_KIND_TELEPORTER);
SKULK_ENUM(skulk_passing_guards, PassingGuards::max, SKULK_PASSING_GUARDS_MAX);
SKULK_ENUM(skulk_path_status, PathStatus::none, SKULK_PATH_STATUS_NONE);
SKULK_ENUM(skulk_patrol_method, PatrolMethod::lookahead, SKULK_PATROL_METHOD_LOOKAHEAD);
SKULK_ENUM(skulk_reason, Reason::host, SKULK_REASON_HOST);
SKULK_ENUM(skulk_roadmap_choice, RoadmapChoice::best_segment, SKULK_ROADMAP_CHOICE_BEST_SEGMENT);
SKULK_ENUM(skulk_role, Role::camera, SKULK_ROLE_CAMERA);
SKULK_ENUM(skulk_search_method, SearchMethod::lookahead, SKULK_SEARCH_METHOD_LOOKAHEAD);
SKULK_ENUM(skulk_sketch_layer, SketchLayer::sound, SKULK_SKETCH_LAYER_SOUND);
SKULK_ENUM(skulk_spread, Spread::diffuse, SKULK_SPREAD_DIFFUSE);
SKULK_ENUM(skulk_stance, Stance::crouching, SKULK_STANCE_CROUCHING);
SKULK_ENUM(skulk_trouble, Trouble::action_failed, SKULK_TROUBLE_ACTION_FAILED);
SKULK_ENUM(skulk_up, Up::y, SKULK_UP_Y);

SKULK_TWIN(skulk_body, Body);
SKULK_TWIN(skulk_outline, Outline);
SKULK_TWIN(skulk_wall, Wall);
SKULK_TWIN(skulk_surface, Surface);
SKULK_TWIN(skulk_shape, Shape);
SKULK_TWIN(skulk_polygon, std::vector<Vec3>);
SKULK_TWIN(skulk_obstacle, Obstacle);
SKULK_TWIN(skulk_door, Door);
SKULK_TWIN(skulk_light, Light);
SKULK_TWIN(skulk_marker, Marker);
SKULK_TWIN(skulk_region, Region);
SKULK_TWIN(skulk_link, Link);
SKULK_TWIN(skulk_orders, Orders);
SKULK_TWIN(skulk_level_def, Level);
SKULK_TWIN(skulk_tiles_def, TilesDef);
SKULK_TWIN(skulk_generator_def, GeneratorDef);
SKULK_TWIN(skulk_load_def, LoadDef);
SKULK_TWIN(skulk_bake_def, BakeDef);
SKULK_TWIN(skulk_rebake_def, RebakeDef);
SKULK_TWIN(skulk_level_figures, LevelFigures);
SKULK_TWIN(skulk_gap, Gap);
SKULK_TWIN(skulk_room, Room);

SKULK_TWIN(skulk_intent, Intent);
SKULK_TWIN(skulk_event, Event);
SKULK_TWIN(skulk_observers, Observers);
SKULK_TWIN(skulk_path_figures, Path);
SKULK_TWIN(skulk_path_step, PathStep);
SKULK_TWIN(skulk_custom_ability, CustomAbility);
SKULK_TWIN(skulk_pathfinder_def, PathfinderDef);
SKULK_TWIN(skulk_path_options, PathOptions);

SKULK_TWIN(skulk_grid_def, GridDef);
SKULK_TWIN(skulk_roadmap_def, RoadmapDef);
SKULK_TWIN(skulk_vismesh_def, VisMeshDef);
SKULK_TWIN(skulk_lookahead_def, LookaheadDef);
SKULK_TWIN(skulk_sightings_def, SightingsDef);
SKULK_TWIN(skulk_patrol_def, PatrolDef);
SKULK_TWIN(skulk_search_def, SearchDef);
SKULK_TWIN(skulk_belief, Belief);

SKULK_TWIN(skulk_senses_def, SensesDef);
SKULK_TWIN(skulk_presence, Presence);
SKULK_TWIN(skulk_noise, Noise);
SKULK_TWIN(skulk_hearing, Hearing);
SKULK_TWIN(skulk_evidence, Evidence);
SKULK_TWIN(skulk_smoke, Smoke);
SKULK_TWIN(skulk_suspicion, Suspicion);
SKULK_TWIN(skulk_alert_def, AlertDef);
SKULK_TWIN(skulk_work_def, WorkDef);
SKULK_TWIN(skulk_script, Script);
SKULK_TWIN(skulk_awareness, Awareness);

SKULK_TWIN(skulk_bark_line, BarkLine);
SKULK_TWIN(skulk_bark_rule, BarkRule);
SKULK_TWIN(skulk_bark_fact, BarkFact);
SKULK_TWIN(skulk_spoken_room, SpokenRoom);
SKULK_TWIN(skulk_bark_set_def, BarkSet);
SKULK_TWIN(skulk_barks_def, BarksDef);
SKULK_TWIN(skulk_bark, Bark);
SKULK_TWIN(skulk_director_def, DirectorDef);
SKULK_TWIN(skulk_guard_def, GuardDef);
SKULK_TWIN(skulk_intruder_def, IntruderDef);
SKULK_TWIN(skulk_camera_def, CameraDef);

SKULK_TWIN(skulk_sketch_line, SketchLine);
SKULK_TWIN(skulk_sketch_polygon, SketchPolygon);
SKULK_TWIN(skulk_sketch_def, SketchDef);

}  // namespace skulk::c
