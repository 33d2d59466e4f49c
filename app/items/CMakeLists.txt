springlab_qml_module(springlab_items SpringLab.Items DEPENDENCIES QtQuick SpringLab.Models)
target_link_libraries(springlab_items PUBLIC springlab_models Qt6::Quick Qt6::Svg Qt6::Widgets)
target_precompile_headers(springlab_items PRIVATE <QtCore> <QPainter> <QQuickPaintedItem> <algorithm> <cmath> <deque> <span>)
if(TARGET Qt6::DBus AND NOT WIN32) # Qt Gui brings it on Linux
    target_link_libraries(springlab_items PRIVATE Qt6::DBus)
endif()
# windows.h defines words such as "near" and "small", which the files beside it use.
set_source_files_properties(Wakefulness.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
