# Embeds files in a target as :/NAME/<file name>. A linker drops what nothing refers to from a static library,
# so the code that reads them calls Q_INIT_RESOURCE(NAME).
function(springlab_embed target name)
    set(entries "")
    foreach(path IN LISTS ARGN)
        cmake_path(GET path FILENAME alias)
        string(APPEND entries "<file alias=\"${alias}\">${path}</file>\n")
    endforeach()
    set(qrc "${CMAKE_CURRENT_BINARY_DIR}/${name}.qrc")
    file(CONFIGURE OUTPUT "${qrc}" CONTENT "<RCC><qresource prefix=\"/${name}\">\n${entries}</qresource></RCC>\n")
    qt_add_resources(sources "${qrc}")
    target_sources(${target} PRIVATE ${sources})
endfunction()
