pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import SpringLab
import SpringLab.Models

// A field for a teacher's own words. It grows with them, and hands over each change as it is made.
T.TextArea {
    id: box

    property string shown
    // Enter ends the typing instead of the line.
    property bool oneLine: false
    // It has keys for symbols while it is typed in, and shows what they make.
    property bool maths: false
    property bool following: false

    signal written(string typed)

    function follow(): void {
        if (text === shown)
            return;
        const place = cursorPosition;
        following = true;
        text = shown;
        following = false;
        cursorPosition = Math.min(place, length);
    }

    // What is selected goes inside.
    function enclose(opening: string, closing: string): void {
        const start = selectionStart;
        const inner = closing === "" ? "" : selectedText;
        remove(start, selectionEnd);
        insert(start, opening + inner + closing);
        cursorPosition = Math.min(length, start + opening.length + (inner === "" ? 0 : inner.length + 1));
    }

    // Within brackets, Tab goes on to the denominator, and then out of them.
    function tab(): void {
        const next = maths ? text.slice(cursorPosition).search(/[₍⁽‹₎⁾¦›]/) : -1;
        if (next >= 0 && "₎⁾¦›".includes(text[cursorPosition + next]))
            cursorPosition += next + 1;
        else
            passFocus(true);
    }

    function passFocus(forward: bool): void {
        nextItemInFocusChain(forward).forceActiveFocus(forward ? Qt.TabFocusReason : Qt.BacktabFocusReason);
    }

    implicitHeight: Math.max(Theme.touch, Math.max(contentHeight, prompt.visible ? prompt.height : 0) + topPadding + bottomPadding)
    padding: Theme.px(9)
    topPadding: Theme.px(10)
    bottomPadding: padding + extras.height
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap
    selectByMouse: true
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.surface
    font.pixelSize: Theme.bodyType
    Accessible.name: placeholderText
    Component.onCompleted: follow()
    onShownChanged: follow()
    onTextChanged: {
        if (following || text === shown)
            return;
        written(text);
        // What was past a limit goes, once the edit in hand is over.
        Qt.callLater(follow); // qmllint disable type
    }
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
    Keys.onEscapePressed: focus = false
    Keys.onTabPressed: tab()
    Keys.onBacktabPressed: passFocus(false)
    Keys.onPressed: event => {
        const enter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        // At either end, an arrow would pass on to the window and move the playhead.
        const offEnd = selectedText === "" && (event.key === Qt.Key_Left && cursorPosition === 0 || event.key === Qt.Key_Right && cursorPosition === length);
        event.accepted = offEnd || enter && oneLine;
        if (enter && oneLine)
            focus = false;
    }

    background: Face {
        color: Theme.well
        focused: box.activeFocus
    }

    // Within the box, since a press outside it ends the typing.
    Column {
        id: extras

        x: box.leftPadding
        y: box.height - height - Theme.px(4)
        width: box.width - 2 * x

        LessonWords {
            objectName: box.objectName + "Preview"
            width: extras.width
            markup: box.maths ? Typesetter.preview(box.text) : ""
            color: Theme.accent
        }
        When {
            active: box.maths && box.activeFocus

            SymbolBar {
                width: extras.width
                onPicked: (opening, closing) => box.enclose(opening, closing)
            }
        }
    }
    PlainText {
        id: prompt

        x: box.leftPadding
        y: box.topPadding
        width: box.width - 2 * x
        visible: box.length === 0 && box.preeditText === ""
        text: box.placeholderText
        wrapMode: Text.Wrap
        color: Theme.muted
        Accessible.ignored: true
    }
}
