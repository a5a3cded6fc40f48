#pragma once

#include "mind_inputs.h"
#include "scents.h"
#include "skulk/bot.h"
#include "skulk/mind.h"

// What the handles of packets, minds and bots stand for.
namespace skulk::c {

struct HeldPacket {
  explicit HeldPacket(MindDef kind);

  MindDef def;
  Keep keep;
  skulk_packet_def plain;
};

/// Read afresh for each mind, since its functions hold that mind's inputs and working memory.
struct GameVocabulary {
  Vocabulary vocabulary;
  std::shared_ptr<MindInputs> inputs;  // Null if there is no vocabulary.
};

struct HeldBot {
  /// Calls `work` while no one changes the lore.
  template <typename Work>
  auto with_lore(const Work& work) const {
    return lore ? lore->turns.read(work) : work();
  }

  World world;
  BotDef def;  // But for its mind, which may have been reloaded.
  std::shared_ptr<MindInputs> inputs;
  std::shared_ptr<HeldLore> lore;
  std::optional<Bot> bot{};  // It is made last, and goes first.
  HeldBattle battle{};
  Keep intent_texts{};
  Keep combat_texts{};
};

/// A mind of its own, or the handle of a bot, or that of a director with a guard.
struct HeldMind {
  std::optional<Mind> own{};
  std::shared_ptr<MindInputs> inputs{};
  skulk_bot bot = nullptr;
  skulk_director director = nullptr;
  AgentId guard{};
  std::vector<Keep> choice_texts{};  // By channel.
  std::string explanation{};
  Keep option_texts{};
  Keep axis_texts{};
};

SKULK_HANDLE(skulk_packet, HeldPacket, shared);
SKULK_HANDLE(skulk_mind, HeldMind, exclusive);
SKULK_HANDLE(skulk_bot, HeldBot, exclusive);

SKULK_TWIN(skulk_vocabulary, GameVocabulary);

/// The mind that a handle leads to. The call then holds its bot or director too.
Mind& reach_mind(Call& call, HeldMind& held);

}  // namespace skulk::c
