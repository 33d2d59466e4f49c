pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// The middle of the window: a panel, the stage, and the charts or the panel that solves.
Item {
    id: bench

    required property Lab lab
    property bool presenting: false
    // What fills the window: nothing (0), the stage (1), the upper chart (2) or the lower (3).
    property int spotlight: 0
    readonly property alias stage: stage
    readonly property bool analysing: lab.analysis.active
    // The chosen thing's card takes the panel's place, the tray lies under both, and the charts wait.
    readonly property bool building: lab.builder.active
    property int trayRoom: 0
    property int railWidth: 0
    readonly property bool guided: lab.lesson.active || lab.measurement.active
    readonly property bool solving: lab.mode.page !== WindowMode.Closed
    readonly property bool showsSolving: solving && spotlight === 0
    // A lesson keeps its panel beside that one, if the stage still has room.
    readonly property bool yieldsLeft: solving && !(lab.lesson.active && width >= Theme.px(980))
    // A narrow window has room for the panel or the charts.
    property bool prefersCharts: true
    // In Present the panel is a drawer, and a rail stands in for it while it is shut.
    property bool drawerOpen: false
    readonly property bool hasPanel: guided || building || !presenting || drawerOpen
    // The measured points cover the stage and the charts until there is a fit to show.
    readonly property bool measuring: lab.measurement.active && !lab.measurement.adoptable
    readonly property bool marking: lab.work.marking
    readonly property bool showsTable: lab.trials.active || lab.editor.active
    readonly property int gutter: width < Theme.px(1100) ? Theme.px(6) : Theme.gap
    // What is left for both sides once the stage has half the window.
    readonly property int spare: Math.floor(width / 2) - Theme.gap - 2 * gutter
    readonly property int leastPanel: Theme.px(guided ? 280 : presenting ? 232 : 194)
    readonly property int leastCharts: Theme.px(290)
    readonly property bool crowded: hasPanel && spare < leastPanel + leastCharts
    // In a window that is tall enough they go under the stage: for a wide scene, and for a lesson, which needs them.
    readonly property bool stacked: ((crowded && guided) || (lab.parts.isWide && !showsTable)) && height > Theme.px(560)
    readonly property bool narrow: crowded && !stacked && !building && !solving
    readonly property int panelWidth: building ? Theme.px(width < Theme.px(900) ? 250 : 276) : solving && guided ? leastPanel : crowded ? Math.max(leastPanel, Theme.px(guided ? 300 : 244)) : Math.max(leastPanel, Math.min(spare - leastCharts, (guided ? 0.5 : 0.4) * spare))
    readonly property bool showsLeft: spotlight === 0 && !yieldsLeft && hasPanel && !(narrow && prefersCharts && !measuring)
    readonly property bool showsRail: presenting && spotlight === 0 && !solving && !hasPanel
    readonly property bool showsCharts: spotlight === 0 && !building && (solving ? !analysing && height > Theme.px(460) : !narrow || prefersCharts)
    readonly property bool chartsBelow: showsCharts && (stacked || solving)
    readonly property int leftWidth: showsLeft ? panelWidth : showsRail ? railWidth : 0
    readonly property int rightWidth: showsLeft ? spare - panelWidth : Math.min(spare + gutter - (showsRail ? railWidth + gutter : 0), Math.max(Theme.px(366), 0.33 * width))
    readonly property int solvingWidth: showsLeft ? Math.max(Theme.px(330), 0.28 * width) : Math.min(spare + gutter, Math.max(Theme.px(420), 0.38 * width))
    readonly property rect rightPlace: chartsBelow ? Qt.rect(stage.x, stage.height + gutter, stage.width, height - stage.height - gutter) : Qt.rect(width - rightWidth, 0, rightWidth, height)

    signal experimentsWanted
    signal lessonsWanted
    signal filesWanted

    function plotAt(place: int): PlotModel {
        return charts.plotAt(place);
    }

    function toggleSpotlight(part: int): void {
        lab.builder.active = false;
        spotlight = spotlight === part ? 0 : part;
        if (spotlight > 1)
            lab.analysis.active = false;
    }

    onGuidedChanged: {
        spotlight = 0;
        prefersCharts = !guided;
    }
    onBuildingChanged: {
        spotlight = 0;
        trayRoom = building ? trayRoom : 0;
    }
    onSolvingChanged: {
        if (solving)
            spotlight = 0;
    }
    onShowsTableChanged: prefersCharts = prefersCharts || showsTable
    onMarkingChanged: {
        if (!marking)
            return;
        spotlight = spotlight === 1 ? 0 : spotlight;
        prefersCharts = true;
    }
    onPresentingChanged: drawerOpen = false

    StageCard {
        id: stage

        x: bench.leftWidth > 0 ? bench.leftWidth + bench.gutter : 0
        width: bench.width - x - (bench.showsSolving ? bench.solvingWidth + bench.gutter : bench.showsCharts && !bench.chartsBelow ? bench.rightWidth + bench.gutter : 0)
        height: bench.chartsBelow ? Math.round((bench.guided ? 0.62 : 0.55) * bench.height) : bench.height - bench.trayRoom
        visible: bench.spotlight <= 1 && !bench.measuring
        lab: bench.lab
        filling: bench.spotlight === 1
        swapGlyph: !bench.narrow || filling || (bench.drawerOpen && !bench.guided && !bench.prefersCharts) ? "" : bench.prefersCharts ? "sliders" : "chart"
        onSwapWanted: bench.prefersCharts = !bench.prefersCharts
        onFillToggled: bench.toggleSpotlight(1)
    }
    When {
        active: bench.presenting

        PresenterRail {
            height: bench.height
            visible: bench.showsRail
            onWidthChanged: bench.railWidth = width
            Component.onCompleted: bench.railWidth = width
            onBuildWanted: bench.lab.builder.active = true
            onPageWanted: page => {
                panel.page = page;
                bench.prefersCharts = false;
                bench.drawerOpen = true;
            }
            onExperimentsWanted: bench.experimentsWanted()
            onLessonsWanted: bench.lessonsWanted()
            onFilesWanted: bench.filesWanted()
        }
    }
    Item {
        readonly property int away: -width - Theme.gap

        x: bench.hasPanel ? 0 : away
        width: bench.panelWidth
        height: bench.height - bench.trayRoom
        visible: bench.showsLeft || (bench.showsRail && x > away)

        Behavior on x {
            enabled: bench.presenting && !bench.building

            NumberAnimation {
                duration: Theme.slideTime
                easing.type: Easing.OutCubic
            }
        }

        SidePanel {
            id: panel

            anchors.fill: parent
            anchors.bottomMargin: backToStep.visible ? backToStep.height + bench.gutter : 0
            visible: (!bench.guided || backToStep.visible) && !bench.building
            lab: bench.lab
            closable: bench.presenting && !bench.guided
            onClosed: bench.drawerOpen = false
        }
        LabButton {
            id: backToStep

            objectName: "backToStep"
            y: parent.height - height
            width: parent.width
            visible: bench.lab.lesson.exploring
            glyph: "left"
            text: qsTr("Back to question %1").arg(bench.lab.lesson.step + 1)
            primary: true
            onClicked: bench.lab.lesson.exploring = false
        }
        When {
            active: bench.building

            ThingCard {
                anchors.fill: parent
                lab: bench.lab
            }
        }
        When {
            active: bench.lab.lesson.active

            LessonPanel {
                anchors.fill: parent
                visible: !backToStep.visible
                lesson: bench.lab.lesson
                playback: bench.lab.playback
                pen: bench.lab.pen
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
    Item {
        readonly property bool filled: bench.spotlight > 1

        visible: !bench.measuring
        x: filled ? 0 : bench.rightPlace.x
        y: filled ? 0 : bench.rightPlace.y
        width: filled ? bench.width : bench.rightPlace.width
        height: filled ? bench.height : bench.rightPlace.height

        ChartColumn {
            id: charts

            anchors.fill: parent
            visible: filling >= 0 || (bench.showsCharts && (!bench.showsTable || bench.solving))
            lab: bench.lab
            filling: Math.max(-1, bench.spotlight - 2)
            onFillToggled: place => bench.toggleSpotlight(place + 2)
        }
        When {
            active: bench.lab.trials.active

            TrialsPanel {
                anchors.fill: parent
                visible: bench.showsCharts && !bench.lab.editor.active && !bench.solving
                lab: bench.lab
            }
        }
        When {
            active: bench.lab.editor.active

            LessonEditorPanel {
                anchors.fill: parent
                visible: bench.showsCharts && !bench.solving
                lab: bench.lab
            }
        }
    }
    When {
        active: bench.solving

        SolvePanel {
            x: bench.width - width
            width: bench.solvingWidth
            height: bench.height
            visible: bench.showsSolving && !bench.measuring
            lab: bench.lab
        }
    }
    When {
        active: bench.building

        Tray {
            y: bench.height - height
            width: bench.width
            builder: bench.lab.builder
            stage: bench.stage.board
            onHeightChanged: bench.trayRoom = bench.building ? height + bench.gutter : 0
            Component.onCompleted: bench.trayRoom = height + bench.gutter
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
        active: bench.lab.pen.active

        PenBar {
            readonly property int reach: width + stage.zoomRoom + Theme.px(4)

            x: stage.visible ? Math.max(stage.x, stage.x + stage.width - reach) : (bench.width - width) / 2
            y: (stage.visible ? stage.height : bench.height) - height - Theme.px(stage.width < reach ? 46 : 2)
            pen: bench.lab.pen
            onWidthChanged: stage.penRoom = width + Theme.px(6)
            Component.onCompleted: stage.penRoom = width + Theme.px(6)
            Component.onDestruction: stage.penRoom = 0
        }
    }
}
