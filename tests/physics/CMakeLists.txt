springlab_add_test(test-physics
    SOURCES
        ApparatusPropertyTest.cpp
        ApparatusTest.cpp
        AxesTest.cpp
        ClosedFormTest.cpp
        EventsTest.cpp
        ForcesTest.cpp
        ForecastTest.cpp
        HaltTest.cpp
        PropertyTest.cpp
        RunTest.cpp
        SolversTest.cpp
    LIBRARIES springlab_io springlab_suite
)
