include(GNUInstallDirs)

set(programs springlab-cli)
if(SPRINGLAB_WINDOW)
    list(APPEND programs springlab)
endif()
# An installed program still finds a Qt that lives in a folder of its own.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${programs})

set(documents "${CMAKE_INSTALL_DATAROOTDIR}/doc/springlab")
install(FILES packaging/NOTICE.txt packaging/BSL-1.0.txt DESTINATION "${documents}")
install(DIRECTORY docs/ DESTINATION "${documents}")

if(SPRINGLAB_WINDOW AND WIN32)
    # Windows has no shared Qt, so its libraries, plugins and QML modules go beside the program. windeployqt is
    # called directly because Qt's CMake wrapper looks for imports in the executable's own QML, and it has none.
    find_program(WINDEPLOYQT windeployqt HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
    install(CODE "
        execute_process(
            COMMAND [[${WINDEPLOYQT}]] --no-translations --qmldir [[${PROJECT_SOURCE_DIR}/qml]]
                \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/springlab.exe\"
            COMMAND_ERROR_IS_FATAL ANY
        )
    ")
elseif(SPRINGLAB_WINDOW AND NOT APPLE)
    install(FILES packaging/linux/springlab.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
    install(FILES packaging/linux/local.springlab.springlab.metainfo.xml
        DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/metainfo")
    install(FILES packaging/springlab.svg DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps")
endif()
