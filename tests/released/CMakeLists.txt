springlab_add_test(test-released
    SOURCES ReleasedFilesTest.cpp ReleasedPhysicsTest.cpp
    LIBRARIES springlab_io springlab_suite
)

# Each released header of physics/ is also compiled with no other of the project's before it.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ReleasedPhysicsTest.cpp)
file(STRINGS ReleasedPhysicsTest.cpp includes REGEX "^#include \"physics/")
set(units "")
foreach(include IN LISTS includes)
    string(REGEX REPLACE ".*\"physics/(.*)\\.h\"" "${CMAKE_CURRENT_BINARY_DIR}/\\1.cpp" unit "${include}")
    file(CONFIGURE OUTPUT "${unit}" CONTENT "${include}\n")
    list(APPEND units "${unit}")
endforeach()
add_library(released-headers OBJECT ${units})
target_include_directories(released-headers PRIVATE "${PROJECT_SOURCE_DIR}")
set_target_properties(released-headers PROPERTIES UNITY_BUILD OFF)
# The standard library would be nearly all of the time.
target_precompile_headers(released-headers PRIVATE
    <algorithm> <array> <cmath> <deque> <functional> <map> <memory> <numbers> <optional> <span> <string>
    <unordered_map> <vector>)
