cmake_minimum_required(VERSION 3.21)
project(skulk VERSION 0.1.0 DESCRIPTION "Game AI with no waypoints" LANGUAGES CXX)

option(SKULK_FORMATS "Build the readers and writers of level files" ON)
option(SKULK_TOOLS "Build the skulk program and the examples" ${PROJECT_IS_TOP_LEVEL})
option(SKULK_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(SKULK_BENCHMARKS "Build the benchmarks, which need Recast, Clipper and CGAL" OFF)
option(SKULK_WARNINGS_AS_ERRORS "Stop at a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(cmake/targets.cmake)

skulk_library(runtime core geometry world navigation knowledge behaviour director)
skulk_use_headers(skulk_runtime PUBLIC tl/expected.hpp)
skulk_add_avx2(skulk_runtime)
include(cmake/default_barks.cmake)
skulk_embed_default_barks()

skulk_library(bake bake)
target_link_libraries(skulk_bake PUBLIC skulk::runtime)

if(SKULK_FORMATS OR SKULK_TOOLS)
  skulk_library(formats formats)
  target_link_libraries(skulk_formats PUBLIC skulk::bake)
  skulk_use_headers(skulk_formats PRIVATE nlohmann/json.hpp)
  find_package(tinyobjloader REQUIRED)
  find_package(TinyGLTF REQUIRED)
  find_package(pugixml REQUIRED)
  find_package(ZLIB REQUIRED)
  find_package(zstd REQUIRED)
  target_link_libraries(skulk_formats PRIVATE tinyobjloader::tinyobjloader_double TinyGLTF::TinyGLTF pugixml::pugixml
                                              ZLIB::ZLIB zstd::libzstd_shared)
  skulk_use_headers(skulk_formats PRIVATE stb/stb_image.h)
endif()

if(SKULK_TOOLS)
  skulk_library(tools games analysis)
  target_link_libraries(skulk_tools PUBLIC skulk::formats)
  find_package(fmt REQUIRED)
  find_package(Threads REQUIRED)
  include(cmake/report_page.cmake)
  skulk_embed_report_page(skulk_tools)

  file(GLOB cli_sources CONFIGURE_DEPENDS apps/cli/*.cpp)
  add_executable(skulk ${cli_sources})
  skulk_configure(skulk)
  skulk_use_headers(skulk PRIVATE CLI/CLI.hpp)
  target_compile_definitions(skulk PRIVATE SKULK_VERSION="${PROJECT_VERSION}")
  target_link_libraries(skulk PRIVATE skulk::tools fmt::fmt Threads::Threads)
  set_source_files_properties(apps/cli/main.cpp PROPERTIES COMPILE_OPTIONS -O1)  # It only parses flags, and is slow to optimise.

  # examples/NAME.cpp becomes skulk_example_NAME, and sees only the public headers.
  file(GLOB skulk_examples RELATIVE ${PROJECT_SOURCE_DIR}/examples CONFIGURE_DEPENDS examples/*.cpp)
  list(TRANSFORM skulk_examples REPLACE "\\.cpp$" "")
  foreach(example IN LISTS skulk_examples)
    add_executable(skulk_example_${example} examples/${example}.cpp)
    target_link_libraries(skulk_example_${example} PRIVATE skulk::formats)
  endforeach()
endif()

if(SKULK_BENCHMARKS)
  add_subdirectory(bench)
endif()

if(SKULK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
