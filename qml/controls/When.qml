import QtQuick

// Builds its item only while `active`. Qt 6.4's Loader cannot build a bound component.
Repeater {
    property bool active: false

    model: active ? 1 : 0
}
