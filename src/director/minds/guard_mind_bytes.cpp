// A guard's mind in a snapshot: its definition, its temper, the names of the game's vocabulary, and then its state.
#include <cstddef>
#include <span>
#include <string>
#include <utility>

#include "director/minds/guard_mind.h"

namespace skulk {

void transfer_mind_def(Archive& archive, MindDef& def) {
  archive.fields(def.name, def.host, def.spread);
  archive.list(def.axes, [&](Axis& axis) {
    auto& [kind, slope, shape, rise, shift, threshold, above] = axis.curve;
    archive.choice(kind, CurveKind::boolean);
    archive.fields(axis.name, axis.concern, axis.from, axis.to, slope, shape, rise, shift, threshold, above);
  });
  archive.list(def.actions, [&](MindAction& action) {
    auto& [name, channel, behaviour, target, axes, rank, commitment, hold, urgent, cooldown, skill] = action;
    archive.fields(name, channel, behaviour, target, rank, commitment, hold, urgent, cooldown, skill);
    archive.list(axes);
  });
  archive.list(def.traits, [&](Trait& trait) { archive.fields(trait.name, trait.number, trait.word); });
}

void transfer_vocabulary_names(Archive& archive, Vocabulary& own) {
  archive.list(own.concerns, [&](Concern& concern) {
    archive.field(concern.name);
    archive.list(concern.describes);
  });
  archive.list(own.targets, [&](TargetKind& kind) { archive.field(kind.name); });
  archive.list(own.channels, [&](Channel& channel) {
    archive.field(channel.name);
    archive.list(channel.behaviours);
  });
}

void transfer_guard_mind(Archive& archive, std::shared_ptr<GuardMind>& mind) {
  MindDef def;
  Temper temper;
  Vocabulary restored;
  std::string state;
  if (!archive.reading()) {
    def = mind->mind.def();
    temper = mind->temper;
    for (const std::byte byte : mind->mind.save()) state.push_back(static_cast<char>(byte));
  }
  transfer_mind_def(archive, def);
  archive.fields(temper.seed, temper.period, temper.skill, temper.commitment);
  transfer_vocabulary_names(archive, archive.reading() ? restored : mind->sensor->own);
  archive.field(state);
  if (!archive.reading() || !archive.ok()) return;
  auto made = make_guard_mind(def, restored, temper);
  archive.require(made && (*made)->mind.restore(std::as_bytes(std::span(state))));
  if (archive.ok()) mind = std::move(*made);
}

}  // namespace skulk
