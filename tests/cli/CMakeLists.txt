springlab_add_test(test-cli SOURCES CommandLineTest.cpp LIBRARIES springlab_io springlab_suite)
target_compile_definitions(test-cli PRIVATE SPRINGLAB_CLI="$<TARGET_FILE:springlab-cli>")
add_dependencies(test-cli springlab-cli)
