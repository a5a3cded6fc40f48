# The settings that all of Skulk's own targets share.
function(skulk_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_STANDARD 20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  # A fused multiply-add rounds differently, and only some processors have one. Without errno, a square root is one
  # instruction.
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic)
  # GCC 12 sees overlapping copies in plain string concatenation (its bug 105329).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  # With CMAKE_UNITY_BUILD, each folder is one source, which builds and lints several times as fast.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    get_filename_component(folder ${source} DIRECTORY)
    get_filename_component(folder "${folder}" NAME)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${folder}")
  endforeach()
  if(SKULK_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(SKULK_X86_64)
    target_compile_definitions(${target} PRIVATE SKULK_AVX2)
  endif()
endfunction()

if(NOT EMSCRIPTEN AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  set(SKULK_X86_64 ON)
endif()

# skulk_library(name folder...) makes skulk::name from the sources in those folders of src.
function(skulk_library name)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "_avx2\\.cpp$")
  add_library(skulk_${name} STATIC ${sources})
  add_library(skulk::${name} ALIAS skulk_${name})
  target_include_directories(skulk_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  set_target_properties(skulk_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
  skulk_configure(skulk_${name})
endfunction()

# Only files named *_avx2.cpp are compiled for AVX2, and they are called only on a processor that has it.
function(skulk_add_avx2 target)
  if(SKULK_X86_64)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*_avx2.cpp)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "-mavx2;-mpopcnt")
  endif()
endfunction()

# Finds a header-only library by one of its headers. A cross build must not see the host's whole include folder, so
# it gets a link to the library's own folder.
function(skulk_use_headers target scope header)
  get_filename_component(folder ${header} DIRECTORY)
  string(TOUPPER "SKULK_${folder}_INCLUDE_DIR" found)
  find_path(${found} ${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${found})
    message(FATAL_ERROR "Skulk needs <${header}>. Run ./dev build, or set ${found} to the folder that holds it.")
  endif()
  set(includes ${${found}})
  if(CMAKE_CROSSCOMPILING)
    set(includes ${PROJECT_BINARY_DIR}/host-headers)
    file(MAKE_DIRECTORY ${includes})
    file(CREATE_LINK ${${found}}/${folder} ${includes}/${folder} SYMBOLIC)
  endif()
  target_include_directories(${target} SYSTEM ${scope} ${includes})
endfunction()
