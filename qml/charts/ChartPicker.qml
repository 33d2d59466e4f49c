pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

Flyout {
    id: picker

    required property ViewOptions view
    required property PlotModel plot
    readonly property list<real> spans: [10, 60, 3600]

    component Group: Column {
        id: group

        property string heading
        property list<string> ids

        Heading {
            leftPadding: Theme.px(10)
            text: group.heading
        }
        Repeater {
            model: group.ids.length

            MenuEntry {
                required property int index
                readonly property string key: group.ids[index] ?? ""

                objectName: "chart-" + key
                width: Theme.px(232)
                // Naming the heading makes this follow a change of language.
                text: group.heading ? picker.plot.nameOf(key) : ""
                ticked: text === picker.plot.nameOf(picker.plot.chartId)
                onClicked: {
                    picker.view.showChart(picker.plot.place, key);
                    picker.close();
                }
            }
        }
    }

    Grid {
        columns: 2

        Group {
            heading: qsTr("Against time")
            ids: ["energy", "force-y", "position", "velocity", "acceleration", "ledger", "distance", ...(picker.plot.twoMove ? ["velocities", "momentum"] : [])]
        }
        Group {
            heading: qsTr("Other plots")
            ids: ["spring-force", "energy-height", "phase-x", "phase-y", "spectrum", "poincare"]
        }
        Segments {
            objectName: "span"
            span: Theme.px(232)
            labels: ["10 s", "60 s", qsTr("Whole run")]
            current: Array.from(picker.spans).indexOf(picker.view.timeSpan)
            onPicked: index => picker.view.timeSpan = picker.spans[index]
        }
    }
}
