# `cpack` packs what `cmake --install` copies: a tarball and a .deb, or for Windows a zip file.
set(CPACK_GENERATOR TGZ)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(EXISTS /etc/debian_version AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND CPACK_GENERATOR DEB)
endif()
string(TOLOWER "skulk-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_VENDOR Skulk)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PACKAGE_DESCRIPTION "Guards who patrol, notice and search, companions who sneak, and bots who fight,
worked out from a level's geometry. It has the skulk program, the shared C
library, the static C++ libraries and their headers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Skulk authors" CACHE STRING "Who answers for the .deb, as NAME <ADDRESS>")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# The shared libraries that it needs are found from its binaries. These are what its headers and static libraries need.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libexpected-dev)
if(SKULK_IMPORTERS)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libtinyobjloader-dev, libtinygltf-dev, libpugixml-dev, zlib1g-dev, libzstd-dev")
endif()
include(CPack)
