cmake_minimum_required(VERSION 3.21)
project(SpringLab VERSION 0.1.0 LANGUAGES CXX)

option(SPRINGLAB_WINDOW "Build the desktop app as well as the command line" ON)
option(SPRINGLAB_TESTS "Build the tests" ON)
option(SPRINGLAB_WERROR "Treat compiler warnings as errors" OFF)

include(cmake/CompilerSettings.cmake)

find_package(Boost 1.74 REQUIRED CONFIG)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools)

add_subdirectory(physics)
add_subdirectory(translations)
add_subdirectory(app/io)
add_subdirectory(app/cli)
if(SPRINGLAB_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Widgets Qml Quick QuickControls2 Charts)
    add_subdirectory(app)
endif()
if(SPRINGLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
