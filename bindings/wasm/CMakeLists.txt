# skulk_npm leaves the npm package in npm/ of the build folder.
find_package(Python3 3.10 COMPONENTS Interpreter)
if(NOT Python3_FOUND)
  return()
endif()
set(generate Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/tools/bindings/generate.py)
file(GLOB generator_inputs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/bindings/*.py
     ${PROJECT_SOURCE_DIR}/include/skulk/c/*.h)

# The module's one source compiles only if the package has every struct's layout right.
add_custom_command(OUTPUT layouts.cpp COMMAND ${generate} layouts layouts.cpp 4 DEPENDS ${generator_inputs} VERBATIM)
add_executable(skulk_module EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/layouts.cpp)
set_target_properties(skulk_module PROPERTIES SUFFIX .wasm)
target_link_libraries(skulk_module PRIVATE skulk::c)

# The package has its own loader, as Emscripten 3.1.6's does not work as an ES module in Node.
target_link_options(skulk_module PRIVATE --no-entry -sSTANDALONE_WASM -sWASM_BIGINT -sALLOW_MEMORY_GROWTH
                    -sALLOW_TABLE_GROWTH -sEXPORTED_FUNCTIONS=@${CMAKE_CURRENT_BINARY_DIR}/exports.json)
# The libraries are optimised already. Above -O1, the link runs Binaryen over them again, which takes
# more than a minute and makes the module a quarter smaller but no faster.
target_link_options(skulk_module PRIVATE -O1 LINKER:--strip-all)
add_custom_command(TARGET skulk_module PRE_LINK COMMAND ${generate} exports exports.json VERBATIM)

add_custom_target(skulk_npm COMMAND ${generate} npm ${PROJECT_BINARY_DIR}/npm $<TARGET_FILE:skulk_module> VERBATIM)
add_dependencies(skulk_npm skulk_module)
