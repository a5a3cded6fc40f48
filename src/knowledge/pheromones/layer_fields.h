#pragma once

#include <vector>

#include "knowledge/pheromones/patch_field.h"
#include "skulk/pheromones.h"

namespace skulk {

/// One layer: what all have deposited, and for each recent source what there would be had it deposited nothing. To
/// take a source's own part away instead would be wrong wherever the cap has cut the sum.
class LayerFields {
 public:
  LayerFields(const PheromoneLayer& layer, const PheromoneDef& def);

  const PatchField& read_by(AgentId reader) const;
  void keep(const PatchGrid& grid, const KeptArea& area);
  void deposit(Index cell, double amount, AgentId source);
  /// Advances by one period.
  void update(const PatchGrid& grid, const KeptArea& area, SpreadRoom& room);
  void transfer(Archive& archive, const PatchGrid& grid, const KeptArea& area);

 private:
  struct Without {
    AgentId source;           ///< Not valid if this one is spare.
    std::uint64_t quiet = 0;  ///< Updates since its last deposit.
    double left = 0;          ///< At least what remains of its deposits, in all.
    PatchField field;
  };

  /// Null if there is no room.
  Without* enrol(AgentId source);

  SpreadRates rates_{};
  Index passes_ = 1;    // Of the rule, in one period.
  double remains_ = 1;  // The share that does not evaporate in one period.
  Index most_sources_ = 0;
  PatchField all_;
  std::vector<Without> withouts_;
};

}  // namespace skulk
