find_package(benchmark REQUIRED)
find_path(SKULK_RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_path(SKULK_CLIPPER_INCLUDE_DIR clipper.hpp PATH_SUFFIXES polyclipping REQUIRED)
find_path(SKULK_OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
foreach(name Recast Detour embree3 polyclipping gmp mpfr opencv_core opencv_imgproc)
  find_library(SKULK_LIBRARY_${name} ${name} REQUIRED)
  list(APPEND peers ${SKULK_LIBRARY_${name}})
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(skulk_bench ${sources})
skulk_configure(skulk_bench)
target_include_directories(skulk_bench PRIVATE .)
target_include_directories(skulk_bench SYSTEM PRIVATE ${SKULK_RECAST_INCLUDE_DIR} ${SKULK_CLIPPER_INCLUDE_DIR}
                                                      ${SKULK_OPENCV_INCLUDE_DIR})
target_link_libraries(skulk_bench PRIVATE skulk::tools benchmark::benchmark fmt::fmt ZLIB::ZLIB ${peers})
target_compile_definitions(skulk_bench PRIVATE SKULK_LEVELS="${PROJECT_SOURCE_DIR}/levels")
# CGAL's interval arithmetic changes the rounding mode. Its warnings are its own.
set_source_files_properties(peers/cgal.cpp PROPERTIES COMPILE_OPTIONS "-frounding-math;-w")
