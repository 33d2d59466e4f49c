import QtQuick

// The most frames that this machine's timer and back end can give.
Window {
    property real time: 0

    Rectangle {
        x: 100 + 50 * Math.sin(time)
        width: 20
        height: 20
        color: "black"
    }
}
