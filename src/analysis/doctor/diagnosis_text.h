#pragma once

#include <string>
#include <vector>

#include "analysis/doctor/diagnosis.h"
#include "formats/json_text.h"

namespace skulk {

/// The messages of the ten worst of each kind, each ten followed by a count of the rest. All that the reader warned of
/// are there, as no two of those are alike.
std::vector<std::string> warnings_of(const Diagnosis& diagnosis);

/// As `skulk check --json` prints it.
JsonText finding_text(const Finding& finding);
/// How many of each kind there are, with those that were left out.
JsonText finding_counts_text(const Diagnosis& diagnosis);

/// The page of `skulk check --report`.
std::string check_report(const LevelFile& file, const World& world, const Body& body, const Diagnosis& diagnosis);

}  // namespace skulk
