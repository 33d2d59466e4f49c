import QtQuick
import QtQuick.Templates as T
import SpringLab

// Shows `shown` until someone types, and hands over what was typed on Enter or on leaving.
T.TextField {
    id: field

    property string shown
    property string unit
    property bool edited: false

    signal entered(string typed)
    // Space, in a field that was only touched by accident.
    signal passedOver

    function commit(): void {
        if (edited) {
            edited = false;
            entered(text);
        }
        text = shown;
    }

    function selectUntouched(): void {
        if (!edited && selectedText === "")
            selectAll();
    }

    implicitWidth: Math.min(Math.max(Theme.px(100), contentWidth + rightPadding + Theme.px(10)), Theme.px(128))
    implicitHeight: Theme.touch
    leftPadding: Theme.px(4)
    rightPadding: unitLabel.width + Theme.px(11)
    horizontalAlignment: Text.AlignRight
    verticalAlignment: Text.AlignVCenter
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.surface
    font.pixelSize: Theme.px(16)
    font.weight: Font.Medium
    maximumLength: 40
    inputMethodHints: Qt.ImhFormattedNumbersOnly
    Component.onCompleted: text = shown
    onShownChanged: {
        if (edited)
            return;
        text = shown;
        if (activeFocus)
            selectAll();
    }
    onTextEdited: edited = true
    onActiveFocusChanged: activeFocus ? selectAll() : commit()
    // A tap selects the number, so that typing replaces it.
    // Later, because a finger places the cursor only after `released`.
    onReleased: Qt.callLater(selectUntouched) // qmllint disable type
    // Space and the other shortcuts work again at once.
    onAccepted: focus = false
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
    Keys.onSpacePressed: event => {
        event.accepted = !edited;
        if (!edited) {
            focus = false;
            passedOver();
        }
    }
    Keys.onEscapePressed: {
        edited = false;
        focus = false;
    }

    background: Item {
        Face {
            anchors.fill: parent
            anchors.topMargin: Theme.px(4)
            anchors.bottomMargin: Theme.px(4)
            color: Theme.well
            focused: field.activeFocus
        }
    }

    PlainText {
        id: unitLabel

        anchors.right: parent.right
        anchors.rightMargin: Theme.px(7)
        height: parent.height
        text: field.unit
        color: Theme.muted
        font.pixelSize: Theme.smallType
    }
}
