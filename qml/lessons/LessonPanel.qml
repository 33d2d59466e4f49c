pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Items
import SpringLab.Models

GuideCard {
    id: panel

    required property LessonModel lesson
    required property Playback playback
    required property Pen pen
    property bool enlarged: false
    readonly property bool explained: lesson.phase === LessonModel.Explained

    function showExplanation(): void {
        reveal(explained && explanation.visible ? explanation : null);
    }

    objectName: "lesson"
    heading: lesson.title
    step: lesson.step
    stepCount: lesson.stepCount
    canGoBack: step > 0 || lesson.phase !== LessonModel.Predicting
    forwardGlyph: explained || playback.playing ? "" : "play"
    forwardText: {
        if (explained)
            return step === stepCount - 1 ? qsTr("Finish") : qsTr("Next question");
        return playback.playing ? qsTr("Skip to the answer") : qsTr("Run and see");
    }
    onBack: lesson.back()
    onForward: lesson.forward()
    onClosed: lesson.close()
    // A clicker cannot scroll.
    onExplainedChanged: Qt.callLater(showExplanation) // qmllint disable type

    scroller.overhang: inkLayer.overhang

    InkLayer {
        id: inkLayer

        objectName: "lessonInk"
        parent: panel.scroller
        anchors.fill: parent
        ink: Theme.ink
        pen: panel.pen
        over: panel.scroller.column
        area: Qt.rect(panel.scroller.column.x, -panel.scroller.contentY, panel.columnWidth, panel.scroller.column.height)
    }

    footer: LabButton {
        objectName: "whatIf"
        width: panel.columnWidth
        glyph: "sliders"
        text: qsTr("What if…")
        hint: qsTr("Change the set-up or what is shown, and come back")
        ink: Theme.accent
        onClicked: panel.lesson.exploring = true
    }
    tools: LabButton {
        objectName: "editLesson"
        glyph: "edit"
        hint: qsTr("Change this lesson")
        onClicked: panel.lesson.editWanted()
    }

    QuestionPicture {
        id: picture

        objectName: "questionPicture"
        visible: !empty
        width: panel.columnWidth
        height: Math.min(implicitHeight, Theme.px(260))
        png: panel.lesson.picture

        TapHandler {
            onTapped: panel.enlarged = true
        }
        When {
            active: panel.enlarged

            Item {
                Sheet {
                    id: sheet

                    title: panel.heading
                    onClosed: panel.enlarged = false

                    QuestionPicture {
                        width: sheet.columnWidth
                        height: Math.min(implicitHeight, panel.Window.height - Theme.px(110))
                        png: picture.png
                    }
                }
            }
        }
    }
    PlainText {
        objectName: "prompt"
        visible: panel.lesson.question === "" && picture.empty
        width: panel.columnWidth
        // A step that was made with no keyboard has no words of its own.
        text: panel.lesson.stepTitle || (panel.explained ? qsTr("What happened, and why?") : qsTr("What will happen? Predict, then run."))
        wrapMode: Text.Wrap
        font.pixelSize: Theme.px(18)
    }
    LessonWords {
        objectName: "question"
        width: panel.columnWidth
        markup: panel.lesson.question
        font.pixelSize: panel.explained ? Theme.bodyType : Theme.px(18)
        color: panel.explained ? Theme.muted : Theme.text
    }
    Each {
        model: panel.lesson.choices.length

        LessonChoice {
            required property int index

            objectName: "choice" + index
            width: panel.columnWidth
            place: index
            markup: panel.lesson.choices[index] ?? ""
            reply: panel.explained && chosen ? panel.lesson.replies[index] ?? "" : ""
            chosen: index === panel.lesson.chosen
            judged: panel.explained
            correct: index === panel.lesson.answer
            onClicked: panel.lesson.chosen = chosen ? -1 : index
        }
    }
    LessonWords {
        id: explanation

        objectName: "explanation"
        visible: panel.explained && markup !== ""
        width: panel.columnWidth
        markup: panel.lesson.explanation
        font.pixelSize: Theme.px(16)
    }
    Remark {
        width: panel.columnWidth
        color: panel.lesson.disturbed ? Theme.wrong : Theme.muted
        text: {
            if (panel.lesson.disturbed)
                return qsTr("The run was changed, so its numbers are no longer the lesson’s. Reset puts it back.");
            if (panel.explained)
                return Array.from(panel.lesson.replies).join("") === "" ? "" : qsTr("Tap any answer to see why it is right or wrong.");
            return panel.lesson.choices.length > 0 ? qsTr("Ask the class, and tap their answer.") : "";
        }
    }
}
