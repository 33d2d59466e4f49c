pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import SpringLab
import SpringLab.Items
import SpringLab.Models

T.ApplicationWindow {
    id: window

    required property Lab lab
    property bool presenting: false
    // Present's file menu is built when it is first wanted.
    property bool hasFileDrawer: false
    property bool wasMaximized: lab.preferences.maximized
    readonly property Component blankScreen: BlankScreen {}

    signal fileDrawerWanted

    function applyVisibility(): void {
        visibility = presenting ? Window.FullScreen : wasMaximized ? Window.Maximized : Window.Windowed;
    }

    function togglePresenting(): void {
        if (!presenting)
            wasMaximized = visibility === Window.Maximized;
        presenting = !presenting;
        applyVisibility();
    }

    // Type grows with a large window, and shrinks only on a screen too small for the narrowest layout.
    function fittingUnit(): real {
        const usual = Math.max(1, 0.96 * Math.min(width / 1280, height / 720));
        const larger = presenting && width >= 1024 && height >= 680 ? 1.2 * usual : usual;
        // A lesson's panel, the stage and the charts need this many design pixels side by side.
        const grown = bench.guided ? Math.max(usual, Math.min(larger, width / 1210)) : larger;
        return Math.max(0.5, Math.min(grown, width / 780, height / 360));
    }

    // Many clickers send arrows, so wherever there are pages, those turn them. A key that is held turns one.
    function useArrow(direction: int, sideways: bool, modifiers: int, held: bool): void {
        const paged = lab.lesson.active || lab.analysis.active || lab.solution.active;
        if (sideways && (!paged || modifiers & Qt.ShiftModifier))
            lab.playback.step(direction);
        else if (!held && (paged || presenting))
            commands.turnPage(direction);
    }

    function blank(colour: color): void {
        lab.playback.pause();
        blankScreen.createObject(contentItem, {colour: colour});
    }

    function openFiles(): void {
        hasFileDrawer = true;
        fileDrawerWanted();
    }

    function closeTopmost(): void {
        if (lab.notice.text !== "")
            lab.notice.dismiss();
        else if (lab.pen.active)
            lab.pen.active = false;
        else if (lab.builder.active)
            lab.builder.active = false;
        else if (bench.drawerOpen)
            bench.drawerOpen = false;
        else if (bench.spotlight !== 0)
            bench.spotlight = 0;
        else if (lab.mode.page !== WindowMode.Closed)
            lab.mode.page = WindowMode.Closed;
        else if (presenting)
            togglePresenting();
    }

    width: lab.preferences.windowSize.width
    height: lab.preferences.windowSize.height
    minimumWidth: Math.min(800, lab.preferences.windowSize.width)
    minimumHeight: Math.min(380, lab.preferences.windowSize.height)
    title: lab.unsaved.windowTitle
    color: Theme.page
    font: Theme.font
    Component.onCompleted: applyVisibility()
    onClosing: close => {
        close.accepted = files.mayQuit();
        if (!presenting)
            lab.preferences.rememberWindow(width, height, visibility === Window.Maximized);
    }

    Binding {
        target: Theme
        property: "dark"
        value: window.lab.preferences.dark
    }
    Binding {
        target: Theme
        property: "unit"
        // In twentieths, so that resizing restyles the window only now and then.
        value: Math.floor(20 * window.fittingUnit() + 0.01) / 20
    }
    Binding {
        target: Theme
        property: "low"
        value: window.height < Theme.px(560)
    }

    Binding {
        target: Theme
        property: "presenting"
        value: window.presenting
    }
    TouchGuard {
        window: window
        bounceTime: Theme.bounceTime
        onHoversChanged: Theme.hovers = hovers
    }
    Wakefulness {
        held: window.presenting
    }
    When {
        active: window.hasFileDrawer

        Item {
            Connections {
                target: window

                function onFileDrawerWanted(): void {
                    drawer.open();
                }
            }
            FileMenu {
                id: drawer

                property real hidden: 1

                parent: topBar.bench
                x: -hidden * Theme.px(700)
                y: topBar.bench.height - height
                // With an implicit width, Qt would squeeze it to keep it on the screen.
                implicitWidth: 0
                width: frame.columnWidth + 2 * padding
                leftMargin: -1
                files: topBar.files
                lab: window.lab
                bench: topBar.bench
                enter: Slide { until: 0 }
                exit: Slide { until: 1 }
            }
        }
    }

    FocusScope {
        // The content item has no size until the window shows, and anchors would lay everything out twice.
        x: Theme.gap
        y: Theme.gap
        width: window.width - 2 * x
        height: window.height - 2 * y
        focus: true
        Keys.onSpacePressed: window.lab.playback.toggle()
        Keys.onLeftPressed: event => window.useArrow(-1, true, event.modifiers, event.isAutoRepeat)
        Keys.onRightPressed: event => window.useArrow(1, true, event.modifiers, event.isAutoRepeat)
        Keys.onUpPressed: event => window.useArrow(-1, false, event.modifiers, event.isAutoRepeat)
        Keys.onDownPressed: event => window.useArrow(1, false, event.modifiers, event.isAutoRepeat)

        TopBar {
            id: topBar

            width: parent.width
            visible: !window.presenting
            lab: window.lab
            files: files
            bench: bench
            onExperimentsWanted: commands.experimentsWanted()
            onLessonsWanted: commands.lessonsWanted()
            onHelpWanted: commands.helpWanted()
            onPresentWanted: window.togglePresenting()
        }
        Workbench {
            id: bench

            y: window.presenting ? 0 : topBar.height + Theme.gap
            width: parent.width
            height: transport.y - y - Theme.gap - (risk.active ? Theme.touch + Theme.px(8) + Theme.gap : 0)
            lab: window.lab
            presenting: window.presenting
            onExperimentsWanted: commands.experimentsWanted()
            onLessonsWanted: commands.lessonsWanted()
            onFilesWanted: window.openFiles()
        }
        When {
            id: risk

            active: window.lab.unsaved.atRisk

            RiskStrip {
                y: bench.y + bench.height + Theme.gap
                width: bench.width
                onSaveWanted: files.saveUnkept()
            }
        }
        Transport {
            id: transport

            anchors.bottom: parent.bottom
            width: parent.width
            lab: window.lab
            presenting: window.presenting
            onExperimentsWanted: commands.experimentsWanted()
            onLessonsWanted: commands.lessonsWanted()
            onFilesWanted: window.openFiles()
            onPresentingEnded: window.togglePresenting()
        }
        Toast {
            x: Math.round(Math.max(0, Math.min(bench.stage.x + (bench.stage.width - width) / 2, parent.width - width)))
            y: bench.y + (bench.chartsBelow && !bench.guided ? bench.stage.height - height - Theme.px(2) : Theme.px(44))
            widest: bench.stage.visible ? Math.max(bench.stage.width - Theme.px(16), Theme.px(380)) : Theme.px(640)
            notice: window.lab.notice
        }
    }

    DropArea {
        anchors.fill: parent
        keys: ["text/uri-list"]
        onDropped: drop => files.openDropped(drop.urls)

        Rectangle {
            anchors.fill: parent
            visible: (parent as DropArea).containsDrag
            color: "transparent"
            border.color: Theme.accent
            border.width: Theme.px(6)
        }
    }
    FileCommands {
        id: files

        lab: window.lab
        ink: Theme.ink
        window: window
    }
    // A hidden control would keep the keyboard, and the arrow keys would move a slider that nobody sees.
    Connections {
        target: window.activeFocusItem

        function onVisibleChanged(): void {
            if (window.activeFocusItem?.visible === false)
                window.activeFocusItem.focus = false;
        }
    }
    // Buttons leave the keyboard where it is, so a press anywhere else has to end the typing in a field.
    MouseArea {
        readonly property Item field: (window.activeFocusItem as T.TextField) ?? (window.activeFocusItem as T.TextArea)

        anchors.fill: parent
        enabled: field !== null
        onPressed: mouse => {
            mouse.accepted = false;
            if (!field.contains(mapToItem(field, mouse.x, mouse.y)))
                field.focus = false;
        }
    }

    When {
        active: window.lab.task.running

        Item {
            BusySheet {
                task: window.lab.task
            }
        }
    }
    Commands {
        id: commands

        lab: window.lab
        files: files
        onZoomWanted: direction => bench.stage.zoom(direction)
        onSpotlightWanted: part => bench.toggleSpotlight(part)
        onPresentWanted: toggles => {
            if (toggles || !window.presenting)
                window.togglePresenting();
        }
        onBlankWanted: colour => window.blank(colour)
        onEscaped: window.closeTopmost()
        onExperimentsWanted: sheet.setSource("lessons/Gallery.qml", {lab: window.lab, files: files})
        onLessonsWanted: sheet.setSource("lessons/Gallery.qml", {lab: window.lab, files: files, lessons: true})
        onHelpWanted: sheet.setSource("panels/HelpSheet.qml", {commands: commands})
    }
    Loader {
        id: sheet
    }
    Connections {
        target: sheet.item
        ignoreUnknownSignals: true

        function onClosed(): void {
            sheet.source = "";
        }
    }
}
