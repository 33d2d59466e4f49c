springlab_add_test(test-trial-readings SOURCES ReadingsTest.cpp LIBRARIES springlab_io springlab_suite)

if(SPRINGLAB_WINDOW)
    springlab_add_test(test-trials SOURCES LabsTest.cpp TrialsModelTest.cpp TrialsWindowTest.cpp LIBRARIES springlab_window_rig)
    set_target_properties(test-trials PROPERTIES UNITY_BUILD ON)
endif()
