# The target skulk_godot leaves the sample project in godot/ of the build folder, with the add-on in its addons/skulk.
set(SKULK_GODOT_HEADERS "" CACHE PATH "A godot-headers folder of Godot 3; if empty, one is made through apt")

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
add_library(skulk_godot_library MODULE EXCLUDE_FROM_ALL ${sources})
skulk_configure(skulk_godot_library)
set_target_properties(skulk_godot_library PROPERTIES PREFIX lib OUTPUT_NAME skulk_godot CXX_VISIBILITY_PRESET hidden)
if(TARGET skulk::formats)
  target_link_libraries(skulk_godot_library PRIVATE skulk::formats)
  target_compile_definitions(skulk_godot_library PRIVATE SKULK_GODOT_FORMATS)
else()
  target_link_libraries(skulk_godot_library PRIVATE skulk::bake)
endif()
if(MINGW)
  target_link_options(skulk_godot_library PRIVATE -static)
elseif(APPLE)
  set_target_properties(skulk_godot_library PROPERTIES SUFFIX .dylib)
else()
  # Godot has its own copies of libraries such as zstd, which must not be mixed with these.
  target_link_options(skulk_godot_library PRIVATE LINKER:--exclude-libs,ALL LINKER:--no-undefined)
endif()

set(headers ${SKULK_GODOT_HEADERS})
if(NOT headers)
  set(headers ${CMAKE_CURRENT_BINARY_DIR}/headers)
  add_custom_target(skulk_godot_headers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fetch_headers ${headers} VERBATIM)
  add_dependencies(skulk_godot_library skulk_godot_headers)
elseif(NOT EXISTS ${headers}/gdnative_api_struct.gen.h)
  message(FATAL_ERROR "SKULK_GODOT_HEADERS: there is no gdnative_api_struct.gen.h in ${headers}")
endif()
target_include_directories(skulk_godot_library SYSTEM PRIVATE ${headers})

set(project ${PROJECT_BINARY_DIR}/godot)
add_custom_target(skulk_godot
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${project}/addons
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/sample ${project}
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/addons ${project}/addons
  COMMAND ${CMAKE_COMMAND} -E make_directory ${project}/addons/skulk/bin
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:skulk_godot_library> ${project}/addons/skulk/bin
  COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/LICENSE ${project}/addons/skulk
  VERBATIM)
add_dependencies(skulk_godot skulk_godot_library)
