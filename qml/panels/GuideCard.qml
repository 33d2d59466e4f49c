import QtQuick
import QtQuick.Layouts
import SpringLab

// A panel that leads through steps: a heading, a body that scrolls, and Back and Next.
Card {
    id: card

    default property alias content: scroller.content
    property string heading
    // Markup, in place of the heading.
    property string caption
    property bool closable: true
    property int step: 0
    property int stepCount: 1
    property string forwardText: qsTr("Next")
    property string forwardGlyph
    property bool canGoForward: true
    property bool canGoBack: step > 0
    property alias footer: footer.data
    // Buttons beside Close.
    property alias tools: tools.data
    readonly property alias scroller: scroller
    readonly property alias columnWidth: scroller.columnWidth

    signal back
    signal forward
    signal closed
    signal picked(int step)

    // With no item, it goes back to the top.
    function reveal(item: Item): void {
        (item?.parent as Column)?.forceLayout();
        item ? scroller.reveal(item) : scroller.contentY = 0;
    }

    onStepChanged: scroller.contentY = 0

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        RowLayout {
            Layout.leftMargin: Theme.padding
            Layout.rightMargin: Theme.px(2)
            spacing: 0

            MathText {
                Layout.fillWidth: true
                visible: card.caption !== ""
                markup: card.caption
                color: Theme.muted
                font.weight: Font.Medium
            }
            PlainText {
                Layout.fillWidth: true
                Layout.minimumHeight: Theme.px(30)
                visible: card.caption === ""
                text: card.heading
                wrapMode: Text.Wrap
                maximumLineCount: 2
                elide: Text.ElideRight
                color: Theme.muted
                font.weight: Font.Medium
            }
            PlainText {
                text: (card.step + 1) + " / " + card.stepCount
                color: Theme.muted
                leftPadding: Theme.px(6)
                rightPadding: Theme.px(card.closable || tools.width > 0 ? 4 : 10)
            }
            Row {
                id: tools
            }
            LabButton {
                objectName: card.objectName + "Close"
                visible: card.closable
                glyph: "close"
                hint: qsTr("Close")
                onClicked: card.closed()
            }
        }
        StepDots {
            Layout.preferredWidth: card.width - 2 * Theme.padding
            Layout.leftMargin: Theme.padding
            Layout.bottomMargin: Theme.px(Theme.low ? 4 : 10)
            count: card.stepCount
            current: card.step

            TapHandler {
                margin: Theme.px(16)
                onTapped: point => card.picked(Math.floor(card.stepCount * point.position.x / (card.width - 2 * Theme.padding)))
            }
        }
        Scroller {
            id: scroller

            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: Theme.gap
        }
        Item {
            id: footerRoom

            Layout.leftMargin: Theme.padding
            Layout.preferredHeight: Theme.low ? 0 : footer.height

            // In a low window it scrolls with the rest.
            Column {
                id: footer

                parent: Theme.low ? scroller.tail : footerRoom
                spacing: Theme.px(4)
            }
        }
        RowLayout {
            Layout.margins: Theme.low ? Theme.gap : Theme.padding
            Layout.topMargin: Theme.px(Theme.low ? 4 : 8)
            spacing: Theme.gap

            LabButton {
                objectName: card.objectName + "Back"
                glyph: "left"
                text: card.width < Theme.px(316) ? "" : qsTr("Back")
                Accessible.name: qsTr("Back")
                filled: true
                enabled: card.canGoBack
                onClicked: card.back()
            }
            LabButton {
                objectName: card.objectName + "Next"
                Layout.fillWidth: true
                glyph: card.forwardGlyph
                text: card.forwardText
                primary: true
                enabled: card.canGoForward
                onClicked: card.forward()
            }
        }
    }
}
