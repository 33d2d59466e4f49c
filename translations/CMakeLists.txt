add_library(springlab_translations STATIC)

set(compiled "")
foreach(language IN ITEMS zh_CN)
    file(GLOB catalogues CONFIGURE_DEPENDS "*_${language}.ts")
    set(merged "${CMAKE_CURRENT_BINARY_DIR}/springlab_${language}.qm")
    add_custom_command(
        OUTPUT "${merged}"
        COMMAND Qt6::lrelease -silent -nounfinished ${catalogues} -qm "${merged}"
        DEPENDS ${catalogues}
        VERBATIM
    )
    list(APPEND compiled "${merged}")

    # Qt's own words, as in its file dialog, travel inside the programs too.
    cmake_path(APPEND QT6_INSTALL_PREFIX "${QT6_INSTALL_TRANSLATIONS}" "qtbase_${language}.qm" OUTPUT_VARIABLE qtOwn)
    if(EXISTS "${qtOwn}")
        list(APPEND compiled "${qtOwn}")
    endif()
endforeach()
springlab_embed(springlab_translations translations ${compiled})
