add_library(springlab_suite_runner STATIC Suite.cpp)
target_include_directories(springlab_suite_runner PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(springlab_suite_runner PUBLIC Qt6::Test)

add_library(springlab_suite STATIC SuiteMain.cpp)
target_link_libraries(springlab_suite PUBLIC springlab_suite_runner)
