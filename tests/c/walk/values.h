#pragma once

#include <deque>

#include "c/walk/callbacks.h"

namespace skulk::testing::walk {

/// Which place of a call is wrong, among those that count.
struct Mischief {
  int place = -1;
  int deepest = 0;  ///< Structs down from the parameters.
  bool only_numbers = false;
};

/// Makes the single values of one call. Each place that could be wrong has a number, and at most one is.
class Values {
 public:
  /// `focus` is the handle to use for the first parameter, or 0.
  Values(Stock& stock, const Type& function, Word focus, const Mischief& mischief)
      : stock_(stock), function_(function), focus_(focus), mischief_(mischief) {}

  int places = 0;
  std::string fault;       ///< What is wrong, if anything.
  bool must_fail = false;  ///< Other faults may be harmless.

 protected:
  /// Where a slot is. `element` counts in the innermost array.
  struct Site {
    const Type& owner;
    const Slot& slot;
    std::uint8_t* place;
    int depth = 0;
    std::optional<std::size_t> element{};
    bool has_default = false;
  };

  /// Whether to make this place wrong. A parameter that is `surely` wrong must be refused.
  bool wrong(const Site& site, const char* how, bool surely = false) {
    if (mischief_.only_numbers && !std::string_view(how).ends_with("number")) return false;
    if (site.depth > mischief_.deepest || places++ != mischief_.place) return false;
    fault = site.owner.name + "." + site.slot.name + ": " + how;
    must_fail = surely && site.depth == 0;
    return true;
  }

  /// Exactly so many, so that the address sanitizer sees any access beyond them.
  std::uint8_t* room(std::size_t bytes, std::uint8_t filling = 0) {
    return memory_.emplace_back(std::max<std::size_t>(bytes, 1), filling).data();
  }

  void make_value(const Site& site) {
    switch (site.slot.type->form) {
      case Form::letter:
        return store(site.place, text(site));
      case Form::byte:
        return store(site.place, static_cast<std::uint8_t>(stock_.one_in(4)));
      case Form::whole:
        return store(site.place, whole(site));
      case Form::identity:
        return store(site.place, identity(site));
      case Form::real:
        return store(site.place, real(site));
      case Form::flag:
        if (!site.has_default || stock_.one_in(6)) store(site.place, stock_.any({0, 1, -7}));
        return;
      case Form::choice:
        return store(site.place, choice(site));
      case Form::handle:
        return store(site.place, handle(site));
      default:
        if (!wrong(site, "a null callback") && (site.depth == 0 || site.slot.name == "moves" || stock_.one_in(2)))
          store_callback(site.place, site.slot.type->name);
    }
  }

  /// What the function is about, such as "director".
  std::string noun() const {
    std::string name = function_.name;
    while (name.size() > 6 && !stock_.calls.contains(name + "_destroy")) name.erase(name.rfind('_'));
    return name.size() > 6 ? name.substr(6) : "";
  }

  Stock& stock_;
  const Type& function_;
  Word first_handle_ = 0;

 private:
  const char* kept_text(const std::string& text) {
    return static_cast<const char*>(std::memcpy(room(text.size() + 1), text.c_str(), text.size()));
  }

  const char* text(const Site& site) {
    const auto* words = custom_in(stock_.customs.words, site.owner, site.slot);
    if (site.slot.name == "path") {  // Nothing is written outside the folder.
      if (wrong(site, "a bad path", true)) return stock_.one_in(2) ? nullptr : kept_text(stock_.folder / "no/such");
      if (words == nullptr) return kept_text(stock_.folder / noun());
    }
    if (wrong(site, "a wild text"))
      return stock_.any<const char*>({nullptr, "", "\xff\xc0{", kept_text(std::string(5000, 'x'))});
    if (words == nullptr) return "";
    return kept_text(site.element ? (*words)[*site.element % words->size()] : stock_.any(*words));
  }

  std::uint32_t whole(const Site& site) {
    if (wrong(site, "a wild whole number")) return stock_.any({0U, 1'000'003U, 0x7FFFFFFFU, 0x80000000U, 0xFFFFFFFFU});
    if (const auto* numbers = custom_in(stock_.customs.numbers, site.owner, site.slot))
      return static_cast<std::uint32_t>(stock_.any(*numbers));
    if (site.slot.pointers > 0) return static_cast<std::uint32_t>(site.element.value_or(0));
    const auto usual = load<std::uint32_t>(site.place);
    return usual != 0 ? usual : stock_.any({0U, 0U, 0U, 1U, 2U});
  }

  Word identity(const Site& site) {
    if (wrong(site, "a wild id")) return stock_.any<Word>({0, 1, ~Word{0}, Word{77} << 32U, stock_.random.bits()});
    if (const auto* numbers = custom_in(stock_.customs.numbers, site.owner, site.slot))
      return static_cast<Word>(stock_.any(*numbers));
    if (site.slot.name == "id" && site.element) return *site.element + 1;
    for (const std::string& name : {site.slot.name, site.slot.type->name})
      if (const std::vector<Word>& known = stock_.ids[first_handle_][name]; !known.empty()) return stock_.any(known);
    return stock_.random.below(3);
  }

  double real(const Site& site) {
    if (wrong(site, "a wild number")) return stock_.wild_number();
    const auto usual = load<double>(site.place);
    if (site.slot.name == "heading") return stock_.random.between(-400, 400);
    if (site.has_default && (site.slot.name == "elevation" || !stock_.one_in(12))) return usual;
    if (site.has_default) return usual == 0 ? 0.5 : usual * 0.7;
    const auto* numbers = custom_in(stock_.customs.numbers, site.owner, site.slot);
    return numbers != nullptr ? stock_.any(*numbers) : stock_.any({0.5, 1.0, 3.0});
  }

  std::int32_t choice(const Site& site) {
    const int last = site.slot.type->last_choice;
    if (wrong(site, "out of its enumeration", true)) return stock_.any({-1, last + 1, INT32_MAX, INT32_MIN});
    if (site.has_default && stock_.one_in(site.slot.name == "source" ? 2 : 3)) return load<std::int32_t>(site.place);
    return static_cast<std::int32_t>(stock_.random.below(last + 1));
  }

  Word handle(const Site& site) {
    const std::string& type = site.slot.type->name;
    if (wrong(site, "a null, stale, invented or wrong kind of handle", true)) {
      const Word other = stock_.handles[type == "skulk_world" ? "skulk_packet" : "skulk_world"].front();
      return stock_.any<Word>(
          {0, stock_.last_destroyed[type], stock_.last_destroyed[type], other, stock_.random.bits()});
    }
    const Word chosen = sound_handle(site);
    if (site.depth == 0 && site.slot.offset == 0) first_handle_ = chosen;
    return chosen;
  }

  Word sound_handle(const Site& site) {
    const std::string& type = site.slot.type->name;
    if (site.depth == 0 && site.slot.offset == 0 && focus_ != 0) return focus_;
    const std::vector<Word>& live = stock_.handles[type];
    // Only the parts of a vocabulary need the handles that they have.
    const bool optional = site.depth > 0 && site.owner.slot("source") == nullptr;
    if (live.empty() || (optional && stock_.one_in(2))) return 0;
    if (stock_.kept[type] == 0 || stock_.one_in(4)) return stock_.any(live);
    if (type != "skulk_packet") return live[stock_.one_in(4) ? stock_.kept[type] - 1 : 0];
    return live[noun() == "director" ? 1 : noun() == "bot" ? 2 : 0];
  }

  Word focus_;
  Mischief mischief_;
  std::deque<Bytes> memory_;
};

}  // namespace skulk::testing::walk
