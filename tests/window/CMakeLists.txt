add_library(springlab_window_rig STATIC Inspection.cpp WindowMain.cpp WindowRig.cpp)
target_link_libraries(springlab_window_rig PUBLIC springlab_shell springlab_suite_runner)

if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
springlab_add_test(test-window
    SOURCES ChartsTest.cpp DemoTest.cpp HandsTest.cpp KeyboardTest.cpp KnownFaultsTest.cpp LayoutTest.cpp
            ApparatusPartsTest.cpp RoomTest.cpp StageLookTest.cpp WhiteboardTest.cpp ClassroomTest.cpp WorldsTest.cpp
    LIBRARIES springlab_window_rig Qt6::GuiPrivate # only that can give a touch a size, or watch the keyboard
)
springlab_test_elsewhere(test-window)

springlab_add_test(test-building SOURCES QuickBuildTest.cpp LIBRARIES springlab_window_rig)
springlab_add_test(test-monkey SOURCES Monkey.cpp MonkeyTest.cpp LIBRARIES springlab_window_rig)
springlab_add_test(test-buttons SOURCES EveryButtonTest.cpp LIBRARIES springlab_window_rig)

springlab_add_test(test-launch SOURCES LaunchTest.cpp LIBRARIES springlab_io springlab_suite Qt6::Gui)
target_compile_definitions(test-launch PRIVATE
    SPRINGLAB_PROGRAM="$<TARGET_FILE:springlab>" SPRINGLAB_VERSION="${PROJECT_VERSION}")
add_dependencies(test-launch springlab)

# Qt's headers take longer to compile than the tests do.
set_target_properties(springlab_window_rig test-window test-monkey PROPERTIES UNITY_BUILD ON)
