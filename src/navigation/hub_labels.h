#pragma once

#include "core/graph.h"
#include "world/walkable.h"

namespace skulk {

/// Fills in the labels of `index` by Akiba, Iwata and Yoshida's pruned labelling. `backwards` is the graph with its
/// arcs turned round, or null if they all go both ways. Gives up, leaving `index` as it was, after `most_steps` steps.
bool label_hubs(const Graph& graph, const Graph* backwards, std::size_t most_steps, PathIndex& index);

}  // namespace skulk
