springlab_add_test(test-solution
    SOURCES PhasesTest.cpp SolutionTest.cpp SolvingTest.cpp
    LIBRARIES springlab_window_rig
)
