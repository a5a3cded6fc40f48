# One program whose output must be the same on every platform.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(skulk_golden ${sources})
skulk_configure(skulk_golden)
target_include_directories(skulk_golden PRIVATE ..)
target_link_libraries(skulk_golden PRIVATE skulk::formats)
target_compile_options(skulk_golden PRIVATE -O0)  # Quicker to build; the time is spent in the library.
set_target_properties(skulk_golden PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

set(golden skulk_golden)
if(EMSCRIPTEN)
  target_link_options(skulk_golden PRIVATE -O1 -sALLOW_MEMORY_GROWTH=1 -sEXIT_RUNTIME=1 -sNODERAWFS=1)
  find_program(SKULK_NODE node REQUIRED)
  # The code that Emscripten 3.1.6 generates would try to fetch a local file.
  set(golden ${SKULK_NODE} --no-experimental-fetch $<TARGET_FILE:skulk_golden>)
endif()

file(STRINGS hash.txt hash)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS hash.txt)
add_test(NAME golden_hash COMMAND ${golden})
set(hashing golden_hash)
if(SKULK_AVX2)
  add_test(NAME golden_hash_without_avx2 COMMAND ${golden} --without-avx2)
  list(APPEND hashing golden_hash_without_avx2)
endif()
set_tests_properties(${hashing} PROPERTIES PASS_REGULAR_EXPRESSION "${hash}")

add_test(NAME golden_files COMMAND ${golden} files ${PROJECT_SOURCE_DIR}/levels ${CMAKE_CURRENT_BINARY_DIR})
if(NOT SKULK_IMPORTERS)
  add_test(NAME golden_refusals COMMAND ${golden} refusals ${PROJECT_SOURCE_DIR}/levels)
endif()
