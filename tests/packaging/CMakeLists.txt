foreach(style objdump dumpbin)
    add_test(NAME test-dlls-${style}
        COMMAND "${CMAKE_COMMAND}" -Dstyle=${style} "-Dwork=${CMAKE_CURRENT_BINARY_DIR}/${style}"
                -P "${CMAKE_CURRENT_SOURCE_DIR}/CopyDllsTest.cmake")
endforeach()

if(WIN32 AND CMAKE_CROSSCOMPILING AND SPRINGLAB_WINDOW)
    set(dist "${CMAKE_CURRENT_BINARY_DIR}/dist")
    add_test(NAME make-packages
        COMMAND "${CMAKE_CPACK_COMMAND}" --config "${PROJECT_BINARY_DIR}/CPackConfig.cmake" -B "${dist}")
    add_test(NAME test-packages COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/under-wine.sh" "${dist}")
    set_tests_properties(make-packages PROPERTIES FIXTURES_SETUP packages)
    set_tests_properties(test-packages PROPERTIES FIXTURES_REQUIRED packages TIMEOUT 600)
endif()
