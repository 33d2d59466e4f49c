pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// The middle of the window: a panel, the stage, and the charts or the force analysis.
Item {
    id: bench

    required property Lab lab
    property bool presenting: false
    // What fills the window: nothing (0), the stage (1), the upper chart (2) or the lower (3).
    property int spotlight: 0
    readonly property alias stage: stage
    readonly property bool analysing: lab.analysis.active
    readonly property bool guided: lab.lesson.active || lab.measurement.active
    readonly property bool showsAnalysis: analysing && spotlight === 0
    // A narrow window has room for the panel or the charts.
    property bool prefersCharts: false
    readonly property bool hasPanel: guided || !presenting
    readonly property int panelWidth: Math.max(Theme.px(guided ? 316 : 244), (guided ? 0.28 : 0.195) * width)
    readonly property bool narrow: hasPanel && width - panelWidth - Math.max(Theme.px(366), 0.33 * width) <= Theme.px(310)
    readonly property bool showsLeft: spotlight === 0 && !analysing && hasPanel && !(narrow && prefersCharts)
    readonly property bool showsCharts: spotlight === 0 && !analysing && (!narrow || prefersCharts)
    readonly property int leftWidth: showsLeft ? panelWidth : 0
    readonly property int rightWidth: Math.max(Theme.px(366), (showsLeft ? 0.33 : 0.4) * width)

    function plotAt(place: int): PlotModel {
        return charts.plotAt(place);
    }

    function toggleSpotlight(part: int): void {
        spotlight = spotlight === part ? 0 : part;
        if (spotlight > 1)
            lab.analysis.active = false;
    }

    onGuidedChanged: {
        spotlight = 0;
        prefersCharts = false;
    }
    onAnalysingChanged: {
        if (analysing)
            spotlight = 0;
    }

    Item {
        width: Math.max(bench.leftWidth, Theme.px(244))
        height: bench.height
        visible: bench.showsLeft

        SidePanel {
            anchors.fill: parent
            visible: !bench.guided
            lab: bench.lab
        }
        When {
            active: bench.lab.lesson.active

            LessonPanel {
                anchors.fill: parent
                lesson: bench.lab.lesson
                playback: bench.lab.playback
            }
        }
        When {
            active: bench.lab.measurement.active

            MeasurementPanel {
                anchors.fill: parent
                measurement: bench.lab.measurement
            }
        }
    }
    StageCard {
        id: stage

        x: bench.showsLeft ? bench.leftWidth + Theme.gap : 0
        width: bench.width - x - (bench.showsCharts || bench.showsAnalysis ? bench.rightWidth + Theme.gap : 0)
        height: bench.height
        visible: bench.spotlight <= 1
        lab: bench.lab
        filling: bench.spotlight === 1
        swapGlyph: !bench.narrow || bench.analysing || filling ? "" : bench.prefersCharts ? "sliders" : "chart"
        onSwapWanted: bench.prefersCharts = !bench.prefersCharts
        onFillToggled: bench.toggleSpotlight(1)
    }
    ChartColumn {
        id: charts

        x: bench.width - width
        width: filling >= 0 ? bench.width : bench.rightWidth
        height: bench.height
        visible: filling >= 0 || (bench.showsCharts && !bench.lab.trials.active && !bench.lab.editor.active)
        lab: bench.lab
        filling: Math.max(-1, bench.spotlight - 2)
        onFillToggled: place => bench.toggleSpotlight(place + 2)
    }
    When {
        active: bench.lab.trials.active

        TrialsPanel {
            x: bench.width - width
            width: bench.rightWidth
            height: bench.height
            visible: bench.showsCharts && !bench.lab.editor.active
            lab: bench.lab
        }
    }
    When {
        active: bench.lab.editor.active

        LessonEditorPanel {
            x: bench.width - width
            width: bench.rightWidth
            height: bench.height
            visible: bench.showsCharts
            lab: bench.lab
        }
    }
    When {
        active: bench.lab.measurement.active

        MeasurementView {
            x: stage.x
            width: bench.width - x
            height: bench.height
            lab: bench.lab
        }
    }
    When {
        active: bench.analysing

        AnalysisPanel {
            x: bench.width - width
            width: bench.rightWidth
            height: bench.height
            visible: bench.showsAnalysis
            analysis: bench.lab.analysis
            springLaw: bench.lab.run.springLaw
        }
    }
}
