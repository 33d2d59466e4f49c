springlab_add_test(test-solution
    SOURCES SolutionTest.cpp
    LIBRARIES springlab_suite springlab_models)
