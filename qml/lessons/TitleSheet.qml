import QtQuick
import SpringLab
import SpringLab.Models

// Gives the scene a title and a caption. They are taken when it closes, however that is done.
Sheet {
    id: sheet

    required property Experiment experiment
    property bool edited: false

    title: qsTr("Title and caption")
    width: Math.min(Theme.px(560), parent.width - Theme.px(32))
    onOpened: {
        name.shown = experiment.altered ? "" : experiment.title;
        caption.shown = experiment.altered ? "" : experiment.description;
        name.forceActiveFocus();
        name.selectAll();
    }
    onAboutToHide: {
        if (edited)
            experiment.setWords(name.text.trim(), caption.text.trim());
    }
    onClosed: destroy()

    Column {
        spacing: Theme.gap

        TextBox {
            id: name

            objectName: "sceneTitle"
            width: sheet.columnWidth
            oneLine: true
            placeholderText: qsTr("A title, shown above the stage")
            font.weight: Font.Medium
            onWritten: typed => {
                sheet.edited = true;
                shown = typed.split("\n").join(" ");
            }
        }
        TextBox {
            id: caption

            objectName: "sceneCaption"
            width: sheet.columnWidth
            height: Math.max(implicitHeight, Theme.px(84))
            placeholderText: qsTr("A caption: a line or two on what to watch for")
            onWritten: typed => {
                sheet.edited = true;
                shown = typed;
            }
        }
        LabButton {
            objectName: "wordsDone"
            x: sheet.columnWidth - width
            width: Theme.px(140)
            glyph: "check"
            text: qsTr("Done")
            primary: true
            onClicked: sheet.close()
        }
    }
}
