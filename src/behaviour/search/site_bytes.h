#pragma once

#include "core/archive.h"
#include "world/point_sites.h"

namespace skulk {

/// Lists the sites that have been written, each once, and their values.
template <typename Values>
void transfer_sites(Archive& archive, const PointSites& sites, Values& values, double lowest, double highest) {
  Index count = count_of(values.written());
  archive.field(count);
  if (archive.reading()) values.clear();
  for (Index entry = 0; entry < count && archive.ok(); ++entry) {
    Index site = archive.reading() ? 0 : values.written()[entry];
    archive.compact(site);
    archive.require(sites.has(site) && !values.has(site));
    if (!archive.ok()) return;
    archive.field(values.write(site));
    archive.require(values[site] >= lowest && values[site] <= highest);
  }
}

}  // namespace skulk
