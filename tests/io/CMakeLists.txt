springlab_add_test(test-io
    SOURCES FilesTest.cpp RunCsvTest.cpp ScenarioFileTest.cpp TranslationsTest.cpp TypedNumberTest.cpp
    LIBRARIES springlab_io springlab_suite
)
target_compile_definitions(test-io PRIVATE SPRINGLAB_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
