# skulk_server: the program's HTTP server, and the studio's routes and export.
file(GLOB_RECURSE server_sources CONFIGURE_DEPENDS *.cpp ${PROJECT_SOURCE_DIR}/apps/studio/parcels/*.cpp)
add_library(skulk_server STATIC ${server_sources})
skulk_configure(skulk_server)
target_include_directories(skulk_server PUBLIC ${PROJECT_SOURCE_DIR}/apps/studio)
target_link_libraries(skulk_server PRIVATE skulk::tools Threads::Threads)
# It only passes files along, and is slow to optimise.
target_compile_options(skulk_server PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
skulk_hasten_sanitized(skulk_server)

# vcpkg has cpp-httplib as a header with a CMake package, and Debian as a library with a module of pkg-config.
find_package(httplib CONFIG QUIET)
find_package(PkgConfig QUIET)
if(NOT TARGET httplib::httplib AND PkgConfig_FOUND)
  pkg_check_modules(skulk_httplib QUIET IMPORTED_TARGET GLOBAL cpp-httplib)
endif()
if(TARGET httplib::httplib)
  target_link_libraries(skulk_server PRIVATE httplib::httplib)
elseif(TARGET PkgConfig::skulk_httplib)
  target_link_libraries(skulk_server PRIVATE PkgConfig::skulk_httplib)
else()
  message(FATAL_ERROR "The skulk program needs cpp-httplib, and pkg-config to find it. Install them (docs/install.md "
                      "names the packages), or turn off SKULK_TOOLS.")
endif()

# The program finds the page and the sample levels beside itself in a build, and at this path from it once installed.
set(shipped ../share/skulk)
if(PROJECT_IS_TOP_LEVEL)
  include(GNUInstallDirs)
  file(RELATIVE_PATH shipped ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/skulk)
endif()
target_compile_definitions(skulk_server PRIVATE SKULK_SHIPPED="${shipped}")
if(NOT EXISTS ${PROJECT_BINARY_DIR}/levels)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/levels ${PROJECT_BINARY_DIR}/levels RESULT linked SYMBOLIC)
endif()
