# skulk_unity leaves the Unity package in unity/ of the build folder.
set(SKULK_UNITY_LIBRARIES "" CACHE STRING "Other platforms' native libraries to put in the Unity package")
find_package(Python3 3.10 COMPONENTS Interpreter)
if(Python3_FOUND AND NOT SKULK_C_STATIC)
  add_custom_target(skulk_unity COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/tools/bindings/generate.py unity
                    ${PROJECT_BINARY_DIR}/unity $<TARGET_FILE:skulk_c> ${SKULK_UNITY_LIBRARIES} VERBATIM)
  add_dependencies(skulk_unity skulk_c)
endif()
