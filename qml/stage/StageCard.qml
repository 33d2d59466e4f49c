pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Items
import SpringLab.Models

Card {
    id: card

    required property Lab lab
    property bool filling: false
    // Of a button that swaps the panel and the charts, where there is room for only one.
    property string swapGlyph
    readonly property bool tight: width < Theme.px(swapGlyph ? 470 : 390)
    // The width of what lies beside the zoom buttons.
    property int penRoom: 0
    // The key of a given whose critical value is wanted.
    property string seeking
    readonly property int zoomRoom: width - stage.x - zoomButtons.x
    readonly property bool atStart: lab.run.time === 0
    readonly property ViewOptions view: lab.view
    readonly property Experiment experiment: lab.experiment
    readonly property PartsModel parts: lab.parts
    readonly property bool building: lab.builder.active
    readonly property StageItem board: stage

    signal fillToggled
    signal swapWanted

    // Out (−1), in (1), or to fit (0).
    function zoom(direction: int): void {
        direction === 0 ? stage.fit() : stage.zoom(Math.pow(1.3, direction));
    }

    RowLayout {
        id: header

        x: Theme.padding
        width: parent.width - x - Theme.px(2)
        height: Theme.px(44)
        spacing: Theme.px(2)

        PlainText {
            objectName: "title"
            Layout.fillWidth: true
            text: card.experiment.title
            elide: Text.ElideRight
            wrapMode: Text.Wrap
            maximumLineCount: 2
            font.pixelSize: card.width < Theme.px(480) ? Theme.bodyType : Theme.largeType
            font.weight: Font.Medium
        }
        LabButton {
            objectName: "captionButton"
            visible: caption.offered
            glyph: "info"
            hint: qsTr("What to watch")
            onClicked: caption.toggled = !caption.toggled
        }
        LabButton {
            objectName: "build"
            visible: card.parts.isWorld && !card.building && !card.lab.lesson.active
            glyph: "build"
            text: card.width < Theme.px(560) ? "" : qsTr("Build")
            hint: qsTr("Add parts, or change them")
            lit: true
            onClicked: card.lab.builder.active = true
        }
        CoverButton {
            objectName: "coverArrows"
            visible: !card.building
            text: card.tight ? "" : qsTr("Arrows")
            glyph: covered ? "eye-shut" : card.tight ? "analysis" : "eye"
            covered: card.view.arrowsCovered
            onClicked: card.view.arrowsCovered = !covered
        }
        CoverButton {
            objectName: "coverValues"
            visible: !card.building
            text: card.tight ? "" : qsTr("Values")
            covered: card.view.valuesCovered
            enabled: card.experiment.hiddenKey === ""
            onClicked: card.view.valuesCovered = !covered
        }
        LabButton {
            objectName: "swapSide"
            visible: card.swapGlyph !== ""
            glyph: card.swapGlyph
            hint: glyph === "chart" ? qsTr("Show the charts") : qsTr("Show the panel")
            lit: true
            onClicked: card.swapWanted()
        }
        FillButton {
            objectName: "fillStage"
            visible: !card.building
            filling: card.filling
            onClicked: card.fillToggled()
        }
    }
    MathText {
        id: difference

        objectName: "difference"
        x: Theme.padding
        y: header.height
        width: parent.width - 2 * x
        visible: card.experiment.comparing && !card.lab.analysis.active
        markup: card.experiment.difference
        wrapMode: Text.Wrap
        color: Theme.accent
        font.weight: Font.Medium
    }
    StageItem {
        id: stage

        objectName: "stage"
        anchors.fill: parent
        anchors.margins: Theme.px(5)
        anchors.topMargin: header.height + (difference.visible ? difference.height : 0)
        lab: card.lab
        ink: Theme.ink
        reserved: zoomButtons.visible ? Qt.rect(zoomButtons.x - card.penRoom, zoomButtons.y, zoomButtons.width + card.penRoom, zoomButtons.height) : Qt.rect(0, 0, 0, 0)
        reservedAbove: Qt.rect(scissors.x, scissors.y, scissors.visible ? scissors.width : 0, scissors.offered ? Theme.touch : 0)
        captionSize: Qt.size(caption.width + Theme.px(8), caption.height)
        captionShown: caption.visible
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Stage")
        Accessible.description: card.lab.spokenState

        // Fingers on a screen are the stage's own business.
        PinchHandler {
            property real applied: 1

            target: null
            acceptedDevices: PointerDevice.TouchPad
            onActiveChanged: applied = 1
            onActiveScaleChanged: {
                if (active)
                    stage.zoomAt(activeScale / applied, centroid.position);
                applied = activeScale;
            }
        }
        // It floats in the emptiest corner, and steps aside at the start if the motion passes there.
        Card {
            id: caption

            readonly property bool offered: card.experiment.description !== "" && !card.experiment.altered && !card.building && !card.lab.lesson.active && card.lab.mode.page === WindowMode.Closed && !stage.showsCut
            readonly property bool unasked: !Theme.low && !card.lab.trials.isLab && (!stage.captionInTheWay || (card.atStart && !stage.captionCovers))
            property bool toggled: false

            objectName: "caption"
            x: stage.captionPlace.x + Theme.px(4)
            y: stage.captionPlace.y
            width: Math.min(Math.max(0.37 * stage.width, Theme.px(180)), Theme.px(400))
            height: words.height
            visible: offered && unasked !== toggled
            radius: Theme.radius
            color: Theme.well
            onUnaskedChanged: toggled = false
            onOfferedChanged: toggled = false

            PlainText {
                id: words

                width: parent.width
                padding: Theme.gap
                text: Typesetter.withUnitsKept(card.experiment.description)
                wrapMode: Text.Wrap
                elide: Text.ElideRight
                maximumLineCount: 12
                color: Theme.muted
                font.pixelSize: Theme.smallType
            }
        }
        InkLayer {
            objectName: "stageInk"
            anchors.fill: parent
            ink: Theme.ink
            pen: card.lab.pen
            over: parent
        }
        Card {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: card.lab.playback.lagging
            width: lag.width
            height: lag.height
            color: Theme.well

            PlainText {
                id: lag

                padding: Theme.gap
                text: qsTr("Running slower than asked, to stay accurate")
                color: Theme.wrong
            }
        }
        PlainText {
            objectName: "advice"
            anchors.horizontalCenter: parent.horizontalCenter
            y: card.lab.builder.tool < 0 ? (parent.height - height) / 2 : 0
            width: parent.width - 2 * Theme.padding
            visible: card.building && text !== ""
            text: card.lab.builder.advice
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            color: card.lab.builder.tool < 0 ? Theme.muted : Theme.accent
            font.pixelSize: Theme.largeType
        }
        When {
            active: card.lab.builder.asked !== ""

            GivenField {
                lab: card.lab
                over: stage.askedBox
                onSought: card.seeking = card.lab.builder.asked
            }
        }
        When {
            active: card.seeking !== ""

            Item {
                VarySheet {
                    lab: card.lab
                    sought: card.seeking
                    onClosed: card.seeking = ""
                }
            }
        }
        Row {
            id: scissors

            readonly property bool offered: card.parts.offersScissors && !(card.lab.trials.isLab && card.lab.instruments.setting !== "") && !card.building && !card.lab.lesson.active

            anchors.right: parent.right
            anchors.rightMargin: Theme.px(4)
            visible: offered && !card.lab.analysis.active && !stage.showsCut
            spacing: Theme.px(4)

            Each {
                model: 3

                LabButton {
                    required property int index
                    // Of two balls, the threads come first.
                    readonly property int tie: card.parts.isWorld ? index : (index + 1) % 3

                    objectName: "cut" + tie
                    visible: text !== ""
                    glyph: "scissors"
                    text: card.parts.ties[tie] ?? ""
                    horizontalPadding: Theme.gap
                    font.pixelSize: Theme.smallType
                    filled: true
                    lit: tie > 0 && !card.parts.isWorld
                    onClicked: card.parts.cut(tie)
                }
            }
        }
        Row {
            id: zoomButtons

            anchors.right: parent.right
            anchors.bottom: parent.bottom
            visible: !card.lab.analysis.active && !stage.showsCut

            LabButton {
                objectName: "zoomOut"
                repeats: true
                glyph: "minus"
                hint: qsTr("Zoom out")
                onClicked: card.zoom(-1)
            }
            LabButton {
                objectName: "zoomIn"
                repeats: true
                glyph: "plus"
                hint: qsTr("Zoom in")
                onClicked: card.zoom(1)
            }
            LabButton {
                objectName: "fit"
                glyph: "fit"
                hint: qsTr("Fit the whole motion")
                onClicked: card.zoom(0)
            }
        }
    }
}
