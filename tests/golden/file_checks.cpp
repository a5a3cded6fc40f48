#include "file_checks.h"

#include <cmath>
#include <filesystem>

#include "formats/files.h"
#include "formats/json_text.h"
#include "formats/text.h"
#include "must.h"
#include "skulk/formats.h"

namespace skulk::golden {
namespace {

void check_numbers() {
  for (const std::string_view digits : {"0", "-12", "0.1", "0.30000000000000004", "123456789012345.6",
                                        "0.0000012345678901234567", "1e+15", "2.5e-07"}) {
    const std::string written = JsonText::number(parse_number(digits).value_or(NAN)).text();
    if (written != digits) give_up(std::string(digits) + " was written back as " + written);
  }
  for (const std::string_view other : {"", "0x10", "--1", "+-1", "1e", "1,5", "1 2", "."})
    if (parse_number(other)) give_up(in_quotes(other) + " was read as a number");
}

void expect_refusal(const Result<LevelFile>& file, const std::string& format) {
  const std::string wanted = "this is " + format + ", which this build of Skulk does not read";
  if (file) give_up(format + " was read");
  if (file.error().message.find(wanted) == std::string::npos) give_up("a poor refusal: " + file.error().message);
}

}  // namespace

void check_files(const std::string& levels, const std::string& scratch) {
  check_numbers();
  const std::string path = scratch + "/посольство 大使館.json";
  must(save_level(path, must(load_level(levels + "/embassy.json")).level));
  const std::string first = must(read_file(path));
  must(save_level(path, must(load_level(path)).level));
  if (must(read_file(path)) != first) give_up("a level changed when it was loaded and saved");
  std::error_code error;
  if (!std::filesystem::remove(std::u8string(path.begin(), path.end()), error))
    give_up("the level was saved under another name");
}

void check_refusals(const std::string& levels) {
  expect_refusal(load_level(levels + "/foundry.obj"), "an OBJ mesh");
  expect_refusal(load_level(levels + "/foundry.json"), "an OBJ mesh");
  expect_refusal(load_level(levels + "/crypt.png"), "a PNG plan");
  expect_refusal(load_level(levels + "/outpost.tmx"), "XML, such as a Tiled map");
  expect_refusal(parse_level(R"({"tilewidth": 16, "layers": []})"), "a file of Tiled's");
  expect_refusal(parse_level(R"({"asset": {"version": "2.0"}})"), "a glTF scene");
  expect_refusal(parse_level("glTF"), "a glTF scene");
}

}  // namespace skulk::golden
