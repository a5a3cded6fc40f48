#pragma once

#include <gdnative_api_struct.gen.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "skulk/drawing.h"
#include "skulk/error.h"
#include "skulk/vector.h"

namespace skulk::godot {

/// The engine's functions. They are set when it loads the library.
inline const godot_gdnative_core_api_struct* engine = nullptr;

/// The value of a Result. Its error is thrown, and caught before it reaches the engine.
template <typename Type>
Type must(Result<Type> result) {
  if (!result) throw std::runtime_error(result.error().message);
  if constexpr (!std::is_void_v<Type>) return *std::move(result);
}

/// Owns one of Godot's Variants. Reading it as a type that it does not have throws.
class Value {
 public:
  Value();
  explicit Value(const godot_variant& variant);
  Value(bool truth);
  Value(std::int64_t integer);
  Value(double number);
  Value(std::string_view text);
  Value(const std::string& text) : Value(std::string_view(text)) {}
  Value(const char* text) = delete;  // It would become a truth.
  Value(Vec2 vector);
  Value(Vec3 vector);
  Value(Colour colour);
  Value(const Value& other) : Value(other.variant_) {}
  Value& operator=(const Value& other) = delete;
  ~Value();

  static Value of_bytes(std::span<const std::byte> bytes);
  static Value of_list(std::span<const Value> items);
  static Value of_fields(std::span<const std::pair<std::string_view, Value>> fields);
  static Value of_fields(std::initializer_list<std::pair<std::string_view, Value>> fields) {
    return of_fields(std::span(fields.begin(), fields.size()));
  }

  bool null() const { return type() == GODOT_VARIANT_TYPE_NIL; }
  bool is_text() const { return type() == GODOT_VARIANT_TYPE_STRING; }
  bool truth() const;
  std::int64_t integer() const;
  double number() const;
  std::string text() const;
  Vec2 vector2() const;
  Vec3 vector3() const;
  std::vector<std::byte> bytes() const;
  /// Of an Array or a pool array.
  std::vector<Value> list() const;
  std::vector<std::string> texts() const;
  /// Of a Dictionary. A key that it lacks gives null.
  Value operator[](std::string_view key) const;
  std::vector<std::string> keys() const;

  /// A copy, for the engine to own.
  godot_variant release() const;

 private:
  godot_variant_type type() const { return engine->godot_variant_get_type(&variant_); }
  void expect(bool fits, std::string_view wanted) const;

  godot_variant variant_{};
};

}  // namespace skulk::godot
