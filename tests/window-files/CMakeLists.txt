springlab_add_test(test-window-files
    SOURCES DocumentsTest.cpp ExportTest.cpp FittingTest.cpp SafeSavingTest.cpp
    LIBRARIES springlab_window_rig
)
target_compile_definitions(test-window-files PRIVATE SPRINGLAB_CLI="$<TARGET_FILE:springlab-cli>")
add_dependencies(test-window-files springlab-cli)
