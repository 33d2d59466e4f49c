# Gives a program for Windows its icon, its manifest, and the version and description that its properties show.
function(springlab_describe_program target description description_zh_CN)
    if(NOT WIN32)
        return()
    endif()
    set(from "${PROJECT_SOURCE_DIR}/packaging/windows")
    set(to "${CMAKE_CURRENT_BINARY_DIR}")
    configure_file("${from}/program.rc.in" "${to}/${target}.rc" @ONLY)
    configure_file("${from}/program.manifest" "${to}" COPYONLY)
    configure_file("${from}/springlab.ico" "${to}" COPYONLY)
    target_sources(${target} PRIVATE "${to}/${target}.rc")
    set_source_files_properties("${to}/${target}.rc" PROPERTIES
        OBJECT_DEPENDS "${to}/program.manifest;${to}/springlab.ico")
    if(MSVC)
        target_link_options(${target} PRIVATE /MANIFEST:NO) # the linker's own would be a second one
    endif()
endfunction()
