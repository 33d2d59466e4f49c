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
    # A cross-compiled Qt has none, and borrows those of the Qt that built it.
    find_file(SPRINGLAB_QT_WORDS_${language} "qtbase_${language}.qm" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
        PATHS "${QT6_INSTALL_TRANSLATIONS}" "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}"
              "${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR}")
    if(SPRINGLAB_QT_WORDS_${language})
        list(APPEND compiled "${SPRINGLAB_QT_WORDS_${language}}")
    else()
        message(WARNING "Qt's translations are not installed, so its file dialog will not speak ${language}.")
    endif()
endforeach()
springlab_embed(springlab_translations translations ${compiled})
