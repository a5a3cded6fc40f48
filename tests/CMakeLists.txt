if(SKULK_FORMATS)
  add_subdirectory(golden)
endif()

if(SKULK_IMPORTERS)
  add_subdirectory(fuzz)
endif()

if(NOT SKULK_TOOLS)
  return()
endif()

add_subdirectory(dirty)

find_package(GTest REQUIRED)
include(GoogleTest)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(skulk_tests ${sources})
skulk_configure(skulk_tests)
skulk_use_headers(skulk_tests PRIVATE nlohmann/json.hpp nlohmann_json::nlohmann_json)
target_include_directories(skulk_tests PRIVATE .)
target_link_libraries(skulk_tests PRIVATE skulk::tools skulk::c skulk_dirty skulk_fuzz_targets GTest::gmock GTest::gtest_main)
target_compile_options(skulk_tests PRIVATE -O0)  # Quicker to build; the library under test is fully optimised.
set_source_files_properties(support/oracle.cpp PROPERTIES COMPILE_OPTIONS -O1)  # It is slow by design.
target_compile_definitions(skulk_tests PRIVATE SKULK_ROOT="${PROJECT_SOURCE_DIR}" SKULK_PROGRAM="$<TARGET_FILE:skulk>"
                                               SKULK_EXAMPLE="$<TARGET_FILE:skulk_example_patrol>")
add_dependencies(skulk_tests skulk skulk_example_patrol)
gtest_discover_tests(skulk_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
