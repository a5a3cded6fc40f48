// Skulk for C99, and for any language that can call C. skulk/c/base.h gives the rules that every call keeps.
#pragma once

#include "skulk/c/agent.h"
#include "skulk/c/bake.h"
#include "skulk/c/barks.h"
#include "skulk/c/base.h"
#include "skulk/c/body.h"
#include "skulk/c/director.h"
#include "skulk/c/drawing.h"
#include "skulk/c/goal.h"
#include "skulk/c/level.h"
#include "skulk/c/level_items.h"
#include "skulk/c/path.h"
#include "skulk/c/patrol.h"
#include "skulk/c/recording.h"
#include "skulk/c/senses.h"
#include "skulk/c/world.h"
