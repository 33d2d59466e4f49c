springlab_add_test(test-lesson-files SOURCES LessonFileTest.cpp LIBRARIES springlab_io springlab_suite)
if(SPRINGLAB_WINDOW)
    springlab_add_test(test-lesson-editor
        SOURCES LessonEditorTest.cpp LessonWindowTest.cpp WholeClassTest.cpp
        LIBRARIES springlab_window_rig
    )
endif()
