#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "director/director_access.h"
#include "director/minds/guard_mind.h"
#include "director/recording/call_player.h"
#include "director/recording/pieces.h"
#include "director/recording/recorded_worlds.h"

namespace skulk {
namespace {

EntryKind read_kind(Archive& reader) {
  Index number = 0;
  reader.compact(number);
  return static_cast<EntryKind>(number);
}

/// It wraps round for a kind that is no call.
Index call_number(EntryKind kind) { return static_cast<Index>(kind) - static_cast<Index>(EntryKind::first_call); }

template <typename Entry>
Entry read_entry(Archive& reader) {
  Entry entry;
  entry.transfer(reader);
  return entry;
}

struct StepEntry {
  double seconds = 0;
  std::optional<OutcomeEntry> outcome;

  void transfer(Archive& reader) {
    reader.field(seconds);
    Archive ahead = reader;
    if (ahead.at_end() || read_kind(ahead) != EntryKind::outcome) return;
    outcome = read_entry<OutcomeEntry>(ahead);
    reader = ahead;
  }
};

/// Reads all the entries without running any, so that no fault is found halfway through.
Result<void> survey_entries(Archive reader, const ReplayDef& def, RecordingFigures& figures) {
  while (reader.ok() && !reader.at_end()) {
    const EntryKind kind = read_kind(reader);
    if (kind == EntryKind::step) {
      const double seconds = read_entry<StepEntry>(reader).seconds;
      figures.seconds += check_step(seconds) ? seconds : 0;
      ++figures.ticks;
    } else if (kind == EntryKind::mind) {
      read_entry<MindEntry>(reader);
    } else if (kind == EntryKind::world) {
      const auto entry = read_entry<WorldEntry>(reader);
      if (auto checked = check_recorded_world(entry, def, figures.ticks); !checked && reader.ok()) return checked;
      figures.host_sight = figures.host_sight || entry.host_sight;
      ++figures.worlds;
      ++figures.calls;
    } else if (play_call(call_number(kind), reader, nullptr)) {
      ++figures.calls;
    }
  }
  if (!reader.ok()) return failure(damaged_recording + std::string(", or has a call that this Skulk lacks"));
  return {};
}

}  // namespace

struct Replay::Data {
  /// Where to go back to.
  struct Bookmark {
    std::size_t tick = 0;
    Archive reader;
    World world;
    std::vector<std::byte> snapshot;
  };

  Data(World world, Director director) : world(std::move(world)), director(std::move(director)) {}

  GuardMind* mind_of(AgentId guard) const {
    const DirectorAccess::Data& own = DirectorAccess::data(director);
    return own.expect(guard, Role::guard) ? own.alerts.guardroom().memory(guard).mind.get() : nullptr;
  }

  Result<void> change_world(const WorldEntry& entry) {
    return recorded_world(entry, def).map([&](const World& next) {
      const Result<void> moved = director.set_world(next);
      if (moved) world = next;
      if (!moved) refusals.push_back({"set_world: " + moved.error().message});
    });
  }

  Result<void> change_mind(const MindEntry& entry) const {
    GuardMind* mind = mind_of(entry.guard);
    if (mind == nullptr) return failure(damaged_recording + std::string(": it changes a mind that is not there"));
    return (entry.def ? mind->mind.reload(*entry.def) : Result<void>()).and_then([&] {
      return mind->mind.restore(std::as_bytes(std::span(entry.state)));
    });
  }

  void make_step(StepEntry entry) {
    const DirectorAccess::Data& own = DirectorAccess::data(director);
    for (const Guard& guard : own.beat.guards) {
      GuardMind* mind = own.alerts.guardroom().memory(guard).mind.get();
      if (mind == nullptr) continue;
      mind->sensor->answers.reset(HostAnswers::Mode::giving);
      mind->mind.set_explaining(def.explaining);
    }
    if (entry.outcome)
      for (OutcomeEntry::Answered& one : entry.outcome->answered)
        if (GuardMind* mind = mind_of(one.guard)) mind->sensor->answers = std::move(one.answers);
    if (const auto stepped = director.step(entry.seconds); !stepped)
      refusals.push_back({"step: " + stepped.error().message});
    ++tick;
    if (entry.outcome && entry.outcome->digest != step_digest(director))
      first_difference = std::min(first_difference.value_or(tick), tick);
    // At most 64 in all, and none so close that it would save less time than it takes.
    if (tick >= bookmarks.back().tick + std::max<std::size_t>(256, figures.ticks / 63)) add_bookmark();
  }

  /// Any but a step.
  Result<void> play(EntryKind kind) {
    if (kind == EntryKind::world) return change_world(read_entry<WorldEntry>(reader));
    if (kind == EntryKind::mind) return change_mind(read_entry<MindEntry>(reader));
    if (const auto played = play_call(call_number(kind), reader, &director); !played)
      refusals.push_back(played.error());
    return {};
  }

  void add_bookmark() { bookmarks.push_back({tick, reader, world, director.save()}); }

  Result<void> go_back_to(const Bookmark& bookmark) {
    auto restored = Director::restore(bookmark.world, bookmark.snapshot);
    if (!restored) return failure(restored);
    director = std::move(*restored);
    world = bookmark.world;
    reader = bookmark.reader;
    tick = bookmark.tick;
    past_tick = false;
    refusals.clear();
    return {};
  }

  World world;
  Director director;
  ReplayDef def;
  RecordingFigures figures;
  std::vector<std::byte> contents;
  Archive reader;  ///< Of `contents`, at the next entry.
  std::size_t tick = 0;
  bool past_tick = false;  ///< Calls have been made since that step.
  std::optional<std::size_t> first_difference;
  std::vector<Error> refusals;
  std::vector<Bookmark> bookmarks;  ///< By rising tick, from 0.
};

Replay::Replay(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Replay::Replay(Replay&& other) noexcept = default;
Replay& Replay::operator=(Replay&& other) noexcept = default;
Replay::~Replay() = default;

Result<Replay> Replay::create(std::span<const std::byte> recording, const ReplayDef& def) {
  auto joined = join_pieces(recording);
  if (!joined) return failure(joined);
  if (!joined->ended && !def.accept_cut_short) return failure("the recording is cut short");
  Archive reader(joined->contents);
  reader.take_any_value();
  const auto first = read_entry<WorldEntry>(reader);
  std::string snapshot;
  reader.field(snapshot);
  if (!reader.ok()) return failure(damaged_recording);

  RecordingFigures figures{.cut_short = !joined->ended, .host_sight = first.host_sight};
  auto world =
      check_recorded_world(first, def, {}).and_then([&] { return survey_entries(reader, def, figures); }).and_then([&] {
        return recorded_world(first, def);
      });
  if (!world) return failure(world);
  auto director = Director::restore(*world, std::as_bytes(std::span(snapshot)));
  if (!director) return failure(director);
  figures.start = director->time();

  auto data = std::make_unique<Data>(std::move(*world), std::move(*director));
  data->def = def;
  data->figures = figures;
  data->contents = std::move(joined->contents);  // The bytes stay where the reader has them.
  data->reader = reader;
  data->add_bookmark();
  return Replay(std::move(data));
}

const RecordingFigures& Replay::figures() const { return data_->figures; }

Result<void> Replay::step() {
  if (!finished()) data_->refusals.clear();
  while (!finished()) {
    const Archive before = data_->reader;
    const EntryKind kind = read_kind(data_->reader);
    data_->past_tick = kind != EntryKind::step;
    if (kind == EntryKind::step) {
      data_->make_step(read_entry<StepEntry>(data_->reader));
      break;
    }
    if (auto played = data_->play(kind); !played) {
      data_->reader = before;
      return played;
    }
  }
  return {};
}

Result<void> Replay::seek(std::size_t tick) {
  if (tick > data_->figures.ticks)
    return failure("there is no tick " + std::to_string(tick) + "; the recording has " +
                   std::to_string(data_->figures.ticks));
  // From before the tick, so that its refusals are made again.
  const auto after = std::partition_point(data_->bookmarks.begin() + 1, data_->bookmarks.end(),
                                          [&](const Data::Bookmark& bookmark) { return bookmark.tick < tick; });
  const Data::Bookmark& nearest = *(after - 1);
  const bool passed = data_->tick > tick || (data_->tick == tick && data_->past_tick);
  if (passed || nearest.tick > data_->tick)
    if (auto gone = data_->go_back_to(nearest); !gone) return gone;
  while (data_->tick < tick)
    if (auto stepped = step(); !stepped) return stepped;
  return {};
}

std::size_t Replay::tick() const { return data_->tick; }
bool Replay::finished() const { return data_->reader.at_end(); }
std::optional<std::size_t> Replay::first_difference() const { return data_->first_difference; }
std::span<const Error> Replay::refusals() const { return data_->refusals; }
const Director& Replay::director() const { return data_->director; }
const World& Replay::world() const { return data_->world; }

Result<Pose> Replay::pose(AgentId agent) const {
  DirectorAccess::Data& own = DirectorAccess::data(data_->director);
  return own.role_of(agent).map([&](Role role) {
    Pose pose;
    if (role == Role::guard) pose = (*own.find(agent))->walker.pose;
    if (role == Role::intruder) pose = own.perception.intruder(agent)->pose;
    if (const Camera* camera = own.alerts.guardroom().camera(agent))
      pose = {camera->def.pose.position, camera->heading()};
    return Pose{own.world->frame.outward(pose.position), pose.heading};
  });
}

Result<const Mind*> Replay::mind(AgentId guard) const {
  if (const auto checked = DirectorAccess::data(data_->director).expect(guard, Role::guard); !checked)
    return failure(checked);
  const GuardMind* held = data_->mind_of(guard);
  return held == nullptr ? nullptr : &held->mind;
}

}  // namespace skulk
