#include "path_answer.h"

#include <fmt/core.h>

#include <array>

#include "body_flags.h"
#include "points.h"

namespace skulk::cli {
namespace {

constexpr std::size_t most_shown = 24;  // Lines of a list in a summary.

const char* name_of(Ability ability) {
  constexpr std::array names = {"walk", "crouch", "jump", "crawl", "link", "push", "open", "take", "custom"};
  return names[static_cast<std::size_t>(ability)];
}

std::string shortened(const std::vector<std::string>& lines) {
  std::string text;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (index + 1 < most_shown || index + 1 == lines.size()) {
      text += "  " + lines[index] + "\n";
    } else if (index + 1 == most_shown) {
      text += fmt::format("  ... {} more; --json gives them all\n", lines.size() - most_shown);
    }
  }
  return text;
}

/// A plain walk is told by its points, and anything else by what the body does.
std::vector<std::string> lines_of(const Path& path, const Level& level) {
  std::vector<PathStep> stretches;
  for (const PathStep& step : path.steps) {
    if (stretches.empty() || stretches.back().ability != step.ability || step.ability == Ability::jump ||
        !step.name.empty()) {
      stretches.push_back(step);
    } else {
      stretches.back().last = step.last;
      stretches.back().length += step.length;
      stretches.back().seconds += step.seconds;
    }
  }
  std::vector<std::string> lines;
  if (stretches.empty() || (stretches.size() == 1 && stretches.front().ability == Ability::walk)) {
    for (const Vec3 point : path.points) lines.push_back(shown(point, level));
    return lines;
  }
  lines.push_back(fmt::format("{:<6} {:>18} at {}", "start", "", shown(path.points.front(), level)));
  for (const PathStep& step : stretches)
    lines.push_back(fmt::format("{:<6} {:7.2f} m {:6.1f} s {} {}{}", name_of(step.ability), step.length, step.seconds,
                                step.first == step.last ? "at" : "to", shown(path.points[step.last], level),
                                step.name.empty() ? "" : "  " + in_quotes(step.name)));
  return lines;
}

JsonText step_text(const Path& path, const PathStep& step) {
  JsonText text = JsonText::object().set("ability", JsonText::string(name_of(step.ability)));
  if (!step.name.empty()) text.set("name", JsonText::string(step.name));
  return text.set("from", JsonText::point(path.points[step.first]))
      .set("to", JsonText::point(path.points[step.last]))
      .set("first", JsonText::number(static_cast<double>(step.first)))
      .set("last", JsonText::number(static_cast<double>(step.last)))
      .set("length", JsonText::rounded(step.length))
      .set("seconds", JsonText::rounded(step.seconds))
      .set("speed", JsonText::rounded(step.speed))
      .set("direction", JsonText::point(step.direction));
}

}  // namespace

const char* name_of(PathStatus status) {
  constexpr std::array names = {"complete", "partial", "none"};
  return names[static_cast<std::size_t>(status)];
}

JsonText outcome_text(const Path& path) {
  return JsonText::object()
      .set("status", JsonText::string(name_of(path.status)))
      .set("length", JsonText::rounded(path.length))
      .set("seconds", JsonText::rounded(path.seconds));
}

Answer describe(const Path& path, const Level& level, const Body& body, const std::vector<std::size_t>& pickups) {
  Answer answer{fmt::format("{}: {:.3f} m in {:.1f} s\n", name_of(path.status), path.length, path.seconds),
                outcome_text(path)};
  if (path.status == PathStatus::partial)
    answer.summary += "The goal is out of reach; this ends as near to it as the body can get.\n";
  if (path.status == PathStatus::none)
    answer.summary = fmt::format("none: the body ({}) cannot stand at the start\n", shown(body));
  answer.summary += shortened(lines_of(path, level));
  JsonText passed = JsonText::list();
  std::vector<std::string> lines;
  for (const std::size_t index : pickups) {
    const Marker& marker = level.markers[index];
    lines.push_back(fmt::format("{} {} at {}", marker.kind, in_quotes(marker.name), shown(marker.position, level)));
    passed.add(JsonText::object()
                   .set("name", JsonText::string(marker.name))
                   .set("kind", JsonText::string(marker.kind))
                   .set("position", JsonText::point(marker.position)));
  }
  if (!lines.empty()) answer.summary += "On the way:\n" + shortened(lines);
  answer.json.set("points", JsonText::list_of(path.points, JsonText::point))
      .set("steps", JsonText::list_of(path.steps, [&](const PathStep& step) { return step_text(path, step); }))
      .set("pickups", passed);
  if (!path.normals.empty()) answer.json.set("normals", JsonText::list_of(path.normals, JsonText::point));
  return answer;
}

}  // namespace skulk::cli
