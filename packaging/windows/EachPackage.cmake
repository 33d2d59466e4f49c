# CPack reads this once for each package. Only the ZIP is portable.
if(CPACK_GENERATOR STREQUAL "ZIP")
    set(CPACK_INSTALLED_DIRECTORIES "${CPACK_SPRINGLAB_SOURCE_DIR}/packaging/settings" settings)
else()
    string(APPEND CPACK_PACKAGE_FILE_NAME "-setup")
    cmake_path(NATIVE_PATH CPACK_SPRINGLAB_SOURCE_DIR CPACK_SPRINGLAB_SOURCE_DIR)
endif()
