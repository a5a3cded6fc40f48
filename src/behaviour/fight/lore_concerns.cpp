// What a bot's mind can ask of the layers of pheromone.
#include <algorithm>

#include "behaviour/fight/brain.h"

namespace skulk {
namespace {

// Metres within which a bot can tell a trail, so that it gives nobody away from afar.
constexpr double scent_range = 6;

double trail_at(const Brain& brain, Vec3 point) {
  const auto cell = brain.instinct->cell_at(point);
  return cell && squared(point - brain.body->here()) < squared(scent_range) ? brain.instinct->trail(*cell) : 0;
}

double overuse_on_the_way(Brain& brain, Vec3 point) {
  if (!brain.instinct->imitates()) return 0;
  const WayToll toll = brain.wayfinding->shortest(brain.body->ways.stand(point));
  if (toll.jumps > 0 && !brain.body->self.can_jump) return 1;  // People do not stand at an edge and wait.
  return toll.metres > 0 ? toll.overuse / toll.metres : 0;
}

}  // namespace

void add_lore_concerns(Brain* brain, Vocabulary& vocabulary) {
  // One that this bot does not read is a constant 0, so that its mind leaves out the axes on it.
  const auto add = [&](Reading reading, Concern concern, auto measure) {
    if (brain != nullptr && !(brain->instinct && brain->instinct->reads(reading))) {
      concern.lowest = concern.highest = 0;
      concern.measure = [](const Subject&, const Subject&) { return 0.0; };
    } else {
      concern.measure = [=](const Subject&, const Subject& target) {
        return measure(*brain, brain->body->world.frame.inward(target.position));
      };
    }
    vocabulary.concerns.push_back(std::move(concern));
  };
  const auto in_cell = [](double (Instinct::*read)(std::size_t) const) {
    return [read](Brain& own, Vec3 point) {
      const auto cell = own.instinct->cell_at(point);
      return cell ? (*own.instinct.*read)(*cell) : 0.0;
    };
  };
  const std::vector<std::string> any{"*"};
  add(Reading::people,
      {"overuse", any, 0, 1, "0.5 if fighters have been there as much as people, and 1 if people never. Untaught, 0."},
      in_cell(&Instinct::overuse));
  add(Reading::people, {"overuse_here", {}, 0, 1, "The overuse where it stands."}, in_cell(&Instinct::overuse));
  add(Reading::people, {"shortfall", any, 0, infinity, "Seconds that fighters lack there, to have had people's share."},
      in_cell(&Instinct::shortfall));
  add(Reading::people, {"shortfall_here", {}, 0, infinity, "The shortfall where it stands."},
      in_cell(&Instinct::shortfall));
  add(Reading::people, {"way_overuse", any, 0, 1, "The mean of overuse along the shortest path."}, overuse_on_the_way);
  add(Reading::pickups, {"worth", any, -1, 1, "All the shared layers there, by the weights of the bot's stance."},
      in_cell(&Instinct::worth));
  add(Reading::pickups, {"pull", any, -1, 1, "How hard the worth of the floor round the bot draws it that way."},
      [](Brain& own, Vec3 point) { return dot(own.instinct->pull(), unit(plan(point - own.body->here()))); });
  add(Reading::danger, {"danger", any, 0, 1, "From deaths there, and 1 in a camper's field of fire."},
      in_cell(&Instinct::danger));
  add(Reading::danger,
      {"way_danger", any, 0, infinity,
       "Metres of the way there that are in full danger; those under 0.5 count for nothing."},
      [](Brain& own, Vec3 point) {
        return own.instinct->wary() ? own.wayfinding->danger_to(own.body->ways.stand(point)) : 0;
      });
  add(Reading::danger,
      {"alarm", any, -infinity, infinity, "The health that the bot has lately lost there, less what it took."},
      [](Brain& own, Vec3 point) { return own.instinct->alarm(point); });
  add(Reading::danger, {"danger_here", {}, 0, 1, "The danger where it stands."}, in_cell(&Instinct::danger));
  add(Reading::danger, {"defensive", {}, 0, 1, "1 while alarm and danger have it defend, and 0 while it attacks."},
      [](Brain& own, Vec3) { return own.instinct->defensive() ? 1.0 : 0.0; });
  add(Reading::fights, {"vantage", any, -1, 1, "Kills from there against deaths and danger, by stance and weapon."},
      in_cell(&Instinct::vantage));
  add(Reading::trail, {"trail", any, 0, infinity, "Seconds that others have lately spent there; 0 beyond 6 m."},
      trail_at);
  add(Reading::trail, {"trail_here", {}, 0, infinity, "The trail where it stands."}, trail_at);
}

}  // namespace skulk
