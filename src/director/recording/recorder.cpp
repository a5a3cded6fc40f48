#include "director/recording/recorder.h"

#include <utility>

#include "core/failure.h"
#include "director/director_access.h"
#include "director/minds/guard_mind.h"

namespace skulk {
namespace {

template <typename Visit>
void each_guard_mind(const Director& director, const Visit& visit) {
  const DirectorAccess::Data& data = DirectorAccess::data(director);
  for (const Guard& guard : data.beat.guards)
    if (GuardMind* mind = data.alerts.guardroom().memory(guard).mind.get()) visit(guard.id, *mind);
}

}  // namespace

Recorder::Recorder(const Director& director, RecordingDef def) : def_(std::move(def)) {
  add_world(World(DirectorAccess::data(director).world));
  std::string snapshot = letters_of(director.save());
  open_.field(snapshot);
  each_guard_mind(director, [](AgentId /*guard*/, GuardMind& mind) { mind.recorded.reset(); });
  close_piece();
  hand_over();
}

void Recorder::begin_entry(EntryKind kind) {
  auto number = static_cast<Index>(kind);
  open_.compact(number);
}

void Recorder::add_world(const World& world) {
  WorldEntry entry{world.data()->fingerprint, world.data()->host_blocks_sight != nullptr, {}};
  if (def_.save_world != nullptr) entry.saved = letters_of(def_.save_world(world));
  entry.transfer(open_);
}

void Recorder::change_world(const World& world) {
  begin_entry(EntryKind::world);
  add_world(world);
  end_call(def_.every_call);
}

void Recorder::add_changed_minds(const Director& director) {
  each_guard_mind(director, [&](AgentId guard, GuardMind& mind) {
    if (!mind.lent) return;
    std::vector<std::byte> state = mind.mind.save();
    const bool same_def = mind.recorded && mind.recorded->def == mind.mind.def();
    if (same_def && mind.recorded->state == state) return;
    MindEntry entry{guard, {}, letters_of(state)};
    if (!same_def) {
      entry.def = mind.mind.def();
      mind.recorded = {mind.mind.def(), std::move(state)};
    }
    begin_entry(EntryKind::mind);
    entry.transfer(open_);
  });
}

void Recorder::begin_step(const Director& director, double seconds) {
  add_changed_minds(director);
  each_guard_mind(director,
                  [](AgentId /*guard*/, GuardMind& mind) { mind.sensor->answers.reset(HostAnswers::Mode::keeping); });
  begin_entry(EntryKind::step);
  open_.field(seconds);
  end_call(true);
}

void Recorder::end_step(const Director& director) {
  OutcomeEntry entry{step_digest(director), {}};
  each_guard_mind(director, [&](AgentId guard, GuardMind& mind) {
    HostAnswers& answers = mind.sensor->answers;
    if (!answers.empty()) entry.answered.push_back({guard, answers});
    answers.reset(HostAnswers::Mode::asking);
    if (mind.recorded) mind.recorded->state = mind.mind.save();
  });
  begin_entry(EntryKind::outcome);
  entry.transfer(open_);
}

void Recorder::end_call(bool urgent) {
  constexpr std::size_t full_piece = 1U << 20U;  // Bytes.
  if (!(urgent && def_.write) && open_.written().size() < full_piece) return;
  close_piece();
  hand_over();
}

void Recorder::close_piece() {
  if (!open_.written().empty()) writer_.add(open_.written(), closed_);
  open_.written().clear();
}

void Recorder::hand_over() {
  if (!def_.write || closed_.empty()) return;
  def_.write(closed_);
  closed_.clear();
}

void Recorder::take(std::vector<std::byte>& bytes) {
  close_piece();
  hand_over();  // A piece that went to the taker would be missing from the file.
  bytes.assign(closed_.begin(), closed_.end());
  closed_.clear();
}

std::vector<std::byte> Recorder::finish(const Director& director) {
  add_changed_minds(director);
  close_piece();
  writer_.add({}, closed_);
  hand_over();
  return std::move(closed_);
}

Result<void> Director::start_recording(const RecordingDef& def) {
  if (recording()) return failure("the director is recording already");
  data_->recorder = std::make_unique<Recorder>(*this, def);
  return {};
}

Result<void> Director::start_recording() { return start_recording({}); }

void Director::take_recording(std::vector<std::byte>& bytes) {
  bytes.clear();
  if (recording()) data_->recorder->take(bytes);
}

std::vector<std::byte> Director::stop_recording() {
  const std::unique_ptr<Recorder> recorder = std::move(data_->recorder);
  return recorder ? recorder->finish(*this) : std::vector<std::byte>();
}

bool Director::recording() const { return data_->recorder != nullptr; }

}  // namespace skulk
