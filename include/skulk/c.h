// Skulk for C99, and for any language that can call C. skulk/c/base.h gives the rules that every call keeps.
#pragma once

#include "skulk/c/base.h"
