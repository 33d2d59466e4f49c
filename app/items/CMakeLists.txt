springlab_qml_module(springlab_items SpringLab.Items DEPENDENCIES QtQuick SpringLab.Models)
target_link_libraries(springlab_items PUBLIC springlab_models Qt6::Quick Qt6::Svg Qt6::Widgets)
target_precompile_headers(springlab_items PRIVATE <QtCore> <QPainter> <QQuickPaintedItem> <algorithm> <cmath> <deque> <span>)
