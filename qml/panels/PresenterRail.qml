pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import SpringLab

// In Present, what the top bar and the panel hold, low on the board where a hand can reach.
Card {
    id: rail

    signal pageWanted(int page)
    signal experimentsWanted
    signal lessonsWanted
    signal filesWanted
    signal buildWanted

    component Entry: T.Button {
        id: entry

        property string glyph

        width: rail.width - Theme.px(8)
        height: Math.min(Theme.px(62), (rail.height - Theme.px(8)) / 6)
        focusPolicy: Qt.TabFocus
        hoverEnabled: Theme.hovers
        Accessible.name: text
        Keys.onReturnPressed: clicked()

        background: Face {
            focused: entry.visualFocus
            color: entry.hovered || entry.down ? Theme.hover : "transparent"
        }

        Column {
            anchors.centerIn: parent

            Glyph {
                anchors.horizontalCenter: parent.horizontalCenter
                name: entry.glyph
                color: Theme.accent
            }
            PlainText {
                text: entry.text
                font.pixelSize: Theme.smallType
                Accessible.ignored: true
            }
        }
    }

    implicitWidth: Math.max(Theme.px(60), widest.width + Theme.px(14))

    TextMetrics {
        id: widest

        text: qsTr("Experiments")
        font.family: Theme.font.family
        font.pixelSize: Theme.smallType
    }
    Column {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.px(4)
        anchors.horizontalCenter: parent.horizontalCenter

        Entry { objectName: "railFiles"; glyph: "folder"; text: qsTr("File"); onClicked: rail.filesWanted() }
        Entry { objectName: "railLessons"; glyph: "book"; text: qsTr("Lessons"); onClicked: rail.lessonsWanted() }
        Entry { objectName: "railExperiments"; glyph: "logo"; text: widest.text; onClicked: rail.experimentsWanted() }
        Entry { objectName: "railBuild"; glyph: "build"; text: qsTr("Build"); onClicked: rail.buildWanted() }
        Entry { objectName: "railShow"; glyph: "eye"; text: qsTr("Show"); onClicked: rail.pageWanted(1) }
        Entry { objectName: "railSetup"; glyph: "sliders"; text: qsTr("Set-up"); onClicked: rail.pageWanted(0) }
    }
}
