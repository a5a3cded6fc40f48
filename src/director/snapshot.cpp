// A snapshot is: a mark, the format's version, the world's fingerprint, the definition, the state, and a checksum.
#include <string>

#include "behaviour/patrol/orders.h"
#include "core/digest.h"
#include "core/failure.h"
#include "director/director_data.h"

namespace skulk {
namespace {

constexpr std::uint64_t snapshot_mark = 0x504e534b4c554b53;  // "SKULKSNP"
constexpr Index snapshot_version = 1;
constexpr std::size_t checksum_size = 8;

std::uint64_t checksum(std::span<const std::byte> bytes) {
  Digest digest;
  for (const std::byte byte : bytes) digest.add_bits(std::to_integer<std::uint64_t>(byte));
  return digest.value;
}

void transfer(Archive& archive, Body& body) {
  archive.fields(body.radius, body.speed, body.turn_rate, body.head_turn, body.view_angle, body.view_range, body.height,
                 body.crouch_share, body.eye_share, body.step_height, body.slope, body.jump_gap, body.jump_height,
                 body.jump_drop, body.can.crouch, body.can.jump, body.can.crawl, body.can.push);
  archive.list(body.can.named, [&](std::string& name) { archive.field(name); });
}

void transfer(Archive& archive, DirectorDef& def) {
  auto& [method, grid, roadmap, vismesh, lookahead] = def.patrol;
  archive.fields(def.seed, def.avoidance);
  transfer(archive, def.body);
  archive.choice(method, PatrolMethod::lookahead);
  archive.fields(grid.cell_size, grid.staleness, grid.distance, grid.separation);
  archive.choice(roadmap.choice, RoadmapChoice::best_segment);
  archive.choice(roadmap.passing_guards, PassingGuards::max);
  archive.fields(roadmap.segment_length, roadmap.staleness, roadmap.distance, roadmap.separation, roadmap.guard_portion,
                 roadmap.connectivity, roadmap.max_route);
  archive.choice(vismesh.inheritance, Inheritance::average);
  archive.fields(vismesh.staleness, vismesh.area, vismesh.distance, vismesh.separation, vismesh.coverage_threshold,
                 vismesh.update_interval, vismesh.keep_staleness, lookahead.surprise);
}

void transfer(Archive& archive, Orders& orders) {
  const auto transfer_stop = [&](Stop& stop) {
    archive.fields(stop.position, stop.wait);
    transfer(archive, stop.heading);
  };
  archive.list(orders.zone, [&](std::string& name) { archive.field(name); });
  archive.list(orders.route, transfer_stop);
  bool posted = orders.post.has_value();
  archive.field(posted);
  if (posted) transfer_stop(orders.post ? *orders.post : orders.post.emplace());
}

void transfer(Archive& archive, std::vector<Event>& events) {
  archive.list(events, [&](Event& event) {
    archive.choice(event.kind, EventKind::link_ended);
    archive.fields(event.agent.slot, event.agent.generation, event.position);
  });
}

void transfer(Archive& archive, const Beat& beat, const Method& method, Guard& guard) {
  transfer(archive, beat.mesh(), guard.walker);
  if (beat.world.flat()) transfer(archive, *beat.world.sight, guard.eye.place);
  archive.choice(guard.intent.action, Action::cross_link);
  archive.fields(guard.intent.velocity, guard.intent.heading, guard.intent.action_target, guard.random.state);
  transfer(archive, guard.orders);
  if (archive.reading() && archive.ok()) renew_orders(beat, method.point_sites(), guard);
  archive.optional_index(guard.stop, count_of(guard.stops));
  archive.list(guard.claims, [&](Index& claim) { archive.field(claim); });
  archive.fields(guard.at_stop, guard.errand.site, guard.errand.point, guard.think_at, guard.move_on_at,
                 guard.planned_gain, guard.sweeping);
  archive.require(guard.sweeping == no_index || beat.def.patrol.method == PatrolMethod::hybrid);
}

/// A template only because Director::Data is private.
template <typename Data>
void transfer_state(Archive& archive, Data& data) {
  Beat& beat = data.beat;
  archive.fields(beat.now, data.guards_added);
  archive.list(data.slots, [&](auto& slot) { archive.field(slot.generation); });
  for (Index slot = 0; slot < data.slots.size() && archive.ok(); ++slot) {
    bool taken = data.slots[slot].guard != no_index;
    archive.field(taken);
    if (!taken) continue;
    Guard& guard = archive.reading() ? data.seat(slot) : beat.guards[data.slots[slot].guard];
    transfer(archive, beat, *data.method, guard);
  }
  transfer(archive, beat.events);
  transfer(archive, data.coming_events);
  if (archive.ok()) data.method->transfer(archive);
}

}  // namespace

std::vector<std::byte> Director::save() const {
  Archive archive;
  std::uint64_t mark = snapshot_mark;
  Index version = snapshot_version;
  std::uint64_t fingerprint = data_->world->fingerprint;
  archive.fields(mark, version, fingerprint);
  transfer(archive, data_->beat.def);
  transfer_state(archive, *data_);
  std::uint64_t sum = checksum(archive.written());
  archive.field(sum);
  return std::move(archive.written());
}

Result<Director> Director::restore(const World& world, std::span<const std::byte> snapshot) {
  const auto contents = snapshot.first(snapshot.size() - std::min(snapshot.size(), checksum_size));
  Archive archive(contents);
  std::uint64_t mark = 0;
  Index version = 0;
  std::uint64_t fingerprint = 0;
  std::uint64_t sum = 0;
  archive.fields(mark, version, fingerprint);
  Archive(snapshot.subspan(contents.size())).field(sum);
  if (mark != snapshot_mark) return failure("these bytes are not a snapshot");
  const char* const damaged = "the snapshot is damaged or cut short";
  if (sum != checksum(contents)) return failure(damaged);
  if (version != snapshot_version)
    return failure("the snapshot has version " + std::to_string(version) + ", but this Skulk reads version " +
                   std::to_string(snapshot_version));
  if (fingerprint != world.data()->fingerprint)
    return failure("the snapshot is of another level, or of one baked for other bodies");

  DirectorDef def;
  transfer(archive, def);
  if (!archive.ok()) return failure(damaged);
  auto director = create(world, def);
  if (!director) return director;
  transfer_state(archive, *director->data_);
  if (!archive.ok() || !archive.at_end()) return failure(damaged);
  return director;
}

}  // namespace skulk
