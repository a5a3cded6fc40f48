# skulk::c: libskulk or skulk.dll, which holds the C++ libraries and exports only the C API.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(SKULK_C_STATIC)
  add_library(skulk_c STATIC ${sources})
  target_compile_definitions(skulk_c PUBLIC SKULK_C_STATIC)
else()
  add_library(skulk_c SHARED ${sources})
  set_target_properties(skulk_c PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
endif()
skulk_offer(c)
skulk_configure(skulk_c)
skulk_hasten_sanitized(skulk_c)
set_target_properties(skulk_c PROPERTIES OUTPUT_NAME skulk)
target_compile_definitions(skulk_c PRIVATE SKULK_C_BUILD)
if(PROJECT_IS_TOP_LEVEL)
  set_target_properties(skulk_c PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                           LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                           RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

if(SKULK_FORMATS)
  target_link_libraries(skulk_c PRIVATE skulk::formats)
  target_compile_definitions(skulk_c PRIVATE SKULK_C_FORMATS)
else()
  target_link_libraries(skulk_c PRIVATE skulk::bake)
endif()

if(EMSCRIPTEN)
  # A refusal is an exception until it reaches the boundary.
  target_compile_options(skulk_c PRIVATE -fwasm-exceptions)
  target_link_options(skulk_c INTERFACE -fwasm-exceptions)
endif()

if(SKULK_C_STATIC)
  return()
elseif(WIN32)
  # It needs none of MinGW's own DLLs. MSVC's lib makes an import library from the list of exports.
  set_target_properties(skulk_c PROPERTIES PREFIX "")
  target_link_options(skulk_c PRIVATE -static LINKER:--output-def,$<TARGET_FILE_DIR:skulk_c>/exports.def)
elseif(APPLE)
  target_link_options(skulk_c PRIVATE LINKER:-exported_symbol,_skulk_*)
else()
  # Hidden visibility would still export the standard library's templates.
  target_link_options(skulk_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  set_target_properties(skulk_c PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
