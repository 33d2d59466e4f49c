add_library(springlab_shell STATIC shell/Graphics.cpp shell/LabWindow.cpp shell/Launch.cpp shell/LaunchOptions.cpp)
springlab_embed(springlab_shell icons "${PROJECT_SOURCE_DIR}/packaging/springlab.svg")
target_compile_definitions(springlab_shell PRIVATE SPRINGLAB_VERSION="${PROJECT_VERSION}")
# Qt Charts is loaded by QML; linking it lets packaging tools see that.
target_link_libraries(springlab_shell PUBLIC
    springlab_console springlab_qml springlab_qmlplugin springlab_itemsplugin springlab_modelsplugin Qt6::Charts)

add_executable(springlab WIN32 main.cpp shell/ParentConsole.cpp)
if(WIN32)
    target_sources(springlab PRIVATE "${PROJECT_SOURCE_DIR}/packaging/windows/springlab.rc")
endif()
target_link_libraries(springlab PRIVATE springlab_shell)
