#include "value.h"

#include <algorithm>
#include <limits>

namespace skulk::godot {
namespace {

/// Destroys one of the engine's values at the end of a scope.
template <typename Type>
struct Owned {
  Owned(Type made, void (*destroyer)(Type*)) : value(made), destroy(destroyer) {}
  Owned(void (*make)(Type*), void (*destroyer)(Type*)) : destroy(destroyer) { make(&value); }
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;
  ~Owned() { destroy(&value); }

  Type value{};
  void (*destroy)(Type*);
};

godot_int engine_size(std::size_t size) {
  if (size > std::numeric_limits<godot_int>::max()) throw std::runtime_error("the result is over Godot's 2 GiB");
  return static_cast<godot_int>(size);
}

std::string text_of(const godot_variant& variant) {
  const Owned string(engine->godot_variant_as_string(&variant), engine->godot_string_destroy);
  const Owned utf8(engine->godot_string_utf8(&string.value), engine->godot_char_string_destroy);
  return engine->godot_char_string_get_data(&utf8.value);
}

std::vector<Value> items_of(const godot_array& array) {
  std::vector<Value> items;
  const godot_int size = engine->godot_array_size(&array);
  items.reserve(static_cast<std::size_t>(size));
  for (godot_int index = 0; index < size; ++index)
    items.emplace_back(*engine->godot_array_operator_index_const(&array, index));
  return items;
}

}  // namespace

Value::Value() { engine->godot_variant_new_nil(&variant_); }
Value::Value(const godot_variant& variant) { engine->godot_variant_new_copy(&variant_, &variant); }
Value::Value(bool truth) { engine->godot_variant_new_bool(&variant_, truth); }
Value::Value(std::int64_t integer) { engine->godot_variant_new_int(&variant_, integer); }
Value::Value(double number) { engine->godot_variant_new_real(&variant_, number); }
Value::~Value() { engine->godot_variant_destroy(&variant_); }

Value::Value(std::string_view text) {
  const Owned string(engine->godot_string_chars_to_utf8(std::string(text).c_str()), engine->godot_string_destroy);
  engine->godot_variant_new_string(&variant_, &string.value);
}

Value::Value(Vec2 vector) {
  godot_vector2 made;
  engine->godot_vector2_new(&made, static_cast<float>(vector.x), static_cast<float>(vector.y));
  engine->godot_variant_new_vector2(&variant_, &made);
}

Value::Value(Vec3 vector) {
  godot_vector3 made;
  engine->godot_vector3_new(&made, static_cast<float>(vector.x), static_cast<float>(vector.y),
                            static_cast<float>(vector.z));
  engine->godot_variant_new_vector3(&variant_, &made);
}

Value::Value(Colour colour) {
  const auto share = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
  godot_color made;
  engine->godot_color_new_rgba(&made, share(colour.red), share(colour.green), share(colour.blue), share(colour.alpha));
  engine->godot_variant_new_color(&variant_, &made);
}

Value Value::of_bytes(std::span<const std::byte> bytes) {
  Owned pool(engine->godot_pool_byte_array_new, engine->godot_pool_byte_array_destroy);
  engine->godot_pool_byte_array_resize(&pool.value, engine_size(bytes.size()));
  if (engine->godot_pool_byte_array_size(&pool.value) != engine_size(bytes.size())) throw std::bad_alloc();
  godot_pool_byte_array_write_access* access = engine->godot_pool_byte_array_write(&pool.value);
  std::transform(bytes.begin(), bytes.end(), engine->godot_pool_byte_array_write_access_ptr(access),
                 std::to_integer<std::uint8_t>);
  engine->godot_pool_byte_array_write_access_destroy(access);
  Value value;
  engine->godot_variant_new_pool_byte_array(&value.variant_, &pool.value);
  return value;
}

Value Value::of_list(std::span<const Value> items) {
  Owned array(engine->godot_array_new, engine->godot_array_destroy);
  for (const Value& item : items) engine->godot_array_append(&array.value, &item.variant_);
  Value value;
  engine->godot_variant_new_array(&value.variant_, &array.value);
  return value;
}

Value Value::of_fields(std::span<const std::pair<std::string_view, Value>> fields) {
  Owned dictionary(engine->godot_dictionary_new, engine->godot_dictionary_destroy);
  for (const auto& [name, field] : fields) {
    const Value key(name);
    engine->godot_dictionary_set(&dictionary.value, &key.variant_, &field.variant_);
  }
  Value value;
  engine->godot_variant_new_dictionary(&value.variant_, &dictionary.value);
  return value;
}

void Value::expect(bool fits, std::string_view wanted) const {
  if (fits) return;
  // An object is not printed, since it may have been freed, and neither is a container, which may hold one.
  std::string found = type() == GODOT_VARIANT_TYPE_OBJECT ? "an object" : "a container";
  if (type() < GODOT_VARIANT_TYPE_OBJECT) found = '"' + text_of(variant_) + '"';
  throw std::runtime_error("expected " + std::string(wanted) + ", not " + found);
}

bool Value::truth() const {
  expect(type() == GODOT_VARIANT_TYPE_BOOL, "true or false");
  return engine->godot_variant_as_bool(&variant_);
}

std::int64_t Value::integer() const {
  expect(type() == GODOT_VARIANT_TYPE_INT, "an int");
  return engine->godot_variant_as_int(&variant_);
}

double Value::number() const {
  expect(type() == GODOT_VARIANT_TYPE_REAL || type() == GODOT_VARIANT_TYPE_INT, "a number");
  return engine->godot_variant_as_real(&variant_);
}

std::string Value::text() const {
  expect(type() == GODOT_VARIANT_TYPE_STRING, "a String");
  return text_of(variant_);
}

Vec2 Value::vector2() const {
  expect(type() == GODOT_VARIANT_TYPE_VECTOR2, "a Vector2");
  const godot_vector2 vector = engine->godot_variant_as_vector2(&variant_);
  return {engine->godot_vector2_get_x(&vector), engine->godot_vector2_get_y(&vector)};
}

Vec3 Value::vector3() const {
  expect(type() == GODOT_VARIANT_TYPE_VECTOR3, "a Vector3");
  const godot_vector3 vector = engine->godot_variant_as_vector3(&variant_);
  return {engine->godot_vector3_get_axis(&vector, GODOT_VECTOR3_AXIS_X),
          engine->godot_vector3_get_axis(&vector, GODOT_VECTOR3_AXIS_Y),
          engine->godot_vector3_get_axis(&vector, GODOT_VECTOR3_AXIS_Z)};
}

std::vector<std::byte> Value::bytes() const {
  expect(type() == GODOT_VARIANT_TYPE_POOL_BYTE_ARRAY, "a PoolByteArray");
  const Owned pool(engine->godot_variant_as_pool_byte_array(&variant_), engine->godot_pool_byte_array_destroy);
  std::vector<std::byte> bytes(static_cast<std::size_t>(engine->godot_pool_byte_array_size(&pool.value)));
  godot_pool_byte_array_read_access* access = engine->godot_pool_byte_array_read(&pool.value);
  const std::span source(engine->godot_pool_byte_array_read_access_ptr(access), bytes.size());
  std::copy_n(std::as_bytes(source).begin(), bytes.size(), bytes.begin());
  engine->godot_pool_byte_array_read_access_destroy(access);
  return bytes;
}

std::vector<Value> Value::list() const {
  expect(type() >= GODOT_VARIANT_TYPE_ARRAY, "an Array");
  const Owned array(engine->godot_variant_as_array(&variant_), engine->godot_array_destroy);
  return items_of(array.value);
}

std::vector<std::string> Value::texts() const {
  std::vector<std::string> texts;
  for (const Value& item : list()) texts.push_back(item.text());
  return texts;
}

Value Value::operator[](std::string_view key) const {
  expect(type() == GODOT_VARIANT_TYPE_DICTIONARY, "a Dictionary");
  const Owned dictionary(engine->godot_variant_as_dictionary(&variant_), engine->godot_dictionary_destroy);
  const Value name(key);
  if (!engine->godot_dictionary_has(&dictionary.value, &name.variant_)) return {};
  return Value(*engine->godot_dictionary_operator_index_const(&dictionary.value, &name.variant_));
}

std::vector<std::string> Value::keys() const {
  expect(type() == GODOT_VARIANT_TYPE_DICTIONARY, "a Dictionary");
  const Owned dictionary(engine->godot_variant_as_dictionary(&variant_), engine->godot_dictionary_destroy);
  const Owned keys(engine->godot_dictionary_keys(&dictionary.value), engine->godot_array_destroy);
  return of_list(items_of(keys.value)).texts();
}

godot_variant Value::release() const {
  godot_variant copy;
  engine->godot_variant_new_copy(&copy, &variant_);
  return copy;
}

}  // namespace skulk::godot
