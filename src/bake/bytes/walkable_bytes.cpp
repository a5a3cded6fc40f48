#include "bake/bytes/walkable_bytes.h"

#include <algorithm>
#include <utility>

#include "navigation/standing.h"
#include "world/bodies.h"
#include "world/snapshot_bytes.h"

namespace skulk {
namespace {

void transfer_links(Archive& archive, const WorldData& world, Walkable& walkable) {
  const Mesh& mesh = *walkable.mesh;
  archive.list(walkable.links, [&](PlacedLink& link) {
    for (Place* end : {&link.from, &link.to}) {
      archive.field(end->point);
      archive.index(end->triangle, mesh.triangle_count());
      archive.require(archive.ok() && mesh.holds(end->triangle, end->point));
    }
    archive.fields(link.length, link.one_way, link.apex);
    archive.optional_index(link.source, count_of(world.links));
    archive.require(link.length >= 0);
  });
  if (archive.reading() && archive.ok()) set_links(walkable, walkable.links);
}

/// A window's origin is its node's place, and is not stored.
void transfer_windows(Archive& archive, Walkable& walkable) {
  Lists<Window> windows;
  std::vector<Window> own;
  for (Index triangle = 0; triangle < walkable.mesh->triangle_count() && archive.ok(); ++triangle) {
    if (!archive.reading())
      own.assign(walkable.index.windows[triangle].begin(), walkable.index.windows[triangle].end());
    archive.list(own, [&](Window& window) {
      archive.index(window.node, walkable.node_count());
      archive.fields(window.right, window.left);
      if (archive.ok()) window.origin = walkable.place_of(window.node).point;
    });
    windows.add_list(own);
  }
  walkable.index.windows = std::move(windows);
}

void transfer_table(Archive& archive, Index nodes, PathIndex& index) {
  archive.list(index.pair_distances, [&](double& distance) {
    if (distance == infinity) distance = -1;
    archive.field(distance);
    if (distance < 0) distance = infinity;
  });
  archive.list(index.pair_steps);
  const std::size_t pairs = index.pair_distances.size();
  archive.require(index.pair_steps.size() == pairs && (pairs == 0 || pairs == std::size_t{nodes} * nodes));
  for (std::size_t pair = 0; pair < pairs && archive.ok(); ++pair)
    archive.require(index.pair_steps[pair] < nodes || index.pair_distances[pair] == infinity ||
                    pair % (nodes + 1) == 0);
}

void transfer_labels(Archive& archive, Index nodes, PathIndex& index) {
  archive.list(index.label_starts);
  const std::vector<Index>& starts = index.label_starts;
  archive.require((starts.size() == nodes + 1 || starts.size() == 2 * nodes + 1) && starts.front() == 0 &&
                  std::is_sorted(starts.begin(), starts.end()));
  archive.list(index.labels, [&](HubLabel& label) {
    archive.field(label.distance);
    archive.index(label.hub, nodes);
    archive.optional_index(label.next, starts.back());
  });
  archive.require(archive.ok() && index.labels.size() == starts.back());
  index.label_nodes.clear();
  for (Index list = 1; list < starts.size() && archive.ok(); ++list)
    index.label_nodes.resize(starts[list], (list - 1) % nodes);
}

}  // namespace

void transfer_walkable(Archive& archive, FloorBytes& floors, const WorldData& world, Walkable& walkable) {
  transfer_body(archive, walkable.body);
  floors.transfer(walkable.source);
  floors.transfer(walkable.mesh);
  archive.require(walkable.source && walkable.mesh && check_body(walkable.body, "body"));
  if (!archive.ok()) return;
  transfer_links(archive, world, walkable);
  bool has_index = !walkable.index.empty();
  archive.field(has_index);
  if (!has_index) return;
  transfer_windows(archive, walkable);
  transfer_table(archive, walkable.node_count(), walkable.index);
  if (walkable.index.pair_distances.empty()) transfer_labels(archive, walkable.node_count(), walkable.index);
}

}  // namespace skulk
