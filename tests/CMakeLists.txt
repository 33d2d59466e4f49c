find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# springlab_add_test(NAME SOURCES ... LIBRARIES ...): one Qt Test program, which runs with no display.
# Its code finds the project's files through SPRINGLAB_SOURCE_DIR.
function(springlab_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE Qt6::Test ${arg_LIBRARIES})
    target_compile_definitions(${name} PRIVATE SPRINGLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
endfunction()

if(SPRINGLAB_WINDOW)
    springlab_add_subfolders()
else()
    springlab_add_subfolders(SKIP benchmarks models window window-files)
endif()
