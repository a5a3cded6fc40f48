add_executable(skulk_day main.cpp ../support/busy_game.cpp ../support/allocations.cpp)
skulk_configure(skulk_day)
target_include_directories(skulk_day PRIVATE ..)
target_link_libraries(skulk_day PRIVATE skulk::bake)
