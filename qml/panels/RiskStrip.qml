import QtQuick
import QtQuick.Layouts
import SpringLab

// Stays for as long as some work is neither saved nor kept.
Card {
    id: strip

    signal saveWanted

    objectName: "riskStrip"
    height: Theme.touch + Theme.px(8)
    border.color: Theme.wrong
    border.width: Theme.px(2)
    Accessible.role: Accessible.AlertMessage
    Accessible.name: message.text

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.padding
        anchors.rightMargin: Theme.px(4)
        spacing: Theme.gap

        Glyph {
            name: "warning"
            color: Theme.wrong
        }
        PlainText {
            id: message

            Layout.fillWidth: true
            text: qsTr("Your work is not being kept: the settings folder may be full or read-only. Save it before you quit.")
            wrapMode: Text.Wrap
            maximumLineCount: 2
        }
        LabButton {
            objectName: "saveUnkept"
            text: qsTr("Save…")
            primary: true
            onClicked: strip.saveWanted()
        }
    }
}
