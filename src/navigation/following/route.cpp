#include "navigation/following/route.h"

#include <algorithm>

namespace skulk {
namespace {

// Reserved up front, so that a tick does not allocate.
constexpr std::size_t usual_points = 256;
constexpr std::size_t usual_steps = 32;

bool has_no_length(const PathStep& step) { return !on_foot(step) && step.length == 0; }

}  // namespace

Route::Route() {
  path.points.reserve(usual_points);
  path.steps.reserve(usual_steps);
  metres_after.reserve(usual_points);
}

void Route::clear() {
  path.status = PathStatus::none;
  path.exhausted = false;
  path.points.clear();
  path.normals.clear();
  path.steps.clear();
  metres_after.clear();
  step = next = first = last = 0;
  acting = false;
}

void Route::adopt(const Path& found, const Frame& frame, StepNames& names) {
  path = found;
  for (Vec3& point : path.points) point = frame.inward(point);
  for (PathStep& each : path.steps) each.name = names.keep(each.name);
  measure();
  restart();
}

void Route::restart() {
  step = 0;
  begin_run(0);
}

void Route::measure() {
  metres_after.assign(path.points.size(), 0);
  for (std::size_t number = path.steps.size(); number-- > 0;) {
    const PathStep& each = path.steps[number];
    for (std::size_t index = each.last; index > each.first; --index)
      metres_after[index - 1] =
          metres_after[index] + (has_no_length(each) ? 0 : distance(path.points[index - 1], path.points[index]));
  }
}

void Route::begin_run(Index start) {
  acting = false;
  first = next = start;
  const PathStep* const action = coming_action();
  last = action ? static_cast<Index>(action->first) : count_of(path.points) - 1;
  head_for(std::min(first + 1, last));
}

const PathStep* Route::coming_action() const {
  const auto found = std::find_if_not(path.steps.begin() + step, path.steps.end(), on_foot);
  return found == path.steps.end() ? nullptr : &*found;
}

std::span<const Vec3> Route::ahead() const {
  return empty() ? std::span<const Vec3>{} : std::span(path.points).subspan(next, last + 1 - next);
}

void Route::head_for(Index index) {
  next = index;
  if (acting) return;
  while (step > 0 && on_foot(path.steps[step - 1]) && next <= path.steps[step - 1].last) --step;
  while (current() && on_foot(*current()) && next > current()->last) ++step;
}

void Route::go_by(Vec3 from, Vec3 via) {
  head_for(next - 1);
  path.points[next] = via;
  if (next > first) path.points[next - 1] = from;
  measure();
}

void Route::begin_action() {
  step = static_cast<Index>(coming_action() - path.steps.data());
  acting = true;
  first = static_cast<Index>(current()->first);
  last = static_cast<Index>(current()->last);
  next = std::min(first + 1, last);
}

void Route::end_action() {
  ++step;
  begin_run(last);
}

Vec3 Route::normal_at(Vec3 position, Index leg) const {
  const Index before = leg > first ? leg - 1 : leg;
  const double span = distance(point(before), point(leg));
  const double share = span > 0 ? std::min(1.0, distance(position, point(leg)) / span) : 0;
  const Vec3 normal = between(path.normals[leg], path.normals[before], share);
  return length(normal) > 1e-6 ? unit(normal) : path.normals[leg];
}

double Route::metres_left(Vec3 position) const {
  if (empty()) return 0;
  if (acting) return metres_after[next] + (has_no_length(*current()) ? 0 : distance(position, point(next)));
  // The host may hold the body at another height than the path's.
  const Vec3 leg = point(next) - point(next > first ? next - 1 : next);
  const double across = distance(plan(position), plan(point(next)));
  const double span = length(plan(leg));
  return metres_after[next] + across + (span > 0 ? (length(leg) - span) * std::min(1.0, across / span) : 0);
}

double Route::share_left(Vec3 position) const {
  const double whole = metres_after[current()->first] - metres_after[current()->last];
  return whole > 0 ? (metres_left(position) - metres_after[current()->last]) / whole : 1;
}

double Route::seconds_left(Vec3 position) const {
  if (!current()) return 0;
  double seconds = current()->seconds * share_left(position);
  for (Index later = step + 1; later < path.steps.size(); ++later) seconds += path.steps[later].seconds;
  return seconds;
}

void Route::write_ahead(Vec3 position, const Frame& frame, Path& ahead) const {
  ahead = path;
  ahead.work = 0;
  ahead.length = metres_left(position);
  ahead.seconds = seconds_left(position);
  if (empty()) return;
  const bool under_way = current() != nullptr && next > current()->first;
  const Index behind = under_way ? next - 1 : next;
  ahead.points.erase(ahead.points.begin(), ahead.points.begin() + behind);
  if (!ahead.normals.empty()) ahead.normals.erase(ahead.normals.begin(), ahead.normals.begin() + behind);
  ahead.steps.erase(ahead.steps.begin(), ahead.steps.begin() + step);
  for (PathStep& each : ahead.steps) {
    each.first -= std::min<std::size_t>(each.first, behind);
    each.last -= behind;
  }
  if (under_way) {
    PathStep& now = ahead.steps.front();
    ahead.points.front() = position;
    now.length = ahead.length - metres_after[current()->last];
    now.seconds *= share_left(position);
    if (position != point(next)) now.direction = frame.turned(unit(point(next) - position));
  }
  for (Vec3& each : ahead.points) each = frame.outward(each);
}

void transfer_size(Archive& archive, std::size_t& value) {
  std::uint64_t wide = value;
  archive.field(wide);
  value = static_cast<std::size_t>(wide);
}

void transfer(Archive& archive, StepNames& names, std::string_view& name) {
  std::string copy(name);
  archive.field(copy);
  if (archive.reading()) name = names.keep(copy);
}

void transfer(Archive& archive, StepNames& names, Route& route) {
  Path& path = route.path;
  archive.choice(path.status, PathStatus::none);
  archive.list(path.points, [&](Vec3& point) { archive.field(point); });
  archive.list(path.normals, [&](Vec3& normal) { archive.field(normal); });
  archive.require(path.normals.empty() || path.normals.size() == path.points.size());
  std::size_t reached = 0;
  archive.list(path.steps, [&](PathStep& step) {
    archive.choice(step.ability, Ability::custom);
    for (std::size_t* size : {&step.first, &step.last, &step.item}) transfer_size(archive, *size);
    archive.fields(step.speed, step.seconds, step.direction, step.length);
    transfer(archive, names, step.name);
    archive.require(step.first == reached && step.first <= step.last && step.last < path.points.size());
    reached = step.last;
  });
  archive.fields(path.exhausted, route.acting, route.first, route.next, route.last);
  archive.index(route.step, count_of(path.steps) + 1);
  archive.require(route.first <= route.next && route.next <= route.last && route.last <= reached);
  archive.require(!route.acting || (route.current() != nullptr && !on_foot(*route.current())));
  archive.require(path.normals.size() == path.points.size() ||
                  std::none_of(path.steps.begin(), path.steps.end(),
                               [](const PathStep& step) { return step.ability == Ability::crawl; }));
  archive.require(route.current() == nullptr || route.next <= route.current()->last);
  if (archive.reading() && archive.ok()) route.measure();
}

}  // namespace skulk
