# What `cpack` makes: on Windows a ZIP and an installer, and elsewhere a .deb.
set(CPACK_PACKAGE_NAME springlab)
set(CPACK_PACKAGE_VENDOR SpringLab)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "two balls and a spring, for the classroom")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/dist")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    set(CPACK_GENERATOR ZIP NSIS)
    set(CPACK_PACKAGE_FILE_NAME "springlab-${PROJECT_VERSION}-windows")
    set(CPACK_SPRINGLAB_SOURCE_DIR "${PROJECT_SOURCE_DIR}")
    set(CPACK_MODULE_PATH "${PROJECT_SOURCE_DIR}/packaging/windows") # CPack's own installer needs an administrator
    set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_SOURCE_DIR}/packaging/windows/EachPackage.cmake")
else()
    set(CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION education)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_PACKAGE_CONTACT SpringLab)
    set(CPACK_PACKAGE_DESCRIPTION "A ball swings and bounces on a spring, with an arrow for each force and live
charts of force and energy, in English or Simplified Chinese. springlab-cli
simulates and fits measurements without a window.")
endif()
include(CPack)
