#pragma once

#include <string>

// Each scene of scene.h on each of two saved worlds. Every run prints a line with its state's hash at the last tick.
namespace skulk::golden {

/// Bakes a flat and a 3D level of the folder `levels`, and saves the worlds in the folder `worlds`.
void bake_worlds(const std::string& levels, const std::string& worlds);
/// Plays from the start, and saves each game midway in the folder `games`.
void play_long_runs(const std::string& worlds, const std::string& games);
/// Plays on from those saved games.
void resume_long_runs(const std::string& worlds, const std::string& games);

}  // namespace skulk::golden
