pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

Flyout {
    id: picker

    required property Lab lab
    required property PlotModel plot
    // The chart's header has no room for them.
    property bool offersModes: false
    readonly property ViewOptions view: lab.view
    readonly property list<real> spans: [1, 2, 5, 10, 20, 60, 3600]
    readonly property list<string> advanced: ["ledger", "phase-x", "phase-y", "spectrum", "poincare"]
    property bool listsAdvanced: Array.from(advanced).includes(plot.chartId)
    readonly property int entryWidth: Theme.px(236)

    component Setting: Row {
        id: setting

        property string name

        topPadding: Theme.px(4)

        PlainText {
            width: Theme.px(150)
            height: Theme.touch
            leftPadding: Theme.px(10)
            text: setting.name
        }
    }
    component Divider: Rectangle {
        width: 1
        color: Theme.grid
    }
    component Group: Column {
        id: group

        property string heading
        property list<string> ids

        Heading {
            leftPadding: Theme.px(10)
            text: group.heading
        }
        Each {
            model: group.ids.length

            MenuEntry {
                required property int index
                readonly property string key: group.ids[index] ?? ""

                objectName: "chart-" + key
                width: picker.entryWidth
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

    Column {
        Row {
            spacing: Theme.px(2)

            Group {
                heading: qsTr("Against time")
                ids: ["energy", "force-y", "position", "velocity", "acceleration", ...(picker.plot.twoMove ? ["velocities", "momentum"] : []), ...(picker.lab.experiment.comparing ? ["distance"] : [])]
            }
            Divider {
                height: middle.height
            }
            Column {
                id: middle

                Group {
                    heading: qsTr("Oscillation")
                    ids: ["displacement", "motion", "acceleration-displacement", "kinetic-displacement"]
                }
                Group {
                    heading: qsTr("Other plots")
                    ids: ["spring-force", "energy-height"]
                }
            }
            Divider {
                height: middle.height
            }
            Column {
                Heading {
                    leftPadding: Theme.px(10)
                    text: qsTr("Read off the graph")
                }
                MenuEntry {
                    objectName: "showSlope"
                    width: picker.entryWidth
                    text: qsTr("Slope at the cursor")
                    enabled: picker.plot.hasSlope
                    ticked: enabled && picker.plot.slopeShown
                    onClicked: {
                        picker.plot.slopeShown = !ticked;
                        picker.close();
                    }
                }
                MenuEntry {
                    objectName: "showArea"
                    width: picker.entryWidth
                    text: qsTr("Area between two marks")
                    enabled: picker.plot.hasArea || ticked
                    ticked: picker.lab.work.marking
                    onClicked: {
                        picker.lab.work.marking = !ticked;
                        picker.close();
                    }
                }
                Group {
                    heading: qsTr("Beyond the textbook")
                    ids: picker.listsAdvanced ? picker.advanced : []
                }
                MenuEntry {
                    objectName: "advancedCharts"
                    visible: !picker.listsAdvanced
                    width: picker.entryWidth
                    text: qsTr("More charts…")
                    onClicked: picker.listsAdvanced = true
                }
            }
        }
        Rule {
            width: 3 * picker.entryWidth
        }
        Setting {
            name: qsTr("Time span")

            Segments {
                objectName: "span"
                span: 3 * picker.entryWidth - Theme.px(154)
                labels: [...Array.from(picker.spans).slice(0, -1).map(span => span + " s"), qsTr("Whole run")]
                current: Array.from(picker.spans).indexOf(picker.view.timeSpan)
                onPicked: index => picker.view.timeSpan = picker.spans[index]
            }
        }
        Setting {
            name: qsTr("Component")
            visible: picker.offersModes

            Segments {
                objectName: "pickMode"
                span: Theme.px(79) * Math.max(picker.plot.modes.length, 1)
                labels: Array.from(picker.plot.modes)
                current: picker.plot.mode
                onPicked: index => picker.plot.mode = index
            }
        }
        Setting {
            name: qsTr("Slope and area of")
            visible: picker.plot.studyChoices.length > 1 && (picker.plot.slopeShown || (picker.plot.hasArea && picker.lab.work.marking))

            Segments {
                objectName: "study"
                span: Theme.px(68) * Math.max(picker.plot.studyChoices.length, 1)
                labels: Array.from(picker.plot.studyChoices)
                current: picker.plot.studied
                onPicked: index => picker.plot.studied = index
            }
        }
    }
}
