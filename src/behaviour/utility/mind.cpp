#include "skulk/mind.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "behaviour/utility/decider.h"
#include "behaviour/utility/mind_faults.h"
#include "core/digest.h"
#include "core/failure.h"
#include "world/snapshot_bytes.h"

namespace skulk {

/// A plan, with what refers to it.
struct Reasoning {
  Reasoning(const MindDef& def, const Vocabulary& vocabulary, const Temper& temper)
      : plan(def, vocabulary, temper), decider(vocabulary, plan) {}

  const MindPlan plan;
  Decider decider;
};

struct MindState {
  double time = 0;
  double due = 0;
  bool interrupted = true;
  Random random;
  std::vector<Undertaking> channels;
  std::vector<double> ready_at;  ///< When each action's cooldown ends.
};

namespace {

constexpr SnapshotFormat mind_format{0x444e4d4b4c554b53, 1, "Mind"};  // "SKULKMND"

void name_choice(const MindDef& def, Undertaking& undertaking) {
  const MindAction& action = def.actions[undertaking.action];
  undertaking.choice.action = action.name;
  undertaking.choice.behaviour = behaviour_of(action);
  undertaking.choice.kind = action.target;
}

/// Of all that gives the numbers in a snapshot their meaning.
std::uint64_t fingerprint_of(const MindPlan& plan) {
  Digest digest;
  digest.add_bits(plan.channels.size());
  for (Index action = 0; action < plan.actions.size(); ++action) {
    for (const char letter : plan.def.actions[action].name + '\0' + plan.def.actions[action].target)
      digest.add_bits(static_cast<unsigned char>(letter));
    digest.add_bits(plan.actions[action].channel);
    digest.add_bits(plan.actions[action].known ? 1 : 0);
  }
  return digest.value;
}

void transfer_mind(Archive& archive, const MindPlan& plan, MindState& state) {
  archive.fields(state.time, state.due, state.interrupted, state.random.state);
  archive.require(state.time >= 0 && state.time <= 1e30 && state.due >= 0);
  for (double& time : state.ready_at) archive.field(time);
  for (Index channel = 0; channel < state.channels.size(); ++channel) {
    Undertaking& undertaking = state.channels[channel];
    archive.optional_index(undertaking.action, count_of(plan.actions));
    if (!archive.ok() || undertaking.action == no_index) continue;
    Choice& choice = undertaking.choice;
    std::uint64_t index = choice.target.index;
    if (!std::isfinite(choice.target.position.x + choice.target.position.y + choice.target.position.z))
      choice.target.position = {};  // An archive holds only finite numbers.
    archive.fields(undertaking.luck, choice.target.id, choice.target.position, index, choice.score, choice.since);
    choice.target.index = static_cast<std::size_t>(index);
    const PlannedAction& action = plan.actions[undertaking.action];
    archive.require(action.channel == channel && action.known && undertaking.luck >= 1 && undertaking.luck <= 1e100);
    name_choice(plan.def, undertaking);
  }
}

}  // namespace

struct Mind::Data {
  void end(Undertaking& undertaking) {
    if (undertaking.action != no_index)
      state.ready_at[undertaking.action] = state.time + reasoning->plan.def.actions[undertaking.action].cooldown;
    undertaking = {};
  }

  void decide(Index channel, const Subject& self) {
    Undertaking& current = state.channels[channel];
    Decider& decider = reasoning->decider;
    const auto verdict = decider.decide({channel, state.time, current, state.ready_at}, self, state.random);
    if (explaining) {
      const std::string_view name =
          vocabulary.channels.empty() ? std::string_view() : vocabulary.channels[channel].name;
      decider.explain(verdict, name, explanation.options);
    }
    if (verdict.option.action != current.action) end(current);
    if (verdict.option.action == no_index) return;
    current.action = verdict.option.action;
    current.luck = verdict.luck;
    current.choice.target = verdict.target;
    current.choice.score = verdict.option.score;
    if (!verdict.kept) current.choice.since = state.time;
    name_choice(reasoning->plan.def, current);
  }

  /// The state as it would be under another plan.
  MindState carried_to(const MindPlan& plan) const {
    MindState carried = state;
    carried.interrupted = true;
    carried.channels.assign(plan.channels.size(), {});
    carried.ready_at.assign(plan.actions.size(), 0);
    if (!reasoning) return carried;
    const MindPlan& old = reasoning->plan;
    const std::vector<std::string_view> names = names_in(old.def.actions);
    for (Index action = 0; action < plan.actions.size(); ++action) {
      const auto found = std::find(names.begin(), names.end(), plan.def.actions[action].name);
      if (found == names.end()) continue;
      const auto was = static_cast<Index>(found - names.begin());
      const PlannedAction& now = plan.actions[action];
      carried.ready_at[action] = state.ready_at[was];
      if (state.channels[now.channel].action != was || old.actions[was].kind != now.kind || !now.known) continue;
      Undertaking& kept = carried.channels[now.channel] = state.channels[now.channel];
      kept.action = action;
      if (plan.def.spread != old.def.spread) kept.luck = 1;
      name_choice(plan.def, kept);
    }
    return carried;
  }

  Vocabulary vocabulary;
  Temper temper;
  std::unique_ptr<Reasoning> reasoning;
  MindState state;
  bool explaining = false;
  Explanation explanation;
};

Mind::Mind(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Mind::Mind(Mind&& other) noexcept = default;
Mind& Mind::operator=(Mind&& other) noexcept = default;
Mind::~Mind() = default;

Result<Mind> Mind::create(const MindDef& def, Vocabulary vocabulary, const Temper& temper) {
  if (const auto within = check_limits({{"period", temper.period, 0, 1e9}, {"skill", temper.skill, 0, 1}}); !within)
    return failure(within);
  Mind mind(std::make_unique<Data>());
  Data& data = *mind.data_;
  data.vocabulary = std::move(vocabulary);
  data.temper = temper;
  data.state.random = Random(temper.seed, mind_format.mark);
  data.state.due = temper.period * data.state.random.share();
  if (const auto loaded = mind.reload(def); !loaded) return failure(loaded);
  return mind;
}

Result<void> Mind::reload(const MindDef& def) {
  std::string errors;
  for (const MindFault& fault : find_mind_faults(def, &data_->vocabulary))
    errors += (errors.empty() ? "" : "\n") + fault.message;
  if (!errors.empty()) return failure(errors);
  auto reasoning = std::make_unique<Reasoning>(def, data_->vocabulary, data_->temper);
  data_->state = data_->carried_to(reasoning->plan);
  data_->reasoning = std::move(reasoning);
  return {};
}

const MindDef& Mind::def() const { return data_->reasoning->plan.def; }

bool Mind::step(double seconds, const Subject& self) {
  MindState& state = data_->state;
  if (seconds > 0) state.time += std::min(seconds, 1e9);
  if (state.time >= state.due) {
    // It keeps its phase through interruptions and long steps, so that many minds stay staggered.
    const double period = data_->temper.period;
    state.due = state.time + (period > 0 ? period - std::fmod(state.time - state.due, period) : 0);
  } else if (!state.interrupted) {
    return false;
  }
  state.interrupted = false;
  if (data_->explaining) data_->explanation = {state.time, {}};
  for (Index channel = 0; channel < state.channels.size(); ++channel) data_->decide(channel, self);
  return true;
}

void Mind::interrupt() { data_->state.interrupted = true; }

void Mind::finish(std::size_t channel) {
  if (channel < data_->state.channels.size()) data_->end(data_->state.channels[channel]);
  interrupt();
}

void Mind::forget() {
  std::fill(data_->state.channels.begin(), data_->state.channels.end(), Undertaking{});
  std::fill(data_->state.ready_at.begin(), data_->state.ready_at.end(), 0);
  interrupt();
}

const Choice* Mind::choice(std::size_t channel) const {
  const std::vector<Undertaking>& channels = data_->state.channels;
  return channel < channels.size() && channels[channel].action != no_index ? &channels[channel].choice : nullptr;
}

void Mind::set_explaining(bool on) { data_->explaining = on; }
const Explanation& Mind::explanation() const { return data_->explanation; }

std::vector<std::byte> Mind::save() const {
  const MindPlan& plan = data_->reasoning->plan;
  Archive archive = begin_snapshot(mind_format, fingerprint_of(plan));
  MindState state = data_->state;
  transfer_mind(archive, plan, state);
  return archive.sealed();
}

Result<void> Mind::restore(std::span<const std::byte> snapshot) {
  const MindPlan& plan = data_->reasoning->plan;
  auto archive =
      open_snapshot(mind_format, fingerprint_of(plan), "the snapshot is of a mind with other actions", snapshot);
  if (!archive) return failure(archive);
  MindState state;
  state.channels.resize(plan.channels.size());
  state.ready_at.resize(plan.actions.size());
  transfer_mind(*archive, plan, state);
  if (!archive->ok() || !archive->at_end()) return failure(damaged_snapshot);
  data_->state = std::move(state);
  return {};
}

}  // namespace skulk
