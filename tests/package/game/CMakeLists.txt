# A game that uses Skulk: from git if SKULK_URL is set, and otherwise as it is installed.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES ${LANGUAGES})
enable_testing()

if(SKULK_URL)
  include(FetchContent)
  FetchContent_Declare(skulk GIT_REPOSITORY ${SKULK_URL} GIT_TAG main SOURCE_DIR ${CMAKE_BINARY_DIR}/skulk
                       BINARY_DIR ${CMAKE_BINARY_DIR}/skulk/build)
  FetchContent_MakeAvailable(skulk)
  set(examples ${skulk_SOURCE_DIR}/examples)
else()
  find_package(skulk ${VERSION} REQUIRED COMPONENTS ${COMPONENTS})
  set(examples ${CMAKE_PREFIX_PATH}/share/doc/skulk/examples)
endif()

# Skulk's structs have padding, so -Wpadded stops the build unless its headers count as the system's.
function(add_game name source component)
  if(component IN_LIST COMPONENTS)
    add_executable(${name} ${examples}/${source})
    target_link_libraries(${name} PRIVATE skulk::${component})
    target_compile_options(${name} PRIVATE -O0 -Wall -Wextra -Wpadded -Werror)
  endif()
endfunction()
add_game(patrol patrol.cpp bake)
add_game(bot bot.cpp formats)
add_game(patrol_c patrol.c c)

if(program IN_LIST COMPONENTS)
  add_custom_target(worlds ALL COMMAND skulk::program bake ${CMAKE_PREFIX_PATH}/share/skulk/levels/depot.json -o depot.skw)
endif()
