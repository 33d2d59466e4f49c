add_library(springlab_shell STATIC
    shell/Graphics.cpp
    shell/LabWindow.cpp
    shell/Launch.cpp
    shell/LaunchOptions.cpp
    shell/ParentConsole.cpp
)
springlab_embed(springlab_shell icons "${PROJECT_SOURCE_DIR}/packaging/springlab.svg")
target_compile_definitions(springlab_shell PRIVATE SPRINGLAB_VERSION="${PROJECT_VERSION}")
# Qt Charts is loaded by QML; linking it lets packaging tools see that.
target_link_libraries(springlab_shell PUBLIC
    springlab_console springlab_qml springlab_qmlplugin springlab_itemsplugin springlab_modelsplugin Qt6::Charts)

add_executable(springlab WIN32 main.cpp)
target_link_libraries(springlab PRIVATE springlab_shell)
springlab_describe_program(springlab "SpringLab" "弹簧摆实验室")

if(WIN32)
    target_link_libraries(springlab_shell PRIVATE d3d11)

    # Without these, Segoe UI and Microsoft YaHei serve.
    set(SPRINGLAB_FONT_FOLDER "/usr/share/fonts/truetype" CACHE PATH "Holds Roboto and WenQuanYi Micro Hei")
    if(DEFINED ENV{SPRINGLAB_FONT_FOLDER})
        file(TO_CMAKE_PATH "$ENV{SPRINGLAB_FONT_FOLDER}" folder)
        set_property(CACHE SPRINGLAB_FONT_FOLDER PROPERTY VALUE "${folder}")
    endif()
    file(GLOB_RECURSE fonts "${SPRINGLAB_FONT_FOLDER}/*.tt[fc]")
    list(FILTER fonts INCLUDE REGEX "/(wqy-microhei|Roboto-(Regular|Italic|(Medium|Bold)(Italic)?))\\.tt.$")
    if(DEFINED ENV{SPRINGLAB_FONT_FOLDER} AND NOT (fonts MATCHES "/wqy-microhei" AND fonts MATCHES "/Roboto-Regular"))
        message(FATAL_ERROR "${SPRINGLAB_FONT_FOLDER} lacks wqy-microhei.ttc or Roboto-Regular.ttf.")
    endif()
    file(COPY ${fonts} DESTINATION "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fonts")
endif()
