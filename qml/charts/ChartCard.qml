pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Items
import SpringLab.Models

Card {
    id: card

    required property Lab lab
    required property int place
    property bool filling: false
    // The other chart is out of sight.
    property bool alone: false
    readonly property bool barsNamed: width > Theme.px(700)
    readonly property int barsWidth: bars.active ? plot.keptCount * Theme.px(barsNamed ? 46 : width < Theme.px(340) ? 8 : width < Theme.px(450) ? 10 : 15) : 0
    readonly property PlotModel plot: plot

    signal fillToggled
    signal otherWanted

    PlotModel {
        id: plot

        objectName: "plot" + card.place
        place: card.place
        lab: card.lab
        mostSteps: Math.floor(frame.height / Theme.px(33))
    }
    ChartHeader {
        id: header

        x: Theme.px(2)
        width: parent.width - 2 * x
        lab: card.lab
        plot: card.plot
        filling: card.filling
        alone: card.alone
        onFillToggled: card.fillToggled()
        onOtherWanted: card.otherWanted()
    }
    Legend {
        id: legend

        x: Theme.px(10)
        y: header.height - Theme.px(2)
        width: Math.min(parent.width - x - Theme.px(4), Theme.px(170) * plot.keptCount + Theme.px(200))
        plot: card.plot
    }
    Item {
        anchors.fill: parent
        anchors.topMargin: legend.y + legend.height
        anchors.margins: Theme.px(4)

        ChartFrame {
            id: frame

            width: parent.width - card.barsWidth
            height: parent.height
            plot: card.plot
            titleRoom: card.barsNamed ? 0 : card.barsWidth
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
        }
        PaneCaptions {
            x: frame.area.x
            y: frame.area.y
            width: parent.width - x - Theme.px(6)
            height: frame.area.height
            plot: card.plot
        }
        When {
            id: bars

            active: plot.chartId === "energy"

            EnergyBars {
                x: frame.width - Theme.px(3)
                y: frame.area.y
                width: card.barsWidth
                height: frame.area.height
                plot: card.plot
                named: card.barsNamed
                covered: card.lab.view.curvesCovered
            }
        }
        InkLayer {
            objectName: "chartInk" + card.place
            anchors.fill: parent
            ink: Theme.ink
            pen: card.lab.pen
            over: card.plot
            area: frame.area
        }
        ChartStatus {
            x: frame.area.x + Math.round((frame.area.width - width) / 2)
            y: frame.area.y + Math.round((frame.area.height - height) / 2)
            room: frame.area.width + Theme.px(16)
            plot: card.plot
            view: card.lab.view
        }
    }
}
