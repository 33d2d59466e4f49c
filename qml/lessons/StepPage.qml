pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Items
import SpringLab.Models

// The form of one step.
Column {
    id: page

    required property Lab lab
    readonly property list<string> landmarkNames: [qsTr("Lowest point"), qsTr("Highest point"), qsTr("Greatest speed"), qsTr("Natural length"), qsTr("Same velocity"), qsTr("Leaves contact"), qsTr("Goes slack"), qsTr("Comes to rest"), qsTr("Impact")]
    // A set time (−1), and the moments that this apparatus can come to.
    readonly property list<int> stops: Array.from([-1, 0, 1, 2, 3, 4, 5, 6, 7, 8]).filter(stop => stop < 0 || stop === form.landmark || Array.from(lab.parts.landmarks).includes(stop))

    component TimeRow: RowLayout {
        id: row

        property string label
        property bool ofStop: false

        width: page.width
        spacing: Theme.px(4)

        PlainText {
            Layout.fillWidth: true
            text: row.label
        }
        NumberField {
            objectName: row.ofStop ? "stepStop" : "stepStart"
            shown: row.ofStop ? form.stop : form.start
            unit: "s"
            Accessible.name: row.label
            onEntered: typed => form.enterTime(row.ofStop, typed)
        }
        LabButton {
            objectName: row.ofStop ? "stopNow" : "startNow"
            text: qsTr("Now")
            hint: qsTr("At the time on the clock")
            filled: true
            onClicked: form.setTime(row.ofStop, page.lab.run.time)
        }
    }

    spacing: Theme.px(6)

    StepForm {
        id: form

        editor: page.lab.editor
    }
    Card {
        visible: !page.lab.editor.showsStep
        width: page.width
        height: offer.height + 2 * offer.y
        radius: Theme.radius
        color: Theme.accentSoft

        GridLayout {
            id: offer

            x: Theme.gap
            y: Theme.gap
            width: parent.width - 2 * x
            columns: 2
            columnSpacing: Theme.px(6)

            Remark {
                Layout.fillWidth: true
                Layout.columnSpan: 2
                text: qsTr("The scene on the stage is not this step’s.")
                color: Theme.text
            }
            LabButton {
                objectName: "retakeScene"
                Layout.fillWidth: true
                text: qsTr("Use this one")
                horizontalPadding: Theme.px(6)
                primary: true
                onClicked: page.lab.editor.retakeScene()
            }
            LabButton {
                objectName: "showStep"
                Layout.fillWidth: true
                text: qsTr("Show the step’s")
                horizontalPadding: Theme.px(6)
                filled: true
                onClicked: page.lab.editor.showStep()
            }
        }
    }
    TextBox {
        objectName: "stepTitle"
        width: page.width
        oneLine: true
        placeholderText: qsTr("The step’s title")
        shown: form.title
        font.weight: Font.Medium
        onWritten: typed => form.title = typed
    }
    TextBox {
        objectName: "stepQuestion"
        width: page.width
        height: Math.max(implicitHeight, Theme.px(62))
        placeholderText: qsTr("The question that the class answers before it runs")
        maths: true
        shown: form.question
        onWritten: typed => form.question = typed
    }
    QuestionPicture {
        id: picture

        objectName: "stepPicture"
        visible: !empty
        width: page.width
        height: Math.min(implicitHeight, Theme.px(160))
        png: form.picture
    }
    LabButton {
        objectName: "pastePicture"
        glyph: picture.empty ? "picture" : "trash"
        text: picture.empty ? qsTr("Paste a picture") : qsTr("Remove the picture")
        hint: picture.empty ? qsTr("Or drop its file on the window") : ""
        horizontalPadding: Theme.gap
        ink: Theme.accent
        onClicked: picture.empty ? form.pastePicture() : form.removePicture()
    }
    Each {
        model: form.choices.length

        ChoiceRow {
            required property int index

            width: page.width
            step: form
            place: index
        }
    }
    Remark {
        width: page.width
        text: form.choices.length > 0 && form.answer < 0 ? qsTr("Tap the letter of the correct choice.") : ""
        color: Theme.wrong
    }
    LabButton {
        objectName: "addChoice"
        visible: form.canAddChoice
        glyph: "plus"
        text: form.choices.length === 0 ? qsTr("Add choices") : qsTr("Another choice")
        horizontalPadding: Theme.gap
        ink: Theme.accent
        onClicked: form.addChoice()
    }
    TextBox {
        objectName: "stepExplanation"
        width: page.width
        height: Math.max(implicitHeight, Theme.px(62))
        placeholderText: qsTr("An explanation, shown when it stops (optional)")
        maths: true
        shown: form.explanation
        onWritten: typed => form.explanation = typed
    }
    Heading {
        text: qsTr("The run")
    }
    TimeRow {
        label: qsTr("Starts at")
    }
    TimeRow {
        label: qsTr("Stops at")
        ofStop: true
    }
    RowLayout {
        width: page.width
        spacing: Theme.px(4)

        Choice {
            objectName: "stepLandmark"
            Layout.fillWidth: true
            labels: Array.from(page.stops).map(stop => stop < 0 ? qsTr("Stop at a set time") : qsTr("Stop: %1").arg(page.landmarkNames[stop]))
            current: Array.from(page.stops).indexOf(form.landmark)
            onPicked: index => form.landmark = page.stops[index]
        }
        Choice {
            objectName: "stepSpeed"
            Layout.preferredWidth: Theme.px(84)
            labels: Array.from(page.lab.playback.speedNames)
            text: form.speed + "×"
            current: Array.from(labels).indexOf(text)
            hint: qsTr("Playback speed")
            onPicked: index => form.speed = parseFloat(labels[index])
        }
    }
    Choice {
        objectName: "stepPanel"
        width: page.width
        labels: [qsTr("Then open no panel"), qsTr("Then open the solution"), qsTr("Then open the forces"), qsTr("Then open the work table")]
        current: form.page + 1
        onPicked: index => form.page = index - 1
    }
    Heading {
        text: qsTr("Covered until it runs")
    }
    Column {
        Each {
            model: 3

            CheckRow {
                required property int index

                objectName: "stepCover" + index
                width: page.width
                text: [qsTr("Arrows"), qsTr("Values"), qsTr("Curves")][index]
                on: form.covers[index] ?? false
                onClicked: form.toggleCover(index)
            }
        }
    }
}
