springlab_add_test(test-measurements
    SOURCES
        ColumnChoiceTest.cpp
        DragLawTest.cpp
        DrivenRecordTest.cpp
        ExportsTest.cpp
        FitCommandTest.cpp
        FitReportTest.cpp
        MeasurementTableTest.cpp
        MotionFitTest.cpp
        RealMotionTest.cpp
        SheetFormsTest.cpp
        WorkbookTest.cpp
    LIBRARIES springlab_io springlab_suite
)
target_compile_definitions(test-measurements PRIVATE SPRINGLAB_CLI="$<TARGET_FILE:springlab-cli>")
add_dependencies(test-measurements springlab-cli)

# Prints the figures in docs/measurements.md. It takes minutes, so it is no test.
add_executable(fit-figures EXCLUDE_FROM_ALL FitFigures.cpp)
target_link_libraries(fit-figures PRIVATE springlab_io)
