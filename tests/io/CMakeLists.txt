springlab_add_test(test-io
    SOURCES FilesTest.cpp PlacesTest.cpp RescueFolderTest.cpp RunCsvTest.cpp ScenarioFileTest.cpp
            TranslationsTest.cpp TypedNumberTest.cpp
    LIBRARIES springlab_io springlab_suite
)

# Listed by the build, because a test under Wine cannot run the build machine's lupdate.
set(strings "${CMAKE_CURRENT_BINARY_DIR}/strings.ts")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/app/*.cpp" "${PROJECT_SOURCE_DIR}/app/*.h" "${PROJECT_SOURCE_DIR}/qml/*.qml")
add_custom_command(
    OUTPUT "${strings}"
    COMMAND Qt6::lupdate -silent -no-obsolete -I . -extensions cpp,h,qml,js app qml -ts "${strings}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${strings}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    DEPENDS ${sources}
    VERBATIM
)
add_custom_target(source-strings ALL DEPENDS "${strings}")
target_compile_definitions(test-io PRIVATE SPRINGLAB_STRINGS="${strings}")
