pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

GuideCard {
    id: panel

    required property LessonModel lesson
    required property Playback playback
    readonly property bool explained: lesson.phase === LessonModel.Explained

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

    MathText {
        width: panel.columnWidth
        markup: panel.lesson.question
        wrapMode: Text.Wrap
        font.pixelSize: panel.explained ? Theme.bodyType : Theme.px(18)
        color: panel.explained ? Theme.muted : Theme.text
    }
    Repeater {
        model: panel.lesson.choices.length

        LessonChoice {
            required property int index

            objectName: "choice" + index
            width: panel.columnWidth
            number: index + 1
            markup: panel.lesson.choices[index] ?? ""
            reply: panel.explained && chosen ? panel.lesson.replies[index] ?? "" : ""
            chosen: index === panel.lesson.chosen
            judged: panel.explained
            correct: index === panel.lesson.answer
            onClicked: panel.lesson.chosen = chosen ? -1 : index
        }
    }
    MathText {
        objectName: "explanation"
        visible: panel.explained
        width: panel.columnWidth
        markup: panel.lesson.explanation
        wrapMode: Text.Wrap
        font.pixelSize: Theme.px(16)
    }
    PlainText {
        width: panel.columnWidth
        wrapMode: Text.Wrap
        font.pixelSize: Theme.smallType
        color: panel.lesson.disturbed ? Theme.wrong : Theme.muted
        text: {
            if (panel.lesson.disturbed)
                return qsTr("The run was changed, so its numbers are no longer the lesson’s. Reset puts it back.");
            return panel.explained ? qsTr("Tap any answer to see why it is right or wrong.") : qsTr("Ask the class, and tap their answer.");
        }
    }
}
