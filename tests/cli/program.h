#pragma once

#include <sys/wait.h>

#include <nlohmann/json.hpp>

#include "support/folder.h"

namespace skulk::testing {

/// Runs the program in a scratch folder that holds room.json: a room with a pillar, centred on the origin.
class Program : public ::testing::Test {
 protected:
  Program() {
    folder.write(
        "room.json",
        R"({"skulk_level": 1, "floors": [[[-5,-5],[5,-5],[5,5],[-5,5]]], "walls": [[[-1,-1],[1,-1],[1,1],[-1,1]]]})");
  }

  int run(const std::string& arguments, const std::string& program = SKULK_PROGRAM) const {
    const int status =
        std::system(("cd '" + folder / "" + "' && '" + program + "' " + arguments + " >out 2>err").c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }
  nlohmann::json answer(const std::string& arguments) const {
    EXPECT_EQ(run(arguments + " --json"), 0) << folder.read("err");
    return nlohmann::json::parse(folder.read("out"));
  }
  std::string refusal(const std::string& arguments) const {
    EXPECT_EQ(run(arguments), 2) << arguments;
    EXPECT_EQ(folder.read("out"), "");
    return folder.read("err");
  }

  Folder folder;
};

}  // namespace skulk::testing
