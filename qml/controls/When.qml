import QtQuick
import SpringLab

// Builds its item only while `active`. Qt 6.4's Loader cannot build a bound component.
Each {
    property bool active: false

    model: active ? 1 : 0
}
