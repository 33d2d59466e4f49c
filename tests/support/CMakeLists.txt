add_library(springlab_suite STATIC Suite.cpp)
target_include_directories(springlab_suite PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(springlab_suite PUBLIC Qt6::Test)
