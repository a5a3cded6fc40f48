#pragma once

#include <memory>
#include <vector>

#include "core/lists.h"
#include "geometry/mesh.h"
#include "skulk/body.h"

namespace skulk {

/// The part of a triangle from which a node is in sight and worth going round: a beam from that node.
struct Window {
  Vec2 origin;
  Vec2 right;  ///< Zero, with `left`, when the whole triangle counts.
  Vec2 left;
  Index node = 0;
};

/// One step of the shortest way from a node to a hub.
struct HubLabel {
  double distance = 0;    ///< Metres to the hub.
  Index hub = 0;          ///< Its rank.
  Index next = no_index;  ///< The next node's label for the same hub; `no_index` at the hub.
};

/// Answers a shortest-path query without a search. A small level has a table of all pairs of nodes. A larger one has
/// labels instead: any two joined nodes share a hub on their shortest path.
struct PathIndex {
  std::vector<double> pair_distances;     ///< Metres; a row for each node.
  std::vector<std::uint16_t> pair_steps;  ///< The next node on the way from the column's to the row's.

  Lists<Window> windows;         ///< By triangle.
  std::vector<HubLabel> labels;  ///< Grouped by node.
  /// By node, and one more. With one-way links each node comes twice: for its ways to hubs, then for those from them.
  std::vector<Index> label_starts;
  std::vector<Index> label_nodes;  ///< By label.

  bool empty() const { return windows.size() == 0; }
};

struct PlacedLink {
  Place from;
  Place to;
  double length = 0;  ///< Metres: along the arc of a jump, and 0 through a teleporter.
  bool one_way = false;
  Index source = no_index;  ///< Which of the world's links it is; `no_index` for a jump.
  double apex = 0;          ///< The height of the feet at the top of a jump.

  bool is_jump() const { return source == no_index; }
};

/// Where one size of body can go. Paths bend only at its nodes: first the mesh's vertices, then each link's two ends.
struct Walkable {
  Body body;                           ///< Whom it was made for. Only its shape and abilities matter.
  std::shared_ptr<const Mesh> source;  ///< The floor that it was made from.
  std::shared_ptr<const Mesh> mesh;    ///< Where the body's centre can be.
  std::vector<PlacedLink> links;
  Lists<Index> link_ends;  ///< By triangle: the link nodes that touch it.
  PathIndex index;         ///< May be empty; paths are then searched for.

  Index vertex_count() const { return count_of(mesh->points); }
  Index node_count() const { return vertex_count() + 2 * count_of(links); }
  bool is_link_end(Index node) const { return node >= vertex_count(); }
  const PlacedLink& link_at(Index node) const { return links[(node - vertex_count()) / 2]; }
  Place place_of(Index node) const {
    if (!is_link_end(node)) return mesh->place_of(node);
    return (node - vertex_count()) % 2 == 0 ? link_at(node).from : link_at(node).to;
  }
  /// The node that a link leads to from here, or `no_index`.
  Index across(Index node) const {
    if (!is_link_end(node)) return no_index;
    if ((node - vertex_count()) % 2 == 0) return node + 1;
    return link_at(node).one_way ? no_index : node - 1;
  }
};

}  // namespace skulk
