#pragma once

#include <algorithm>
#include <filesystem>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "formats/files.h"
#include "support/levels.h"

// Reads the C headers, so that the walk knows each function, struct and enumeration that a user is given.
namespace skulk::testing::walk {

enum class Form { nothing, letter, byte, whole, identity, real, flag, choice, handle, callback, structure };

struct Type;

/// A field or a parameter.
struct Slot {
  std::string name;
  const Type* type = nullptr;
  int pointers = 0;
  bool input = false;  ///< What its last pointer leads to is const.
  std::size_t offset = 0;

  /// The offsets of NAME_count, NAME_capacity and NAME_size; 0 for each that it lacks.
  std::size_t count = 0;
  std::size_t capacity = 0;
  std::size_t stride = 0;
  bool bookkeeping = false;  ///< It is one of those, a def's size, or padding.
};

/// Or the parameters of a function, each in a word of its own.
struct Type {
  std::string name{};
  Form form = Form::nothing;
  std::size_t size = 0;
  std::size_t alignment = 0;
  int last_choice = 0;
  std::vector<Slot> slots{};

  /// Null if there is none.
  const Slot* slot(const std::string& wanted) const {
    const auto found = std::find_if(slots.begin(), slots.end(), [&](const Slot& one) { return one.name == wanted; });
    return found == slots.end() ? nullptr : &*found;
  }
  bool is_def() const { return !slots.empty() && slots.front().name == "size"; }
};

using Word = std::uint64_t;

class Declarations {
 public:
  Declarations() {
    add("void", Form::nothing, 1);
    add("char", Form::letter, 1);
    add("uint8_t", Form::byte, 1);
    add("int32_t", Form::whole, 4);
    add("uint32_t", Form::whole, 4);
    add("uint64_t", Form::identity, 8);
    add("double", Form::real, 8);
    std::istringstream words(words_of("skulk/c.h"));
    Words statement;
    int depth = 0;
    for (std::string word; words >> word;) {
      depth += word == "{" ? 1 : word == "}" ? -1 : 0;
      statement.push_back(word);
      if (word == ";" && depth == 0) declare(std::exchange(statement, {}));
    }
  }

  std::map<std::string, Type> types;
  std::map<std::string, Type> functions;  ///< Those that return a status.

 private:
  using Words = std::vector<std::string>;

  /// With what it includes, without comments, and with spaces round each mark.
  std::string words_of(const std::string& header) {  // NOLINT(misc-no-recursion): each header is read once.
    if (std::find(read_.begin(), read_.end(), header) != read_.end()) return "";
    read_.push_back(header);
    std::istringstream lines(must(read_file(SKULK_ROOT "/include/" + header)));
    std::string words;
    for (std::string line; std::getline(lines, line); words += ' ') {
      if (line.starts_with("#include \"")) words += words_of(line.substr(10, line.size() - 11));
      if (line.starts_with('#')) continue;
      for (const char letter : line.substr(0, line.find("//"))) {
        const bool mark = std::string_view("*(){},;=").find(letter) != std::string_view::npos;
        words += mark ? std::string{' ', letter, ' '} : std::string{letter};
      }
    }
    return words;
  }

  Type& add(const std::string& name, Form form, std::size_t size) { return types[name] = {name, form, size, size}; }

  void declare(const Words& words) {
    const std::string& last_word = words[words.size() - 2];
    if (words[0] == "SKULK_API") {
      if (words[1] == "skulk_status") declare_function(words);
    } else if (words[0] == "enum") {
      newest_->form = Form::choice;
      newest_->last_choice = std::stoi(*(std::find(words.rbegin(), words.rend(), "=") - 1));
    } else if (words[1] == "struct" && words[3] == "{") {
      declare_struct(words, add(last_word, Form::structure, 0));
    } else if (words[1] == "struct") {
      add(last_word, Form::handle, sizeof(void*));
    } else if (words[2] == "(") {
      add(words[4], Form::callback, sizeof(void*));
    } else {
      const Type& base = types.at(words[1]);
      newest_ = &add(last_word, last_word == "skulk_bool" ? Form::flag : base.form, base.size);
    }
  }

  /// Those from `words[first]` on, each of which ends in a comma, a bracket or a semicolon.
  std::vector<Slot> slots_in(const Words& words, std::size_t first) const {
    std::vector<Slot> slots;
    Slot slot;
    bool constant = false;
    for (std::size_t index = first; words[index] != "}" && index + 1 < words.size(); ++index) {
      const std::string& word = words[index];
      if (word == "," || word == ")" || word == ";") {
        if (!slot.name.empty()) slots.push_back(slot);
        slot = {};
      } else if (word == "const") {
        constant = true;
      } else if (word == "*") {
        ++slot.pointers;
        slot.input = std::exchange(constant, false);
      } else if (slot.type == nullptr) {
        slot.type = &types.at(word);
      } else {
        slot.name = word;
      }
    }
    return slots;
  }

  static void join_arrays(Type& type) {
    for (Slot& slot : type.slots) {
      slot.bookkeeping = slot.name == "size" || slot.name.starts_with("reserved");
      for (Slot& array : type.slots) {
        if (array.pointers == 0 || !slot.name.starts_with(array.name)) continue;
        std::size_t* offset = slot.name == array.name + "_count"      ? &array.count
                              : slot.name == array.name + "_capacity" ? &array.capacity
                              : slot.name == array.name + "_size"     ? &array.stride
                                                                      : nullptr;
        if (offset == nullptr) continue;
        *offset = slot.offset;
        slot.bookkeeping = slot.pointers == 0;
      }
    }
  }

  void declare_function(const Words& words) {
    Type& function = functions[words[2]] = {.name = words[2], .slots = slots_in(words, 4)};
    for (Slot& slot : function.slots) slot.offset = std::exchange(function.size, function.size + sizeof(Word));
    join_arrays(function);
  }

  void declare_struct(const Words& words, Type& type) const {
    const auto align = [&](std::size_t alignment) { type.size = (type.size + alignment - 1) / alignment * alignment; };
    type.slots = slots_in(words, 4);
    for (Slot& slot : type.slots) {
      const std::size_t alignment = slot.pointers > 0 ? sizeof(void*) : slot.type->alignment;
      align(alignment);
      slot.offset = type.size;
      type.size += slot.pointers > 0 ? sizeof(void*) : slot.type->size;
      type.alignment = std::max(type.alignment, alignment);
    }
    align(type.alignment);
    join_arrays(type);
  }

  Words read_;
  Type* newest_ = nullptr;
};

}  // namespace skulk::testing::walk
