pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Items
import SpringLab.Models

Card {
    id: card

    required property Lab lab
    required property int place
    property bool filling: false
    readonly property list<string> forceCharts: ["force-x", "force-y", "force-size", "net-force"]
    readonly property int forceMode: forceCharts.indexOf(plot.chartId)
    readonly property int barsWidth: Math.max(Theme.px(98), 0.17 * width)
    readonly property PlotModel plot: plot

    signal fillToggled
    signal otherWanted

    PlotModel {
        id: plot

        objectName: "plot" + card.place
        place: card.place
        lab: card.lab
        mostSteps: Math.floor(frame.height / Theme.px(31))
    }
    RowLayout {
        id: header

        x: Theme.px(2)
        width: parent.width - 2 * x
        height: Theme.px(44)
        spacing: 0

        MenuButton {
            objectName: "chartMenu" + card.place
            text: plot.title
            enabled: !card.lab.measurement.fitted
            ink: Theme.text
            trailingGlyph: enabled ? "down" : ""
            hint: qsTr("Choose a chart")
            horizontalPadding: Theme.px(card.width < Theme.px(390) ? 7 : 9)
            font.pixelSize: Theme.px(16)
            menu: ChartPicker {
                view: card.lab.view
                plot: card.plot
            }
        }
        Item {
            Layout.fillWidth: true
        }
        Segments {
            objectName: "forceMode" + card.place + "-"
            visible: card.forceMode >= 0
            span: Theme.px(card.width < Theme.px(420) ? 160 : 184)
            labels: ["$x$", "$y$", qsTr("size"), qsTr("net")]
            current: card.forceMode
            onPicked: index => card.lab.view.showChart(card.place, card.forceCharts[index])
        }
        LabButton {
            objectName: "otherChart" + card.place
            visible: Theme.low && !card.filling
            glyph: card.place === 0 ? "right" : "left"
            hint: qsTr("The other chart")
            onClicked: card.otherWanted()
        }
        CoverButton {
            objectName: "coverCurves" + card.place
            covered: card.lab.view.curvesCovered
            onClicked: card.lab.view.curvesCovered = !covered
        }
        FillButton {
            objectName: "fillChart" + card.place
            visible: !Theme.low || card.filling || card.forceMode < 0
            filling: card.filling
            onClicked: card.fillToggled()
        }
    }
    Legend {
        id: legend

        x: Theme.padding
        y: header.height
        width: Math.min(parent.width - 2 * x + Theme.px(4), Theme.px(640))
        plot: card.plot
        covered: card.lab.view.curvesCovered
        letter: (plot.chartId === "distance" && card.lab.experiment.comparing ? "A" : "") + card.lab.experiment.letter
    }
    Item {
        anchors.fill: parent
        anchors.topMargin: legend.y + legend.height
        anchors.margins: Theme.px(4)

        ChartFrame {
            id: frame

            width: parent.width - (bars.active ? card.barsWidth : 0)
            height: parent.height
            plot: card.plot
        }
        CurveItem {
            objectName: "curves" + card.place
            x: frame.area.x - overhang
            y: frame.area.y - overhang
            width: frame.area.width + 2 * overhang
            height: frame.area.height + 2 * overhang
            overhang: Theme.px(8)
            model: plot
            ink: Theme.ink
            Accessible.role: Accessible.Chart
            Accessible.name: plot.title

            MouseArea {
                anchors.fill: parent
                anchors.margins: Theme.px(8)
                enabled: plot.againstTime
                onPressed: plot.seek(mouseX / width)
                onPositionChanged: plot.seek(mouseX / width)
            }
            ChartStatus {
                anchors.centerIn: parent
                room: parent.width
                plot: card.plot
                view: card.lab.view
            }
        }
        When {
            id: bars

            active: plot.chartId === "energy"

            EnergyBars {
                x: frame.width
                y: frame.area.y
                width: card.barsWidth
                height: frame.area.height
                plot: card.plot
                covered: card.lab.view.curvesCovered
            }
        }
    }
}
