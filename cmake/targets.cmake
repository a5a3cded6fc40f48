# The settings that all of Skulk's own targets share.
function(skulk_configure target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_STANDARD 20 SKULK_OWN ON)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  if(NOT PROJECT_IS_TOP_LEVEL)
    # The host's flags reach these sources too. Its warnings must not stop them, nor its fast maths change their results.
    target_compile_options(${target} PRIVATE -w -fno-fast-math)
  endif()
  # A fused multiply-add rounds differently, and only some processors have one. Without errno, a square root is one
  # instruction.
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic)
  # GCC 12 sees overlapping copies in plain string concatenation (its bug 105329).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  # It also joins the two halves of a point through the stack, which stalls the load that follows.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
  # With CMAKE_UNITY_BUILD, each folder is one source, which builds and lints several times as fast.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    get_filename_component(folder ${source} DIRECTORY)
    string(REPLACE "${PROJECT_BINARY_DIR}" "" folder "${folder}")
    string(REPLACE "${PROJECT_SOURCE_DIR}/" "" folder "${folder}")
    string(MAKE_C_IDENTIFIER "${folder}" folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${folder}")
  endforeach()
  if(SKULK_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(SKULK_AVX2)
    target_compile_definitions(${target} PRIVATE SKULK_AVX2)
  endif()
endfunction()

# For a target in which the tests spend little time. Under the sanitizers, optimising it would take longer than it saves.
function(skulk_hasten_sanitized target)
  if(skulk_sanitized)
    target_compile_options(${target} PRIVATE -O0)
  endif()
endfunction()

# Makes the library skulk_NAME one that a game can link, as skulk::NAME.
function(skulk_offer name)
  set(target skulk_${name})
  add_library(skulk::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
  set(headers $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_include_directories(${target} PUBLIC ${headers})
  if(NOT PROJECT_IS_TOP_LEVEL)
    # It is built only if the host links it, and to the host its headers are system headers, which give no warnings.
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON INTERFACE_SYSTEM_INCLUDE_DIRECTORIES
                                               $<$<NOT:$<BOOL:$<TARGET_PROPERTY:SKULK_OWN>>>:${headers}>)
  endif()
endfunction()

# skulk_library(name folder... [EXCEPT pattern]) makes skulk::name from the sources in those folders of src.
function(skulk_library name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" EXCEPT "")
  set(root ${PROJECT_SOURCE_DIR}/src)
  list(TRANSFORM given_UNPARSED_ARGUMENTS REPLACE "(.+)" "${root}/\\1/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources RELATIVE ${root} CONFIGURE_DEPENDS ${patterns})
  foreach(pattern "_avx2\\.cpp$" ${given_EXCEPT})
    list(FILTER sources EXCLUDE REGEX "${pattern}")
  endforeach()
  list(TRANSFORM sources PREPEND ${root}/)
  add_library(skulk_${name} STATIC ${sources})
  target_compile_features(skulk_${name} PUBLIC cxx_std_20)
  skulk_offer(${name})
  skulk_configure(skulk_${name})
endfunction()

# Only files named *_avx2.cpp are compiled for AVX2, and they are called only on a processor that has it.
function(skulk_add_avx2 target)
  if(NOT SKULK_AVX2)
    return()
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*_avx2.cpp)
  target_sources(${target} PRIVATE ${sources})
  set(options -mavx2 -mpopcnt)
  if(WIN32 AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # On Windows, GCC spills these registers to a stack that it has not aligned for them (its bug 54412).
    list(APPEND options -Wa,-muse-unaligned-vector-move)
  endif()
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "${options}")
endfunction()
