springlab_add_test(test-models
    SOURCES AnalysisModelTest.cpp AxisTest.cpp BuilderTest.cpp ExperimentTest.cpp LessonModelTest.cpp ParameterModelTest.cpp
            PlaybackTest.cpp PlotModelTest.cpp PreferencesTest.cpp TaskTest.cpp TextTest.cpp TheoryModelTest.cpp
            LongWorkTest.cpp SchoolAnalysisTest.cpp TravelTest.cpp TruthTest.cpp UndoTest.cpp UnsavedWorkTest.cpp
            AgreementTest.cpp KeepingTest.cpp
    LIBRARIES springlab_window_rig
)
# Qt's headers take longer to compile than the tests do.
set_target_properties(test-models PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
springlab_test_elsewhere(test-models)
