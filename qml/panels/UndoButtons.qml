import QtQuick
import SpringLab
import SpringLab.Models

Row {
    id: buttons

    required property UndoHistory history

    LabButton {
        objectName: "undo"
        glyph: "undo"
        repeats: true
        hint: qsTr("Undo")
        enabled: buttons.history.canUndo
        onClicked: buttons.history.undo()
    }
    LabButton {
        objectName: "redo"
        glyph: "redo"
        repeats: true
        hint: qsTr("Redo")
        enabled: buttons.history.canRedo
        onClicked: buttons.history.redo()
    }
}
