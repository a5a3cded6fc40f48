#pragma once

#include "director/drawing/pen.h"
#include "world/doorways.h"
#include "world/eye.h"

namespace skulk {

// world_drawing.cpp
void draw_doors(const WorldData& world, const Doorways& doors, SketchPen& pen);

// cone_drawing.cpp
/// The floor that an eye sees.
void draw_cone(const WorldData& world, const Eye& eye, const Cone& cone, Colour colour, SketchPen& pen);

// sense_drawing.cpp
void draw_light(const Director& director, SketchPen& pen);
/// Where each guard would hear an upright intruder who runs.
void draw_earshot(const Director& director, SketchPen& pen);
void draw_risk(const Sneaker& sneaker, SketchPen& pen);

}  // namespace skulk
