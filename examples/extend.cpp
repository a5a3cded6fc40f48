// An ability, a metric and a place of a game's own: a thief blinks over a chasm, skirts a fire and stops in the dark.
#include <skulk/bake.h>
#include <skulk/path.h>

#include <cmath>
#include <cstdio>
#include <limits>

int main() try {
  using skulk::Vec3;
  const skulk::Level level{.floors = {{{{0, 0}, {8, 0}, {8, 10}, {0, 10}}}, {{{10, 0}, {24, 0}, {24, 10}, {10, 10}}}}};
  const skulk::World world = skulk::bake(level).value();  // In a game, test the result and show error().message.

  // An ability says where a move can land. Skulk drops the landings where the body cannot stand.
  const auto three_metres_away = [](Vec3 from, std::vector<Vec3>& landings) {
    for (const Vec3 way : {Vec3{3, 0}, Vec3{-3, 0}, Vec3{0, 3}, Vec3{0, -3}}) landings.push_back(from + way);
  };
  const skulk::CustomAbility blink{.name = "blink", .moves = three_metres_away, .speed = 30, .seconds = 4};

  // A metric says what a metre costs.
  const skulk::Metric heat = skulk::Metric::field([](Vec3 point) {
    const double gap = std::hypot(point.x - 16, point.y - 5);
    return gap < 1 ? std::numeric_limits<double>::infinity() : std::fmax(3 - gap, 0);
  });

  // A place says whether a point will do.
  const skulk::Goal dark = skulk::Goal::where([](Vec3 point) { return point.x > 22 && std::abs(point.y - 5) < 1; });

  skulk::Pathfinder finder = skulk::Pathfinder::create(world, {.body = world.body(), .abilities = {blink}}).value();
  skulk::Path path;
  if (!finder.find({1, 5}, dark, {.metric = skulk::Metric::time() + 2 * heat}, path)) return 1;

  int blinks = 0;
  for (const skulk::PathStep& step : path.steps) {
    const bool custom = step.ability == skulk::Ability::custom;
    const Vec3 end = path.points[step.last];
    std::printf("%s to %.1f, %.1f in %.1f s\n", custom ? "blink" : "walk", end.x, end.y, step.seconds);
    if (custom) ++blinks;
  }
  const double burns = finder.measure(path, heat).value();
  std::printf("%.1f m, heat %.2f\n", path.length, burns);
  return path.status == skulk::PathStatus::complete && blinks == 1 && burns < 0.5 ? 0 : 1;
} catch (const std::exception&) {
  return 1;
}
