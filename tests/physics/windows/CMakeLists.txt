# A project of its own, for scripts/test-wine.sh: physics/ cross-compiled, with no Qt.
cmake_minimum_required(VERSION 3.21)
project(SpringLabOnWindows LANGUAGES CXX)

cmake_path(SET PROJECT_SOURCE_DIR NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../../..")
set(SPRINGLAB_WERROR ON)
include("${PROJECT_SOURCE_DIR}/cmake/CompilerSettings.cmake")
include("${PROJECT_SOURCE_DIR}/cmake/Subfolders.cmake")

# Boost's headers lie among those of the host's C library, which the cross-compiler must not see.
find_path(BOOST_HEADERS boost/version.hpp PATHS /usr/include REQUIRED)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include")
file(CREATE_LINK "${BOOST_HEADERS}/boost" "${PROJECT_BINARY_DIR}/include/boost" SYMBOLIC)
add_library(Boost::headers INTERFACE IMPORTED)
target_include_directories(Boost::headers INTERFACE "${PROJECT_BINARY_DIR}/include")
list(APPEND CMAKE_PREFIX_PATH /usr) # for Eigen

add_subdirectory("${PROJECT_SOURCE_DIR}/physics" physics)

add_executable(reference-case ReferenceCase.cpp)
target_link_libraries(reference-case PRIVATE springlab_physics)
target_link_options(reference-case PRIVATE -static)
