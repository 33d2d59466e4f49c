find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

set(headless QT_QPA_PLATFORM=offscreen)
if(WIN32)
    # The offscreen platform knows no fonts but those in this folder, and Qt Test would write to the debugger.
    file(GLOB fonts "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fonts/*")
    if(fonts)
        list(APPEND headless "QT_QPA_FONTDIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fonts")
    else()
        list(APPEND headless "QT_QPA_FONTDIR=C:/Windows/Fonts")
    endif()
    list(APPEND headless QT_FORCE_STDERR_LOGGING=1)
    if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
        set(CMAKE_CROSSCOMPILING_EMULATOR "${PROJECT_SOURCE_DIR}/scripts/run-under-wine.sh")
        set(passed_on WINE) # Wine drops the host's QT_ variables, and takes this off the front of others
    endif()
    list(TRANSFORM headless PREPEND "${passed_on}")
endif()

# springlab_add_test(NAME SOURCES ... LIBRARIES ...): one Qt Test program, which runs with no display.
# Its code finds the project's files through SPRINGLAB_SOURCE_DIR.
function(springlab_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE Qt6::Test ${arg_LIBRARIES})
    target_compile_definitions(${name} PRIVATE SPRINGLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${headless}" TIMEOUT 600)
endfunction()

# springlab_test_elsewhere(NAME): runs a test program again as on two other teachers' computers. One is German
# and has a scale factor of 2. The other is Chinese, and its home cannot be written to: permissions would not
# stop an administrator, so the home lies below a file.
function(springlab_test_elsewhere name)
    set(home "${CMAKE_CURRENT_LIST_FILE}/home")
    set(german LC_ALL=de_DE.UTF-8 LANGUAGE=de_DE ${passed_on}QT_SCALE_FACTOR=2)
    set(chinese LC_ALL=zh_CN.UTF-8 LANGUAGE=zh_CN "HOME=${home}" "XDG_CONFIG_HOME=${home}"
                "XDG_CACHE_HOME=${home}" "XDG_DATA_HOME=${home}")
    foreach(place german chinese)
        if(passed_on) # with a locale that the host lacks, Wine cannot store a Chinese file name
            list(FILTER ${place} EXCLUDE REGEX "^LC_ALL=")
        endif()
        add_test(NAME ${name}-${place} COMMAND ${name})
        set_tests_properties(${name}-${place} PROPERTIES
            ENVIRONMENT "${headless};${${place}}" TIMEOUT 600)
    endforeach()
endfunction()

if(SPRINGLAB_WINDOW)
    springlab_add_subfolders()
else()
    springlab_add_subfolders(SKIP benchmarks lessons models solution trials window window-files work)
endif()
