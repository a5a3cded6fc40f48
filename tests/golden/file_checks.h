#pragma once

#include <string>

// Checks of skulk::formats for the builds that cannot run the other tests. Each ends the program at a fault.
namespace skulk::golden {

/// Numbers are read and written alike, and a level is saved in the folder `scratch` under a name that is not ASCII.
void check_files(const std::string& levels, const std::string& scratch);
/// A build without the importers names each format that it cannot read.
void check_refusals(const std::string& levels);

}  // namespace skulk::golden
