# examples/NAME.cpp becomes skulk_example_NAME, and NAME.c becomes skulk_example_NAME_c. Each sees only the public
# headers, and is a test.
function(skulk_example name source library)
  add_executable(skulk_example_${name} ${source})
  target_link_libraries(skulk_example_${name} PRIVATE ${library})
  add_test(NAME example_${name} COMMAND skulk_example_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

if(SKULK_TOOLS)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.cpp)
  foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    skulk_example(${name} ${source} skulk::formats)
    target_compile_options(skulk_example_${name} PRIVATE -O0)  # Quicker to build; the time is spent in the library.
  endforeach()
endif()

if(SKULK_C AND NOT EMSCRIPTEN)
  enable_language(C)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.c)
  foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    skulk_example(${name}_c ${source} skulk::c)
    set_target_properties(skulk_example_${name}_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    target_compile_options(skulk_example_${name}_c PRIVATE -Wall -Wextra -Wpedantic $<$<BOOL:${SKULK_WARNINGS_AS_ERRORS}>:-Werror>)
    if(skulk_sanitized)
      set_target_properties(skulk_example_${name}_c PROPERTIES LINKER_LANGUAGE CXX)  # For the library's sanitizers.
    endif()
  endforeach()
endif()
