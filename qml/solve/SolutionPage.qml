pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Items
import SpringLab.Models

// The answer key, a phase at a time. Its lines stay covered until they are asked for.
GuideCard {
    id: page

    required property Lab lab
    readonly property SolutionModel solution: lab.solution
    readonly property list<string> lines: Array.from(solution.lines)
    readonly property list<int> kinds: solution.kinds
    readonly property bool atEnd: solution.played && step === stepCount - 1
    readonly property int type: Theme.px(width > Theme.px(440) ? 18 : 16)
    // What was asked for last is brought into sight, once it has its height.
    property bool follows: false

    objectName: "solution"
    closable: false
    heading: solution.span === "" ? qsTr("Phase %1").arg(step + 1) : ""
    step: solution.phase
    stepCount: Math.max(solution.count, 1)
    forwardGlyph: atEnd || lab.playback.playing ? "" : "play"
    forwardText: atEnd ? qsTr("Done") : solution.played ? qsTr("Next phase") : lab.playback.playing ? qsTr("To its end") : qsTr("Play this phase")
    canGoForward: solution.count > 0
    canGoBack: step > 0 || solution.played
    onBack: solution.back()
    onForward: atEnd ? solution.active = false : solution.forward()
    onPicked: step => solution.play(step)
    onStepChanged: follows = false
    scroller.onContentHeightChanged: {
        if (follows)
            scroller.contentY = Math.max(0, scroller.contentHeight - scroller.height);
    }

    caption: solution.span
    tools: CoverButton {
        objectName: "coverSolution"
        covered: !page.solution.uncovered
        enabled: page.lab.experiment.hiddenKey === ""
        onClicked: {
            page.follows = false;
            page.solution.uncovered = covered;
        }
    }

    ProgressLine {
        visible: page.solution.task.running
        task: page.solution.task
    }
    LabButton {
        objectName: "computeSolution"
        visible: page.solution.task.cancelled && page.solution.count === 0
        text: qsTr("Compute")
        lit: true
        onClicked: page.solution.refresh()
    }
    MathText {
        objectName: "phaseEnding"
        width: page.columnWidth
        markup: page.solution.ending
        wrapMode: Text.Wrap
        font.pixelSize: Theme.px(19)
        font.weight: Font.Medium
    }
    Verdict {
        width: page.columnWidth
        lab: page.lab
    }
    Column {
        spacing: Theme.px(3)

        Each {
            model: page.solution.shown

            Item {
                id: line

                required property int index
                readonly property int kind: page.kinds[index] ?? SolutionModel.Words
                readonly property bool isLaw: kind === SolutionModel.Law

                width: page.columnWidth
                height: words.y + words.height + (isLaw ? Theme.px(2) : 0)

                Rectangle {
                    anchors.fill: parent
                    visible: line.isLaw
                    radius: Theme.px(6)
                    color: Theme.well
                }
                FormulaText {
                    id: words

                    objectName: "workedLine" + line.index
                    x: line.isLaw ? Theme.padding : 0
                    y: Theme.px(line.isLaw ? 4 : line.kind === SolutionModel.Heading && line.index > 0 ? 8 : 0)
                    width: line.width - 2 * x
                    markup: page.lines[line.index] ?? ""
                    pixelSize: line.isLaw ? page.type + Theme.px(2) : line.kind >= SolutionModel.Result ? page.type : page.type - Theme.px(1)
                    strong: line.kind === SolutionModel.Heading
                    color: line.kind === SolutionModel.Heading ? Theme.accent : line.kind < SolutionModel.Law ? Theme.muted : Theme.text
                    Accessible.role: Accessible.StaticText
                    Accessible.name: Words.plain(markup)
                }
            }
        }
    }
    LabButton {
        objectName: "revealWorking"
        visible: page.solution.shown < page.lines.length
        enabled: page.lab.experiment.hiddenKey === ""
        width: page.columnWidth
        height: Theme.px(52)
        glyph: "eye-shut"
        text: !enabled ? qsTr("It would give the unknown away") : page.kinds[page.solution.shown] >= SolutionModel.Result ? qsTr("Put the numbers in") : page.solution.shown > 0 ? qsTr("Show the next step") : qsTr("Show the working")
        lit: true
        onClicked: {
            page.follows = true;
            page.solution.reveal();
        }
    }
}
