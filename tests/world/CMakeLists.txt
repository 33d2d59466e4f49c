springlab_add_test(test-world
    SOURCES ReferenceWorldsTest.cpp TextbookWorldsTest.cpp WorldFileTest.cpp WorldPropertyTest.cpp
    LIBRARIES springlab_io springlab_suite
)
