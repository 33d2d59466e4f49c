pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Models

// Asks what to vary, and over which values: for a series of trials, or to find where something just happens.
Sheet {
    id: sheet

    required property Lab lab
    // The key of a number, if it opens to find a critical value of that.
    property string sought
    // A lab reads its instruments, and any other world needs to be told an event.
    readonly property bool inWorld: lab.parts.isWorld && (sought !== "" || !lab.trials.isLab)

    // A value that is still being typed counts.
    function takesTyping(): bool {
        const shown = plan.problem;
        contentItem.forceActiveFocus();
        return plan.problem === "" || plan.problem === shown;
    }

    title: plan.seeks ? qsTr("Find the value that is just enough") : qsTr("Vary one thing")
    width: Math.min(Theme.px(500), parent.width - Theme.px(32))

    ColumnLayout {
        width: sheet.columnWidth
        spacing: Theme.gap

        VaryModel {
            id: plan

            lab: sheet.lab
            Component.onCompleted: {
                seeks = sheet.sought !== "";
                chooseKey(sheet.sought);
            }
        }
        EventsModel {
            id: events

            plan: plan
        }
        Segments {
            objectName: "varyAim"
            visible: sheet.inWorld
            span: sheet.columnWidth
            labels: [qsTr("A series"), qsTr("A critical value")]
            current: plan.seeks ? 1 : 0
            onPicked: index => plan.seeks = index === 1
        }
        Choice {
            objectName: "varyKey"
            implicitWidth: Theme.px(120)
            Layout.fillWidth: true
            labels: Array.from(plan.keyNames)
            current: plan.key
            onPicked: index => plan.key = index
        }
        RowLayout {
            spacing: Theme.gap

            Each {
                model: plan.seeks ? 2 : 3

                Column {
                    id: entry

                    required property int index
                    readonly property string name: (plan.seeks ? [qsTr("Search from"), qsTr("Search to")] : [qsTr("First value"), qsTr("Last value"), qsTr("How many")])[index] ?? ""

                    Layout.fillWidth: true
                    Layout.preferredWidth: Theme.px(100)

                    Heading {
                        text: entry.name
                    }
                    NumberField {
                        objectName: ["varyFrom", "varyTo", "varyCount"][entry.index]
                        width: entry.width
                        shown: plan.fields[entry.index] ?? ""
                        unit: entry.index < 2 ? plan.unit : ""
                        Accessible.name: entry.name
                        onEntered: typed => plan.enter(entry.index, typed)
                    }
                }
            }
        }
        MathText {
            Layout.fillWidth: true
            visible: !plan.seeks
            wrapMode: Text.Wrap
            markup: plan.preview
            font.pixelSize: Theme.largeType
        }
        EventChoice {
            Layout.fillWidth: true
            visible: sheet.inWorld
            events: events
            bodies: Array.from(sheet.lab.parts.bodies)
            seeks: plan.seeks
        }
        Remark {
            Layout.fillWidth: true
            text: sheet.inWorld ? "" : sheet.lab.trials.isLab ? qsTr("A shortcut: each value is run out of sight, and the instruments are read for you.") : qsTr("Each value is run and measured. Everything else stays as it is on the stage, including the start’s angle and its distance from rest.")
        }
        Remark {
            objectName: "varyProblem"
            Layout.fillWidth: true
            text: plan.problem
            color: Theme.wrong
        }
        MathText {
            objectName: "finding"
            Layout.fillWidth: true
            visible: markup !== ""
            wrapMode: Text.Wrap
            markup: events.finding
            font.pixelSize: Theme.largeType
        }
        Each {
            model: events.values.length

            RowLayout {
                id: found

                required property int index

                MathText {
                    objectName: "critical" + found.index
                    Layout.fillWidth: true
                    wrapMode: Text.Wrap
                    markup: events.values[found.index] ?? ""
                    color: Theme.accent
                    font.pixelSize: Theme.px(19)
                    font.weight: Font.Medium
                }
                LabButton {
                    objectName: "playBoth" + found.index
                    glyph: "play"
                    text: qsTr("Either side")
                    primary: true
                    onClicked: {
                        sheet.lab.builder.active = false;
                        events.show(found.index);
                        sheet.lab.playback.play();
                        sheet.close();
                    }
                }
            }
        }
        ProgressLine {
            visible: sheet.inWorld && events.task.running
            task: events.task
        }
        LabButton {
            objectName: "runVary"
            Layout.fillWidth: true
            visible: !sheet.inWorld || (!events.task.running && events.values.length === 0)
            enabled: plan.trialCount > 0 && (!sheet.inWorld || events.reading !== "")
            text: plan.seeks ? qsTr("Find it") : enabled ? qsTr("Run %1 trials").arg(plan.trialCount) : qsTr("Run the trials")
            primary: true
            onClicked: {
                if (!sheet.takesTyping())
                    return;
                if (plan.seeks)
                    return events.seek();
                plan.run(events.reading);
                sheet.close();
            }
        }
    }
}
