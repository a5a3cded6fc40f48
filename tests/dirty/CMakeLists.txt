# Apart from skulk_tests, so that it is optimised.
add_library(skulk_dirty STATIC comparison.cpp dirty_level.cpp slow_floor.cpp)
skulk_configure(skulk_dirty)
target_link_libraries(skulk_dirty PUBLIC skulk::bake)

add_executable(skulk_dirty_levels main.cpp)
skulk_configure(skulk_dirty_levels)
target_link_libraries(skulk_dirty_levels PRIVATE skulk_dirty)
add_test(NAME dirty_levels COMMAND skulk_dirty_levels 200)
set_tests_properties(dirty_levels PROPERTIES TIMEOUT 300)
