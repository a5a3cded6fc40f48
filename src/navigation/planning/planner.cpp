#include "navigation/planning/planner.h"

#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "geometry/locate.h"

namespace skulk::planning {

bool Planner::Plan::better_than(const Plan& other) const {
  if (status != other.status) return status < other.status;
  return std::abs(miss - other.miss) > 1e-3 ? miss < other.miss : cost < other.cost;
}

Planner::Planner(std::shared_ptr<const WorldData> world, std::shared_ptr<const Walkable> walkable, const Body& body,
                 const PathfinderDef& def, const Fixtures& fixtures)
    : fixtures_(fixtures), abilities_(def.abilities), terrain_(std::move(world), std::move(walkable), body) {
  terrain_.set_spacing(def.spacing);
  if (body.can.crawl && !terrain_.world().flat()) crawling_ = std::make_unique<Crawling>(terrain_, costs_);
  simple_ = !crawling_ && abilities_.empty() && crates_.all().empty();
  const std::vector<PlacedLink>& links = terrain_.walkable().links;
  teleports_ = std::any_of(links.begin(), links.end(), [](const PlacedLink& link) { return link.length == 0; });
  // A jump may cross a door, which is then in the way unless it is open.
  if (!doors_.empty() && body.can.jump) simple_ = false;
  bends_.reserve(256);  // So that a usual path does not allocate.
  best_.course.moves.reserve(256);
  tried_.course.moves.reserve(256);
}

Result<PathStatus> Planner::plan_shortest(Vec3 from, Vec3 to) {
  const auto start = terrain_.stand("the start", from);
  if (!start) return failure(start);
  const auto goal = terrain_.stand("the goal", to);
  if (!goal) return failure(goal);
  if (!start->valid()) return PathStatus::none;
  bends_.clear();
  const bool complete = goal->valid() && router_.extend(*start, doors_.stand_clear(*goal), bends_);
  if (!complete) router_.extend(*start, router_.nearest_reachable(*start, terrain_.world().frame.inward(to)), bends_);
  follow_bends(*start, bends_, best_.course);
  legs_.begin(terrain_.mesh().position(*start));
  legs_.lay_out(best_.course);
  legs_.open_doors();
  asked_ = to;
  return complete ? PathStatus::complete : PathStatus::partial;
}

double Planner::take_shortest(Place start) {
  const Mesh& mesh = terrain_.mesh();
  best_.arrived = false;
  best_.end = no_index;
  best_.course.start = start;
  best_.course.moves.clear();
  double least = infinity;
  for (Index end = 0; end < target_.ends().size(); ++end) {
    const Place place = target_.ends()[end].place;
    if (!teleports_ && distance(mesh.position(start), mesh.position(place)) >= least) continue;
    bends_.clear();
    if (!router_.extend(start, place, bends_)) continue;
    follow_bends(start, bends_, tried_.course);
    double length = 0;
    Place from = start;
    for (const Move& move : tried_.course.moves) {
      Vec3 last = mesh.position(from);
      if (move.ability == Ability::link) length += terrain_.walkable().link_at(move.item).length;
      if (move.ability == Ability::walk)
        for (const Piece& piece : terrain_.pieces(from, move.to))
          length += distance(std::exchange(last, piece.end), piece.end);
      from = move.to;
    }
    if (length >= least) continue;
    least = length;
    std::swap(best_.course, tried_.course);
    best_.arrived = true;
    best_.end = end;
  }
  return least;
}

bool Planner::unbeatable(double length) {
  const double rate = costs_.least_rate();
  if (!best_.arrived || target_.has_test() || !abilities_.empty() || best_.cost > rate * length * (1 + 1e-9))
    return false;
  const Rates least = costs_.gauge().least();
  const std::vector<PlacedLink>& links = terrain_.walkable().links;
  return least.per_second == 0 || std::all_of(links.begin(), links.end(), [&](const PlacedLink& link) {
           return costs_.of(least, link.length, terrain_.seconds(link)) >= rate * link.length * (1 - 1e-9);
         });
}

void Planner::stop_early(Course& course) {
  // The last walk may be well inside the goal before it ends. Stop a stride past its edge.
  if (course.moves.empty() || course.moves.back().ability != Ability::walk) return;
  Place place = course.moves.size() == 1 ? course.start : course.moves[course.moves.size() - 2].to;
  const Vec2 from = place.point;
  const Vec2 to = course.end().point;
  const auto strides = static_cast<Index>(std::min(2 * distance(from, to) / terrain_.spacing(), 2048.0));
  bool inside = false;
  for (Index stride = 1; stride < strides; ++stride) {
    place = terrain_.advance(place, between(from, to, static_cast<double>(stride) / strides));
    const bool was_inside = std::exchange(inside, target_.passes_test(place));
    if (!was_inside || !inside) continue;
    course.moves.back().to = place;
    return;
  }
}

void Planner::search(Search::Order order, Budget& budget) {
  if (!search_) search_ = std::make_unique<Search>(terrain_, fixtures_, crates_, costs_, target_, abilities_);
  doors_.track_wanted();
  while (true) {
    // With several keys to fetch, half of the work is kept for a hasty search.
    const bool careful = doors_.tracked() > 1 && !order.hasty;
    Budget share{careful ? budget.used + (budget.most - budget.used) / 2 : budget.most, budget.used};
    doors_.set_hopeful(true);
    const Search::Result result = search_->run(order, share, tried_.course);
    doors_.set_hopeful(false);
    budget = {budget.most, share.used, budget.exhausted || share.exhausted};
    tried_.arrived = result.arrived;
    tried_.end = result.end;
    costs_.of(tried_.course, Grain::coarse);
    const bool hurry = careful && share.exhausted;
    order.hasty = order.hasty || hurry;
    if (!doors_.track_wanted() && !hurry) break;
  }
  tightener_.tighten(tried_.course);
  if (tried_.arrived && target_.has_test()) stop_early(tried_.course);
  tried_.cost = costs_.of(tried_.course, Grain::fine);
}

Planner::Plan Planner::plan_on_floor(Place start, const PathOptions& options, Budget& budget) {
  const std::optional<Vec3> aim = target_.aim();
  double length = take_shortest(start);
  const bool hopeless = !best_.arrived && !target_.has_test() && abilities_.empty();
  if (hopeless) {
    target_.settle_for(aim ? router_.nearest_reachable(start, *aim) : start);
    length = take_shortest(start);
  }
  best_.cost = costs_.of(best_.course, Grain::fine);
  if (costs_.gauge().forbids(best_.cost) || costs_.gauge().forbids(terrain_.mesh(), best_.course.end()))
    best_.cost = infinity;
  if (best_.cost == infinity) best_.arrived = false;
  // A way from sample to sample is dearer than it will be once it is tightened.
  const auto loosely = [&](double cost) { return 1.25 * cost + 4 * terrain_.spacing() * costs_.least_rate(); };
  if (!unbeatable(length)) {
    search({.start = start, .most_cost = best_.arrived ? loosely(best_.cost) : infinity}, budget);
    if (!best_.arrived || (tried_.arrived && tried_.cost < best_.cost)) std::swap(best_, tried_);
  }
  const bool complete = best_.arrived && !hopeless;
  const Index marker = complete && best_.end != no_index ? target_.ends()[best_.end].marker : no_index;
  const auto is_supply = [&](Index taken) {
    return answers_to(terrain_.world().level->markers[taken], options.supply);
  };
  if (complete && !options.supply.empty() && (marker == no_index || !is_supply(marker))) {
    const double most = best_.cost + options.detour + 1e-5 * costs_.least_rate();
    search({start, options.supply, loosely(most)}, budget);
    if (tried_.arrived && tried_.cost <= most) std::swap(best_, tried_);
  }

  if (options.smooth) rounder_.round(best_.course);
  legs_.lay_out(best_.course);
  asked_ = terrain_.world().frame.outward(legs_.end());
  if (complete && best_.end != no_index) {
    const Target::End& end = target_.ends()[best_.end];
    asked_ = end.asked;
    if (end.marker != no_index) legs_.add_take(end.marker);
  }
  if (complete) return {PathStatus::complete, best_.cost};
  return {PathStatus::partial, best_.cost, aim ? distance(legs_.end(), *aim) : 0};
}

Place Planner::descend(const Grip& from, Budget& budget) {
  const Mesh& mesh = terrain_.mesh();
  // The nearest floor may be a roof beyond the ceiling that it hangs from.
  const Place floor = nearest_place(mesh, from.point, infinity, [&](Place place) {
    return !terrain_.world().solids.blocked(from.centre, lifted(mesh.position(place), same_floor), blocks_movement);
  });
  if (!floor.valid()) return {};
  const std::array ends{Target::End{floor, terrain_.world().frame.outward(mesh.position(floor))}};
  if (!crawling_->find(from, ends, infinity, budget)) return {};
  crawling_->lay_out(legs_);
  return floor;
}

void Planner::take_crawl(const Target::End* end) {
  crawling_->lay_out(legs_);
  asked_ = terrain_.world().frame.outward(legs_.end());
  if (end != nullptr && end->marker != no_index) legs_.add_take(end->marker);
}

Planner::Plan Planner::plan_for_crawler(Vec3 from, Place start, const PathOptions& options, Budget& budget) {
  // Links, keys, supplies and goals that are tested are all on the floor, so that way comes first.
  const std::optional<Grip> grip = crawling_->hold(from);
  const bool clings = grip && !start.valid();
  double descent = 0;
  if (clings) {
    legs_.begin(grip->point, grip->normal);
    start = descend(*grip, budget);
    descent = crawling_->cost();
  }
  Plan plan = start.valid() ? plan_on_floor(start, options, budget) : Plan{};
  plan.cost += descent;
  const auto does = [&](Ability ability) {
    return start.valid() && std::any_of(best_.course.moves.begin(), best_.course.moves.end(),
                                        [&](const Move& move) { return move.ability == ability; });
  };
  const bool complete = plan.status == PathStatus::complete;
  if (!grip || (complete && !options.supply.empty() && does(Ability::take))) return plan;

  const std::array found{Target::End{{}, asked_}};
  std::span<const Target::End> points = target_.points();
  if (target_.has_test()) points = complete ? std::span<const Target::End>(found) : target_.ends();
  constexpr double worth_it = 0.98;  // Of the cost on the floor: a body does not climb to save less.
  const bool arrives = crawling_->find(*grip, points, complete ? worth_it * plan.cost : infinity, budget);
  if (complete && (!arrives || !crawling_->climbs())) return plan;
  const std::optional<Vec3> aim = target_.aim();
  const Plan crawled{arrives ? PathStatus::complete : PathStatus::partial, crawling_->cost(),
                     arrives || !aim ? 0 : distance(crawling_->end(), *aim)};
  if (crawled.better_than(plan)) {
    legs_.begin(grip->point, grip->normal);
    take_crawl(arrives ? &points[crawling_->reached()] : nullptr);
    return crawled;
  }
  // The floor led where crawling alone cannot, so the goal may be within a crawl of there.
  if (!does(Ability::link) && !does(Ability::take) && !does(Ability::custom)) return plan;
  const std::optional<Grip> last = crawling_->hold(terrain_.world().frame.outward(legs_.end()));
  if (!last || !crawling_->find(*last, points, infinity, budget)) return plan;
  take_crawl(&points[crawling_->reached()]);
  return {PathStatus::complete, plan.cost + crawling_->cost()};
}

Result<Planner::Plan> Planner::plan(Vec3 from, const Goal& goal, const PathOptions& options, std::optional<double> time,
                                    Budget& budget) {
  cache_.begin(time);
  doors_.begin(options.keys);
  crates_.begin();
  const auto standing = terrain_.stand("the start", from);
  const Place start = standing.value_or(Place{});
  const bool clings = crawling_ && crawling_->off_floor(from, start);
  if (!standing && !clings) return failure(standing);
  Target::OffFloor off_floor;
  if (crawling_) off_floor = [&](Vec3 point, Place place) { return crawling_->off_floor(point, place); };
  const auto ready = costs_.use(options.metric, cache_).and_then([&] {
    return target_.set(goal, terrain_.world().frame.inward(from), off_floor, cache_);
  });
  if (!ready) return failure(ready);

  Plan plan;
  if (start.valid()) legs_.begin(terrain_.mesh().position(start));
  if (crawling_)
    plan = plan_for_crawler(from, clings ? Place{} : start, options, budget);
  else if (start.valid())
    plan = plan_on_floor(start, options, budget);
  if (plan.status != PathStatus::none) legs_.open_doors();
  if (plan.status != PathStatus::none && options.smooth) legs_.slow_for_turns();
  return cache_.check().map([&] { return plan; });
}

}  // namespace skulk::planning
