#pragma once

#include "core/graph.h"
#include "world/walkable.h"

namespace skulk {

/// Fills in the labels of `index` for a graph whose arcs all go both ways, by Akiba, Iwata and Yoshida's pruned
/// labelling. Gives up, leaving `index` as it was, after `most_steps` steps.
bool label_hubs(const Graph& graph, std::size_t most_steps, PathIndex& index);

}  // namespace skulk
