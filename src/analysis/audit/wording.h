#pragma once

#include <string>

#include "analysis/audit/audit_def.h"
#include "analysis/audit/choke_points.h"
#include "analysis/audit/target.h"

// An audit's figures and places in words, for the terminal and the page alike.
namespace skulk {

/// Only none is "0%", and only all is "100%".
std::string in_percent(double share);
/// To 0.1 m.
std::string in_metres(double metres);
/// "1 guard", "2 guards".
std::string with_count(int count, const std::string& noun);
/// "63% to 88%".
std::string interval_in_words(const AuditScore& score);
/// "4 guards who see 4.4 m".
std::string guards_in_words(const AuditSetting& setting);
/// "novice", "expert" and so on.
std::string intruder_in_words(const AuditSetting& setting);
/// "the vault", also for a name that has its own article.
std::string with_article(const std::string& name);
/// " in the vault", or nothing if the room has no name.
std::string in_room(const std::string& room);
/// "the 1.5 m gap between the hall and the vault".
std::string choke_in_words(const ChokePoint& choke);
/// A sentence on where intruders start and end.
std::string ends_in_words(const AuditEnds& ends);
/// A sentence on what was found.
std::string tuning_in_words(const Tuning& tuning);

}  // namespace skulk
