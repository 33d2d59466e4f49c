include(GNUInstallDirs)

set(programs springlab-cli)
if(SPRINGLAB_WINDOW)
    list(APPEND programs springlab)
endif()

if(WIN32)
    install(TARGETS ${programs} DESTINATION .) # where a teacher who opens the folder sees them
    install(DIRECTORY docs/ DESTINATION docs)
    install(FILES packaging/NOTICE.txt packaging/windows/README.txt DESTINATION .)
    install(DIRECTORY packaging/licences/ DESTINATION licences)
    include(cmake/WindowsRuntime.cmake)
    return()
endif()

# An installed program still finds a Qt that lives in a folder of its own.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${programs})

set(data "${CMAKE_INSTALL_DATAROOTDIR}")
install(FILES packaging/NOTICE.txt packaging/licences/BSL-1.0.txt DESTINATION "${data}/doc/springlab")
install(FILES packaging/NOTICE.txt RENAME copyright DESTINATION "${data}/doc/springlab") # Debian's name
install(DIRECTORY docs/ DESTINATION "${data}/doc/springlab")

if(SPRINGLAB_WINDOW AND NOT APPLE)
    install(FILES packaging/linux/springlab.desktop DESTINATION "${data}/applications")
    install(FILES packaging/linux/springlab.xml DESTINATION "${data}/mime/packages")
    install(FILES packaging/linux/local.springlab.springlab.metainfo.xml DESTINATION "${data}/metainfo")
    install(FILES packaging/springlab.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
endif()
