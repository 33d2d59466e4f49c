springlab_add_test(test-work
    SOURCES AccountantTest.cpp GraphsTest.cpp MarksTest.cpp WorkTablesTest.cpp
    LIBRARIES springlab_window_rig
)
