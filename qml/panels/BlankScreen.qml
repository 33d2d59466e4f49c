import QtQuick
import QtQuick.Templates as T

// Takes the class's eyes off the board, until any key or tap.
T.Popup {
    id: blank

    property color colour: "black"

    parent: T.Overlay.overlay
    width: parent?.width ?? 0
    height: parent?.height ?? 0
    modal: true
    focus: true
    Component.onCompleted: open()
    onClosed: destroy()

    contentItem: Rectangle {
        objectName: "blankScreen"
        color: blank.colour
        focus: true
        Accessible.role: Accessible.Button
        Accessible.name: qsTr("Blank screen. Any key brings the picture back.")
        Keys.onPressed: event => {
            event.accepted = true;
            if (!event.isAutoRepeat && event.key !== Qt.Key_Shift)
                blank.close();
        }

        MouseArea {
            anchors.fill: parent
            cursorShape: Qt.BlankCursor
            onClicked: blank.close()
        }
    }
}
