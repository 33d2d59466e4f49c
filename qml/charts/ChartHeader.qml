pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// A chart's title, which opens the list of charts, and its buttons.
Item {
    id: header

    required property Lab lab
    required property PlotModel plot
    property bool filling: false
    // The other chart is out of sight.
    property bool alone: false
    readonly property int modeCount: plot.modes.length
    readonly property real titleFrame: Theme.px(38)
    readonly property real spare: width - Theme.touch * (alone ? 3 : 2) - whole.advanceWidth - titleFrame
    // Modes stand side by side if they can, then fold into a list, and last go into the title's menu.
    readonly property bool modesSpread: modeCount > 0 && spare >= modeCount * Theme.touch
    readonly property bool modesFolded: modeCount > 0 && !modesSpread && spare >= Theme.px(72)

    signal fillToggled
    signal otherWanted

    height: Theme.px(44)

    TextMetrics {
        id: whole

        font.pixelSize: Theme.px(16)
        font.weight: Font.Medium
        text: header.plot.heading
    }
    MenuButton {
        id: title

        objectName: "chartMenu" + header.plot.place
        anchors.verticalCenter: parent.verticalCenter
        width: Math.ceil(whole.advanceWidth + header.titleFrame + Math.min(header.spare, 0))
        enabled: !header.lab.measurement.fitted
        hint: qsTr("Choose a chart")
        Accessible.name: header.plot.title
        menu: ChartPicker {
            lab: header.lab
            plot: header.plot
            offersModes: header.modeCount > 0 && !header.modesSpread && !header.modesFolded
        }

        PlainText {
            x: Theme.px(8)
            width: title.width - header.titleFrame + Theme.px(2)
            height: title.height
            text: header.plot.heading
            wrapMode: header.spare < 0 ? Text.Wrap : Text.NoWrap
            font.pixelSize: header.spare < 0 ? Theme.smallType : whole.font.pixelSize
            font.weight: Font.Medium
            Accessible.ignored: true
        }
        Glyph {
            x: title.width - width - Theme.px(4)
            anchors.verticalCenter: parent.verticalCenter
            visible: title.enabled
            name: "down"
            color: Theme.muted
        }
    }
    Row {
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter

        Segments {
            objectName: "forceMode" + header.plot.place + "-"
            visible: header.modesSpread
            span: Math.max(labels.length, 1) * Theme.touch
            labels: Array.from(header.plot.modes)
            current: header.plot.mode
            onPicked: index => header.plot.mode = index
        }
        Choice {
            objectName: "modeList" + header.plot.place + "-"
            visible: header.modesFolded
            width: Theme.px(72)
            labels: Array.from(header.plot.modes).map(markup => Words.plain(markup))
            current: header.plot.mode
            onPicked: index => header.plot.mode = index
        }
        LabButton {
            objectName: "otherChart" + header.plot.place
            visible: header.alone
            glyph: header.plot.place === 0 ? "right" : "left"
            hint: qsTr("The other chart")
            onClicked: header.otherWanted()
        }
        CoverButton {
            objectName: "coverCurves" + header.plot.place
            covered: header.lab.view.curvesCovered
            onClicked: header.lab.view.curvesCovered = !covered
        }
        FillButton {
            objectName: "fillChart" + header.plot.place
            filling: header.filling
            onClicked: header.fillToggled()
        }
    }
}
