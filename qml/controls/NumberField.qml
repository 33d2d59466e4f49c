pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import SpringLab

// Shows `shown` until someone types, and hands over what was typed on Enter or on leaving. A tap also
// opens the keypad, whatever made it: many boards pass for a mouse.
T.TextField {
    id: field

    property string shown
    property string unit
    property bool edited: false
    // Whether the keypad has − and +.
    property bool steps: false
    // Whether it offers to find the value at which something just happens.
    property bool seeks: false
    // Whether the keypad opens under the field, to leave in sight what is beside it.
    property bool keypadBelow: false
    property bool tapped: false

    signal entered(string typed)
    signal stepped(int direction)
    signal sought
    // Space, in a field that was only touched by accident.
    signal passedOver
    // It has lost the keyboard, and handed over what was typed.
    signal finished

    function commit(): void {
        const typed = edited;
        edited = false;
        if (typed)
            entered(text);
        text = shown;
    }

    function retype(typed: string): void {
        edited = true;
        text = typed;
    }

    function append(figure: string): void {
        const before = edited ? text : "";
        if (figure !== "." || !before.includes("."))
            retype(before + (figure === "." && !/\d$/.test(before) ? "0." : figure));
    }

    // Before any digit, it begins a negative number.
    function changeSign(): void {
        const before = edited ? text : "";
        retype(/^[-−]/.test(before) ? before.slice(1) : "−" + before);
    }

    function step(direction: int): void {
        commit();
        stepped(direction);
    }

    function abandon(): void {
        edited = false;
        focus = false;
    }

    function selectUntouched(): void {
        tapped = activeFocus;
        if (!edited && selectedText === "")
            selectAll();
    }

    implicitWidth: Math.min(Math.max(Theme.px(parent?.width < Theme.px(200) ? 76 : 100), contentWidth + rightPadding + Theme.px(10)), Theme.px(128))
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
    // A field that takes the focus by itself also asks for the system's keyboard.
    activeFocusOnPress: false
    onPressed: forceActiveFocus(Qt.MouseFocusReason)
    Component.onCompleted: text = shown
    onShownChanged: {
        if (edited)
            return;
        text = shown;
        if (activeFocus)
            selectAll();
    }
    onTextEdited: edited = true
    onActiveFocusChanged: {
        tapped = activeFocus && focusReason === Qt.MouseFocusReason;
        activeFocus ? selectAll() : commit();
        if (!activeFocus)
            finished();
    }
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
    Keys.onEscapePressed: abandon()

    background: Item {
        Face {
            anchors.fill: parent
            anchors.topMargin: Theme.px(4)
            anchors.bottomMargin: Theme.px(4)
            color: Theme.well
            focused: field.activeFocus
        }
    }

    When {
        active: field.tapped

        Item {
            anchors.fill: parent

            Keypad {
                reading: field.text + " " + field.unit
                steps: field.steps
                below: field.keypadBelow
                onFigureTyped: figure => field.append(figure)
                onDeleted: field.retype(field.text.slice(0, -1))
                onNegated: field.changeSign()
                onStepped: direction => field.step(direction)
                seeks: field.seeks
                onSought: {
                    field.sought();
                    field.abandon();
                }
                onCancelled: field.abandon()
                onConfirmed: field.focus = false
            }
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
