#pragma once

#include "support/shapes.h"

namespace skulk::testing {

/// A path whose steps are checked to cover its points in order, and to add up to its length and time.
inline Path plan_path(Pathfinder& finder, Vec3 from, const Goal& goal, const PathOptions& options = {}) {
  Path path;
  must(finder.find(from, goal, options, path));
  std::size_t point = 0;
  double metres = 0;
  double seconds = 0;
  bool in_order = true;
  for (const PathStep& step : path.steps) {
    in_order = in_order && step.first == std::exchange(point, step.last);
    metres += step.length;
    seconds += step.seconds;
  }
  const bool covered = path.status == PathStatus::none ? path.points.empty() : point + 1 == path.points.size();
  if (!in_order || !covered || std::abs(metres - path.length) + std::abs(seconds - path.seconds) > 1e-6)
    throw std::runtime_error("the steps do not make up the path");
  return path;
}

/// The steps as words, such as "walk open:gate walk". Neighbours that differ only in speed are one.
inline std::string told(const Path& path) {
  constexpr std::array words{"walk", "crouch", "jump", "crawl", "link", "push", "open", "take", "custom"};
  std::string story;
  std::string last;
  for (const PathStep& step : path.steps) {
    std::string word = words.at(static_cast<std::size_t>(step.ability));
    if (!step.name.empty()) word.append(":").append(step.name);
    if (word != std::exchange(last, word)) story.append(story.empty() ? "" : " ").append(word);
  }
  return story;
}

}  // namespace skulk::testing
