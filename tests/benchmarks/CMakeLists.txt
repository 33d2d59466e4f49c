# Built on request by scripts/bench.sh, and never run as a test: its figures depend on the machine.
add_executable(springlab-bench EXCLUDE_FROM_ALL FrameBench.cpp)
target_link_libraries(springlab-bench PRIVATE springlab_shell)
target_compile_definitions(springlab-bench PRIVATE SPRINGLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
