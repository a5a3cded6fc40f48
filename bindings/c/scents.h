#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <thread>

#include "objects.h"
#include "skulk/lore.h"
#include "skulk/pheromones.h"

// What the handles of pheromones and lore stand for. Many agents read them at once, so they keep their own turns.
namespace skulk::c {

/// Lets in any number of readers or one writer. A writer never waits, so a reader that waits for one cannot deadlock.
class Turns {
 public:
  template <typename Work>
  auto read(const Work& work) {
    begin_reading();
    const Leaving leaving{readers_};
    return work();
  }

  template <typename Work>
  void write(const Work& work) {
    begin_writing();
    try {
      work();
    } catch (const Refusal&) {
      end_writing();
      throw;
    } catch (...) {
      spoiled_ = true;
      end_writing();
      throw;
    }
    end_writing();
  }

 private:
  struct Leaving {
    ~Leaving() { --readers; }
    std::atomic<int>& readers;
  };

  void begin_reading();
  void begin_writing();
  void end_writing();
  void check_sound() const;

  std::atomic<int> readers_ = 0;  // -1 while it is written.
  std::atomic<std::thread::id> writer_{};
  std::atomic<bool> spoiled_ = false;
};

/// Either a map or a lore.
struct Scents {
  Scents(World baked, Pheromones map) : world(std::move(baked)), own(std::move(map)) {}
  Scents(World baked, Lore learnt, const LoreDef& def)
      : world(std::move(baked)), lore(std::move(learnt)), lore_def(def) {}

  /// In a turn. A lore's layers move when it is restored.
  const Pheromones& map() const { return own ? *own : lore->layers(); }

  Turns turns;
  World world;
  std::optional<Pheromones> own;
  std::optional<Lore> lore;
  LoreDef lore_def;
  std::mutex peaks_mutex;
  std::vector<Peak> peaks;
};

/// A Blend that holds its weights.
struct HeldBlend {
  Blend blend() const { return {std::span(weights).first(count), reader}; }

  std::array<LayerWeight, 64> weights{};
  std::size_t count = 0;
  AgentId reader{};
};

/// A Battle that holds its lists, which keep their capacity.
struct HeldBattle {
  /// Valid for the call that was given `battle`.
  Battle read(const skulk_battle* battle);

  std::vector<Fighter> fighters;
  std::vector<Pickup> pickups;
  std::vector<Hazard> hazards;
  std::vector<Blow> blows;
};

struct HeldLore : Scents {
  using Scents::Scents;
  HeldBattle battle;
};

SKULK_HANDLE(skulk_pheromones, Scents, shared);
SKULK_HANDLE(skulk_lore, HeldLore, shared);

SKULK_TWIN(skulk_blend, HeldBlend);
SKULK_TWIN(skulk_attraction_def, AttractionDef);
SKULK_TWIN(skulk_peaks_def, PeaksDef);

}  // namespace skulk::c
