springlab_qml_module(springlab_models SpringLab.Models DEPENDENCIES QtQuick)
target_link_libraries(springlab_models PUBLIC springlab_io Qt6::Gui Qt6::Qml)
target_precompile_headers(springlab_models PRIVATE <QtCore> <QtQml/qqml.h> <algorithm> <cmath> <deque> <span>)
