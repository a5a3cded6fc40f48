// The entry points of libFuzzer, which leaves flags with two dashes alone.
//   --list           prints the name of each target
//   --target=NAME    chooses one
//   --seeds=FOLDER   first writes its seeds, and the inputs that once failed, there
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "formats/files.h"
#include "targets.h"

namespace skulk::fuzz {
namespace {

const Target* chosen_target = nullptr;

std::string flag_value(std::span<char*> arguments, std::string_view flag) {
  for (const std::string_view argument : arguments)
    if (argument.starts_with(flag)) return std::string(argument.substr(flag.size()));
  return "";
}

void write_inputs(const std::string& prefix, const std::vector<std::string>& inputs) {
  for (std::size_t index = 0; index < inputs.size(); ++index)
    sure(write_file(prefix + std::to_string(index), inputs[index]));
}

void choose_target(std::span<char*> arguments) {
  const std::string name = flag_value(arguments, "--target=");
  for (const Target& target : targets())
    if (target.name == name) chosen_target = &target;
  if (chosen_target == nullptr) {
    const bool asked = arguments.size() == 2 && std::string_view(arguments[1]) == "--list";
    if (!asked) std::cerr << "Give --target=NAME, with one of:\n";
    for (const Target& target : targets()) (asked ? std::cout : std::cerr) << target.name << '\n';
    std::exit(asked ? 0 : 2);
  }
  if (const std::string folder = flag_value(arguments, "--seeds="); !folder.empty()) {
    write_inputs(folder + "/seed-", seeds_of(*chosen_target));
    write_inputs(folder + "/found-", findings_of(*chosen_target));
  }
}

}  // namespace
}  // namespace skulk::fuzz

extern "C" int LLVMFuzzerInitialize(const int* count, char** const* arguments) {
  skulk::fuzz::choose_target({*arguments, static_cast<std::size_t>(*count)});
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  skulk::fuzz::chosen_target->run({reinterpret_cast<const char*>(data), size});
  return 0;
}
