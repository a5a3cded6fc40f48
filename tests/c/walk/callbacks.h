#pragma once

#include <cmath>

#include "c/walk/stock.h"
#include "support/tasks.h"

// A host's functions, which now and then give nonsense or call back in.
namespace skulk::testing::walk {

/// Null if the def was cut short before its user pointer.
inline Stock* enter(void* user) {
  auto* stock = static_cast<Stock*>(user);
  if (stock != nullptr && stock->in_callback) stock->in_callback();
  return stock;
}

inline double answer(Stock* stock, double usual) {
  return stock != nullptr && stock->one_in(50) ? stock->wild_number() : usual;
}

/// Writes as many as fit of a few items, or now and then of more than it was given room for.
template <typename Item, typename Make>
uint32_t offer(void* user, Item* items, uint32_t capacity, const Make& make) {
  Stock* stock = enter(user);
  if (stock == nullptr) return 0;
  const uint32_t count = stock->one_in(200) ? 130 : stock->random.below(3);
  for (uint32_t index = 0; index < count && index < capacity; ++index) {
    skulk_vec3 point = stock->point();
    point.x = answer(stock, point.x);
    items[index] = make(index, point);
  }
  return count;
}

inline void run_tasks(void* user, uint32_t count, skulk_task task, void* context) {
  enter(user);
  in_reverse(count, [&](std::size_t index) { task(context, static_cast<uint32_t>(index)); });
}

inline skulk_bool block_sight(void* user, const skulk_vec3* eye, const skulk_vec3* target) {
  enter(user);
  return (eye->x < 5) != (target->x < 5) && eye->y + target->y < 10 ? 7 : 0;
}

inline uint32_t move_views(void* user, skulk_view* views, uint32_t capacity) {
  return offer(user, views, capacity, [](uint32_t /*index*/, skulk_vec3 eye) { return skulk_view{eye, 0, 120, 8}; });
}

inline uint32_t list_landings(void* user, const skulk_vec3* /*from*/, skulk_vec3* landings, uint32_t capacity) {
  return offer(user, landings, capacity, [](uint32_t /*index*/, skulk_vec3 point) { return point; });
}

inline uint32_t gather_things(void* user, const skulk_subject* /*self*/, skulk_subject* targets, uint32_t capacity) {
  return offer(user, targets, capacity, [](uint32_t index, skulk_vec3 point) {
    return skulk_subject{index, point, index, 0};
  });
}

inline double cost_at(void* user, const skulk_vec3* point) { return answer(enter(user), 1 + std::abs(point->x)); }

inline void move_position(void* user, skulk_vec3* position) { *position = {answer(enter(user), 8), 2, 0}; }

inline skulk_bool test_place(void* user, const skulk_vec3* point) {
  enter(user);
  return point->y > 8 ? 1 : 0;
}

inline double measure(void* user, const skulk_subject* self, const skulk_subject* target) {
  return answer(enter(user), std::abs(self->position.x - target->position.x));
}

inline void write_piece(void* user, const uint8_t* piece, uint32_t count) {
  if (Stock* stock = enter(user)) stock->last_saved["piece"].assign(piece, piece + count);
}

inline void store_callback(void* place, const std::string& type) {
  if (type == "skulk_task_hook") return store<skulk_task_hook>(place, run_tasks);
  if (type == "skulk_blocks_sight") return store<skulk_blocks_sight>(place, block_sight);
  if (type == "skulk_moving_views") return store<skulk_moving_views>(place, move_views);
  if (type == "skulk_ability_moves") return store<skulk_ability_moves>(place, list_landings);
  if (type == "skulk_gather") return store<skulk_gather>(place, gather_things);
  if (type == "skulk_cost_at") return store<skulk_cost_at>(place, cost_at);
  if (type == "skulk_moving_position") return store<skulk_moving_position>(place, move_position);
  if (type == "skulk_place_test") return store<skulk_place_test>(place, test_place);
  if (type == "skulk_measure") return store<skulk_measure>(place, measure);
  if (type == "skulk_write_piece") return store<skulk_write_piece>(place, write_piece);
  throw std::logic_error("the walk needs a function of the type " + type);
}

}  // namespace skulk::testing::walk
