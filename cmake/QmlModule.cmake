set(QT_QML_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/modules")
if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW) # subfolders belong to the module
endif()

# springlab_qml_module(TARGET URI ...): a static library that is also a QML module, made of the C++ in this
# folder and below. Further arguments go to qt_add_qml_module.
function(springlab_qml_module target uri)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    qt_add_library(${target} STATIC)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    qt_add_qml_module(${target}
        URI ${uri}
        VERSION 1.0
        RESOURCE_PREFIX /qt/qml
        IMPORT_PATH "${QT_QML_OUTPUT_DIRECTORY}"
        SOURCES ${sources}
        ${ARGN}
    )
    # The generated type registration includes each header by its bare name.
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        target_include_directories(${target} PRIVATE "${folder}")
    endforeach()
endfunction()
