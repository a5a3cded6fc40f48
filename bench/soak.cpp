// Drives random trips through a Navigator, several agents at a time, and checks every move against the level.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/random.h"
#include "harness.h"
#include "skulk/formats.h"
#include "skulk/navigator.h"
#include "soak_collision.h"
#include "world/world_data.h"

namespace skulk::bench {
namespace {

constexpr int trips_per_level = 10'000;
constexpr int spider_trips = 50;  // A crawl takes far longer to plan.
constexpr int agent_count = 6;
constexpr int hopeless_share = 50;      // Besides, one trip in this many is to a goal out of reach, if there is one.
constexpr double graze = 0.01;          // Metres by which a capsule may overlap a face before that counts.
constexpr double door_interval = 40;    // Seconds after which the doors that nobody is near are shut again.
constexpr double longest_delay = 600;   // Seconds beyond its plan, after which a trip has failed without saying so.
constexpr std::size_t most_notes = 10;  // Faults printed for a level.

const Body spider{.radius = 0.2, .height = 0.4, .step_height = 0.2, .can = {.crawl = true}};

const char* name_of(Trouble trouble) {
  constexpr std::array names = {"none", "no_way", "no_goal", "off_floor", "no_progress", "crowded", "action_failed"};
  return names.at(static_cast<std::size_t>(trouble));
}

const char* name_of(const Body& body) {
  if (body.can.crawl) return "spider";
  return body.can.jump ? "jumper" : "walker";
}

/// One that only walks, and a faster one that crouches and jumps too.
std::vector<Body> people_for(const Level& level) {
  std::vector<Body> bodies(2, level.standard_body());
  bodies[0].can = {};
  bodies[1].can = {.crouch = true, .jump = true};
  bodies[1].speed *= 1.5;
  return bodies;
}

std::string point_text(Vec3 point) { return fmt::format("{:.4f},{:.4f},{:.4f}", point.x, point.y, point.z); }

/// Points spread evenly over all of the floor.
class FloorPoints {
 public:
  explicit FloorPoints(const World& world) : world_(*world.data()) {
    for (Index triangle = 0; triangle < world_.floor->triangle_count(); ++triangle) {
      const auto [a, b, c] = world_.floor->corners(triangle);
      sums_.push_back(side(a, b, c) + (sums_.empty() ? 0 : sums_.back()));
    }
  }

  Vec3 draw(Random& random) const {
    const auto triangle =
        static_cast<Index>(std::lower_bound(sums_.begin(), sums_.end(), random.share() * sums_.back()) - sums_.begin());
    const auto [a, b, c] = world_.floor->corners(triangle);
    const Vec2 base = between(b, c, random.share());
    return world_.frame.outward(world_.floor->position({between(a, base, std::sqrt(random.share())), triangle}));
  }

 private:
  const WorldData& world_;
  std::vector<double> sums_;  // Of areas.
};

struct Tally {
  int trips = 0;  // That have ended, of those that had a path.
  int arrived = 0;
  std::map<std::string, int> reasons;  // Of the others.
  int hopeless = 0;                    // Trips with no path, and those of them that ended by saying so.
  int told = 0;
  long pairs = 0;  // Of points that were drawn, and those with a path.
  long joined = 0;
  int collided = 0;  // Trips.
  int floated = 0;
  double deepest = 0;  // Metres.
  double metres = 0;
  long moves = 0;
  std::vector<std::string> notes;
};

class Soak {
 public:
  Soak(const Level& level, std::vector<Body> bodies, int trips)
      : level_(level),
        wanted_(trips),
        bodies_(std::move(bodies)),
        world_(must(bake(level, {bodies_}))),
        navigator_(must(Navigator::create(world_))),
        solids_(solid_faces(level)),
        polygons_(polygon_faces(level)),
        points_(world_),
        shut_(level.doors.size(), true) {
    for (const Body& body : bodies_) finders_.push_back(must(Pathfinder::create(world_, {body})));
    for (const Door& door : level.doors) doors_.emplace_back(door_faces(level, door));
  }

  Tally run() {
    for (std::size_t index = 0; index < agent_count; ++index) {
      Runner& runner = runners_.emplace_back(Runner{.kind = index % bodies_.size()});
      runner.id = must(navigator_.add_agent({{points_.draw(random_)}, bodies_[runner.kind]}));
      set_out(runner);
    }
    for (double shut_at = door_interval; !runners_.empty();) {
      tick(random_.between(1.0 / 60, 0.15));
      if (navigator_.time() < shut_at) continue;
      shut_at += door_interval;
      shut_doors();
    }
    return tally_;
  }

 private:
  struct Runner {
    std::size_t kind = 0;
    AgentId id{};
    Pose pose{};
    Vec3 stepped{};  // Its position at the last step.
    Vec3 start{};
    Vec3 goal{};
    Vec3 end{};  // Where the body fits, nearest the goal.
    Vec3 up{};   // Of a crawler.
    bool hopeless = false;
    double deadline = 0;
    double acted = 0;  // Seconds.
    bool collided = false;
    bool floated = false;
  };

  void note(const Runner& runner, const std::string& what) {
    if (tally_.notes.size() < most_notes)
      tally_.notes.push_back(fmt::format("{} at {}, on the {}'s trip from {} to {}", what,
                                         point_text(runner.pose.position), name_of(bodies_[runner.kind]),
                                         point_text(runner.start), point_text(runner.goal)));
  }

  bool is_free(const Runner& runner, Vec3 point) const {
    const double room = 2.2 * bodies_[runner.kind].radius;
    const Vec3 feet = upright(level_, point);
    return std::none_of(runners_.begin(), runners_.end(),
                        [&](const Runner& other) {
                          const Vec3 offset = upright(level_, other.pose.position) - feet;
                          return &other != &runner && length(plan(offset)) < room && std::abs(offset.z) < 2;
                        }) &&
           std::none_of(doors_.begin(), doors_.end(), [&](const Collider& door) {
             return door.gap({feet, feet, 0, 1}, room) < room;
           });
  }

  void set_out(Runner& runner) {
    while (true) {
      const Vec3 start = points_.draw(random_);
      runner.goal = points_.draw(random_);
      must(finders_[runner.kind].find(start, runner.goal, path_));
      if (path_.status == PathStatus::none || !is_free(runner, path_.points.front())) continue;
      ++tally_.pairs;
      runner.hopeless = path_.status == PathStatus::partial;
      if (!runner.hopeless || tally_.hopeless < begun_ / hopeless_share) break;
    }
    ++(runner.hopeless ? tally_.hopeless : begun_);
    tally_.joined = begun_;
    runner.start = path_.points.front();
    runner.end = path_.points.back();
    runner.pose = {runner.start, random_.between(-180, 180)};
    runner.deadline = navigator_.time() + path_.seconds + longest_delay;
    runner.collided = runner.floated = false;
    runner.up = path_.normals.empty() ? Vec3{} : path_.normals.front();
    must(navigator_.set_pose(runner.id, runner.pose));
    must(navigator_.go_to(runner.id, runner.goal));
  }

  /// The body is a capsule from its step height to its top.
  void check_move(Runner& runner, const Intent& intent, Vec3 to) {
    const Body& body = bodies_[runner.kind];
    const double top = body.top(intent.stance);
    const double bottom = std::min(body.step_height, top / 2);
    const double radius = std::min(body.radius, (top - bottom) / 2);
    const Sweep sweep{upright(level_, runner.pose.position), upright(level_, to), bottom + radius, top - radius};
    double depth = radius - solids_.gap(sweep, radius);
    for (std::size_t door = 0; door < doors_.size(); ++door)
      if (shut_[door]) depth = std::max(depth, radius - doors_[door].gap(sweep, radius));
    tally_.deepest = std::max(tally_.deepest, depth);
    if (depth > graze && !std::exchange(runner.collided, true)) {
      ++tally_.collided;
      note(runner, fmt::format("{:.3f} m into a face{}", depth, intent.ability == Ability::jump ? " in a jump" : ""));
    }
    if (level_.flat() || intent.ability == Ability::jump) return;
    const Sweep legs{sweep.to, sweep.to, -body.step_height, body.step_height};
    if (std::min(solids_.gap(legs, body.radius), polygons_.gap(legs, body.radius)) >= body.radius &&
        !std::exchange(runner.floated, true)) {
      ++tally_.floated;
      note(runner, "nothing underfoot");
    }
  }

  /// A crawler is a ball that stands off its feet. Only its inner half is checked, since its way between two ticks is
  /// a curve where it turns over an edge.
  void check_crawl(Runner& runner, const Intent& intent, Vec3 to) {
    const double radius = bodies_[runner.kind].radius;
    const Vec3 middle = upright(level_, to + intent.up * radius);
    const Vec3 before = upright(level_, runner.pose.position + runner.up * radius);
    const Vec3 halfway = upright(level_, between(runner.pose.position, to, 0.5) + unit(runner.up + intent.up) * radius);
    const double gap = solids_.gap({halfway, middle}, solids_.gap({before, halfway}, radius));
    if (gap < radius / 2 && !std::exchange(runner.collided, true)) {
      ++tally_.collided;
      note(runner, fmt::format("{:.3f} m into a face in a crawl", radius - gap));
    }
    if (solids_.gap({middle, middle}, 3 * radius) >= 3 * radius && !std::exchange(runner.floated, true)) {
      ++tally_.floated;
      note(runner, "nothing to cling to");
    }
  }

  void move(Runner& runner, double seconds) {
    const Intent intent = must(navigator_.intent(runner.id));
    Vec3 to = runner.pose.position + intent.velocity * seconds;
    tally_.metres += distance(runner.pose.position, to);
    ++tally_.moves;
    // A hand-made link goes where its maker said, be it through a floor.
    if (intent.ability == Ability::crawl) check_crawl(runner, intent, to);
    if (intent.ability != Ability::crawl && intent.ability != Ability::link) check_move(runner, intent, to);
    if (intent.action == Action::teleport) to = intent.action_target;
    runner.acted = intent.action == Action::open || intent.action == Action::take ? runner.acted + seconds : 0;
    if (runner.acted > 0.5) {
      if (intent.action == Action::open) shut_[intent.item] = false;
      must(navigator_.finish_action(runner.id));
    }
    runner.up = intent.up;
    runner.stepped = runner.pose.position;
    runner.pose = {to, intent.heading};
    must(navigator_.set_pose(runner.id, runner.pose));
  }

  /// False while its trip goes on.
  bool judge(const Runner& runner) {
    const TripProgress progress = must(navigator_.progress(runner.id));
    const bool gave_up = progress.state == TripState::blocked || progress.state == TripState::stuck;
    if (progress.state != TripState::arrived && !gave_up && navigator_.time() < runner.deadline) return false;
    // With a door open it may get nearer than the reference path, for which all are shut.
    const bool there = progress.state == TripState::arrived &&
                       distance(runner.stepped, runner.goal) < distance(runner.end, runner.goal) + 0.05;
    const std::string reason = gave_up ? name_of(progress.trouble) : "SILENT";
    if (runner.hopeless) {
      // A door that another has unlocked may let it through after all.
      const bool let_through = progress.state == TripState::arrived && !doors_.empty();
      ++(gave_up || let_through ? tally_.told : tally_.reasons["SILENT with no path"]);
      if (!gave_up && !let_through) note(runner, "no path and no word of it");
      return true;
    }
    ++tally_.trips;
    ++(there ? tally_.arrived : tally_.reasons[reason]);
    if (!there) note(runner, reason);
    return true;
  }

  void tick(double seconds) {
    must(navigator_.step(seconds));
    for (Runner& runner : runners_) move(runner, seconds);
    for (std::size_t index = runners_.size(); index-- > 0;) {
      if (!judge(runners_[index])) continue;
      if (begun_ < wanted_) {
        set_out(runners_[index]);
      } else {
        must(navigator_.remove(runners_[index].id));
        runners_.erase(runners_.begin() + static_cast<std::ptrdiff_t>(index));
      }
    }
  }

  void shut_doors() {
    for (std::size_t door = 0; door < doors_.size(); ++door) {
      const auto is_near = [&](const Runner& runner) {
        const Vec3 feet = upright(level_, runner.pose.position);
        return doors_[door].gap({feet, feet, 0, 1}, 1) < 1 ||
               must(navigator_.progress(runner.id)).state == TripState::acting;
      };
      if (std::any_of(runners_.begin(), runners_.end(), is_near)) continue;
      shut_[door] = true;
      must(navigator_.set_door(door, DoorState::closed));
    }
  }

  const Level& level_;
  int wanted_;
  std::vector<Body> bodies_;
  World world_;
  Navigator navigator_;
  Collider solids_;
  Collider polygons_;
  FloorPoints points_;
  std::vector<bool> shut_;
  std::vector<Collider> doors_;
  std::vector<Pathfinder> finders_;
  std::vector<Runner> runners_;
  Random random_{1};
  Path path_;
  int begun_ = 0;  // Trips with a path.
  Tally tally_;
};

/// False if the level misses a target.
bool soak(const Level& level, const std::vector<Body>& bodies, int trips) {
  const double start = thread_seconds();
  const Tally tally = Soak(level, bodies, trips).run();
  std::string reasons;
  for (const auto& [reason, count] : tally.reasons) reasons += fmt::format(" {} {}", count, reason);
  fmt::print("{:<16}{:>7.0f}%{:>8.0f}{:>9.2f}%{:>9}{:>9.1f}{:>8}{:>6}/{:<4}{:>8.1f} {}\n", level.name,
             100.0 * static_cast<double>(tally.joined) / static_cast<double>(tally.pairs), tally.metres / 1000,
             100.0 * tally.arrived / tally.trips, tally.collided, 1000 * tally.deepest, tally.floated, tally.told,
             tally.hopeless, thread_seconds() - start, reasons);
  for (const std::string& note : tally.notes) fmt::print("    {}\n", note);
  std::fflush(stdout);
  return tally.collided == 0 && tally.floated == 0 && tally.arrived >= 0.999 * tally.trips &&
         !tally.reasons.contains("SILENT") && tally.told == tally.hopeless;
}

}  // namespace

void run_soak(const Scenes& scenes) {
  std::vector<Level> levels = load_meshes(scenes);
  const auto add = [&](const std::string& folder, const std::string& name) {
    if (folder.empty()) return;
    levels.push_back(must(load_level(folder + "/" + name)).level);
    levels.back().name = name;
  };
  for (const char* name : {"dungeon.gltf", "dive.navmesh.glb"}) add(scenes.meshes, name);
  add(SKULK_LEVELS, "bank.json");
  add(scenes.grids, "den312d.map");
  for (const Scene& scene : scenes.rooms) {
    levels.push_back(scene.world.level());
    levels.back().name = scene.name + " (flat)";
  }
  fmt::print(
      "\nSoak: {} trips a level, {} agents at a time, ticks of 17 to 150 ms. \"joined\" is the share of random pairs "
      "of\n"
      "points that have a path. \"collided\" counts trips that went over {} m into a face, and \"in air\" those with\n"
      "nothing underfoot. \"told\" is of further trips that had no path.\n"
      "{:<16}{:>8}{:>8}{:>10}{:>9}{:>9}{:>8}{:>8}{:>11}  reasons\n",
      trips_per_level, agent_count, graze, "level", "joined", "km", "arrived", "collided", "worst mm", "in air", "told",
      "seconds");
  int missed = 0;
  for (const Level& level : levels) missed += soak(level, people_for(level), trips_per_level) ? 0 : 1;
  fmt::print("Spiders, {} trips a level:\n", spider_trips);
  for (const Level& level : levels)
    if (!level.shapes.empty()) missed += soak(level, {spider}, spider_trips) ? 0 : 1;
  fmt::print("{} rows miss a target.\n", missed);
}

}  // namespace skulk::bench
