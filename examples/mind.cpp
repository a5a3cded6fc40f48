// A cat dozes, hunts mice and bolts from a dog. Its mind is examples/cat.json, which is read again whenever it is
// saved.
#include <skulk/mind.h>
#include <skulk/mind_files.h>

#include <cmath>
#include <cstdio>

using namespace skulk;

int main() try {
  // The game: a corridor along x.
  Subject cat;
  Subject dog{1, {-30, 0}};
  std::vector<Subject> mice = {{1, {4, 0}}, {2, {9, 0}}, {3, {-7, 0}}};
  double hunger = 0.45;

  const auto gap = [](const Subject& self, const Subject& target) {
    return std::abs(target.position.x - self.position.x);
  };
  const Vocabulary vocabulary{
      .concerns = {{.name = "hunger", .measure = [&](const Subject&, const Subject&) { return hunger; }},
                   {.name = "distance", .describes = {"*"}, .highest = 100, .measure = gap}},
      .targets = {{"mouse", [&](const Subject&, std::vector<Subject>& found) { found = mice; }},
                  {"dog", [&](const Subject&, std::vector<Subject>& found) { found.push_back(dog); }}}};

  MindWatcher watcher("examples/cat.json");
  Mind mind = Mind::create({}, vocabulary).value();
  mind.set_explaining(true);

  const double tick = 0.05;
  double last_change = -1;
  for (int frame = 0; frame < 400; ++frame) {
    if (const auto saved = frame % 20 == 0 ? watcher.poll() : std::nullopt) {
      const auto loaded = saved->and_then([&](const MindDef& def) { return mind.reload(def); });
      if (!loaded) std::fprintf(stderr, "%s\n", loaded.error().message.c_str());  // It keeps the mind that it has.
    }
    hunger += 0.04 * tick;
    if (dog.position.x < 0) dog.position.x += 2 * tick;

    mind.step(tick, cat);
    const Choice* choice = mind.choice();
    if (choice == nullptr) continue;
    if (choice->since > last_change) std::puts(mind.explanation().text().c_str());
    last_change = choice->since;

    const double towards = choice->target.position.x > cat.position.x ? 1 : -1;
    if (choice->behaviour == "bolt") cat.position.x -= 6 * towards * tick;
    if (choice->behaviour != "hunt") continue;
    cat.position.x += 3 * towards * tick;
    if (gap(cat, choice->target) > 0.2) continue;
    std::erase_if(mice, [&](const Subject& mouse) { return mouse.id == choice->target.id; });
    hunger = 0;
    mind.finish();
  }
  return mice.size() < 3 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
