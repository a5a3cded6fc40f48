#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/json_text.h"
#include "games/patrol_round.h"
#include "skulk/bake.h"
#include "skulk/formats.h"
#include "skulk/generator.h"

namespace skulk::cli {

/// What a command has to say, both ways.
struct Answer {
  std::string summary;
  JsonText json = JsonText::object();
  std::vector<std::string> warnings{};  ///< Shown on the error stream, so that they stay out of a pipe.
};

struct LevelOptions {
  std::string path;
  double scale = 1;
  Up up = Up::y;
};

struct OpenLevel {
  LevelFile file;
  World world;
};

/// Loads and bakes. Every error names the file. A level with no name gets the file's.
Result<OpenLevel> open_level(const LevelOptions& options, const BakeDef& def);
/// "X,Y" or "X,Y,Z"; `flag` is for the message.
Result<Vec3> parse_point(const std::string& flag, const std::string& text);
/// To the centimetre, for a summary.
std::string shown(Vec3 point);

struct CheckOptions {
  LevelOptions level;
  double radius = Body{}.radius;
};

struct PathOptions {
  LevelOptions level;
  std::optional<std::string> from;
  std::optional<std::string> to;
  std::optional<std::string> queries;
  double radius = 0;
};

struct SeeOptions {
  LevelOptions level;
  std::string from;
  std::optional<std::string> to;
  View view;
};

struct PatrolOptions {
  LevelOptions level;
  RoundDef round;

  std::optional<int> guards;
  std::optional<double> range;
  int rounds = 1;
  std::optional<std::string> trace;
  std::optional<std::string> report;
  std::optional<std::string> routes;
};

struct GenerateOptions {
  GeneratorDef def;
  std::string output;
};

Result<Answer> run(const CheckOptions& options);
Result<Answer> run(const PathOptions& options);
Result<Answer> run(const SeeOptions& options);
Result<Answer> run(const PatrolOptions& options);
Result<Answer> run(const GenerateOptions& options);

}  // namespace skulk::cli
