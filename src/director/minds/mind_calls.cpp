// The director's calls about guards' minds, and the fields that minds weigh.
#include "core/failure.h"
#include "director/alerts/parts.h"
#include "director/director_data.h"
#include "director/host_inputs.h"
#include "director/minds/guard_mind.h"

namespace skulk {

Result<void> Director::set_mind(AgentId guard, const MindDef& def, const Vocabulary& own, const Temper& temper) {
  data_->record<set_whole_mind>(guard, def, own, temper);
  const auto found = data_->find(guard);
  if (!found) return failure(found);
  Memory& memory = data_->alerts.guardroom().memory(guard);
  std::shared_ptr<GuardMind> mind = memory.mind;
  if (auto ready = renew_guard_mind(mind, def, own, temper).and_then([&] { return data_->prepare(); }); !ready)
    return ready;
  const Duty duty = (*found)->duty;
  if (!memory.mind && !memory.hunting && (duty == Duty::stare || duty == Duty::investigate))
    memory.will.sign = {memory.hint, std::min(memory.chore.began, memory.hint.lead.time)};
  memory.mind = std::move(mind);
  memory.mind->recorded.reset();
  return {};
}

Result<void> Director::set_mind(AgentId guard, const MindDef& def, const Vocabulary& own) {
  return set_mind(guard, def, own, {.seed = Random(data_->beat.def.seed, subject_id(guard)).bits()});
}

Result<void> Director::set_mind(AgentId guard, const MindDef& def) { return set_mind(guard, def, {}); }

Result<void> Director::clear_mind(AgentId guard) {
  data_->record<&Director::clear_mind>(guard);
  return data_->find(guard).map([&](Guard* own) {
    Guardroom& guardroom = data_->alerts.guardroom();
    Memory& memory = guardroom.memory(guard);
    const bool stays_on_sign = memory.will.heeds_sign();
    if (stays_on_sign) {  // The fixed rules take it from here.
      memory.will.sign.reset();
      memory.will.focus = Focus::other;
    }
    data_->between_steps([&] { drop_will(guardroom, *own); });
    memory.mind.reset();
  });
}

Result<Mind*> Director::mind(AgentId guard) {
  return data_->find(guard).map([&](const Guard* own) {
    GuardMind* held = data_->alerts.guardroom().memory(*own).mind.get();
    if (held != nullptr) held->lent = true;
    return held == nullptr ? nullptr : &held->mind;
  });
}

Result<double> Director::likelihood_at(AgentId guard, Vec3 point) const {
  if (const auto checked = data_->expect(guard, Role::guard); !checked) return failure(checked);
  Guardroom& guardroom = data_->alerts.guardroom();
  return own_point(*data_->world, "the point", point).map([&](Vec3 own) {
    return likelihood_near(guardroom, guardroom.memory(guard), own);
  });
}

Result<double> Director::staleness_at(Vec3 point) const {
  return own_point(*data_->world, "the point", point).map([&](Vec3 own) { return data_->method->staleness(own); });
}

}  // namespace skulk
