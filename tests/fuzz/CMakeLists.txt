springlab_add_test(test-findings SOURCES FindingsTest.cpp LIBRARIES springlab_io springlab_suite)

option(SPRINGLAB_FUZZ "Build the libFuzzer targets (Clang; see scripts/fuzz.sh)" OFF)
if(NOT SPRINGLAB_FUZZ)
    return()
endif()

# Coverage of the physics would only slow the search for inputs that upset a reader.
target_compile_options(springlab_io PRIVATE -fsanitize=fuzzer-no-link)

foreach(target IN ITEMS fuzz-lesson fuzz-measurements fuzz-scenario)
    add_executable(${target} FuzzReader.cpp)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(${target} PRIVATE springlab_io)
endforeach()
target_compile_definitions(fuzz-lesson PRIVATE SPRINGLAB_FUZZ_LESSON)
target_compile_definitions(fuzz-scenario PRIVATE SPRINGLAB_FUZZ_SCENARIO)
