pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Items
import SpringLab.Models

RowLayout {
    id: bar

    required property Lab lab
    required property FileCommands files
    required property Workbench bench
    readonly property bool roomy: width > Theme.px(lab.unsaved.offered ? 1040 : 900)

    signal experimentsWanted
    signal lessonsWanted
    signal helpWanted
    signal presentWanted

    spacing: Theme.px(4)

    Glyph {
        visible: bar.width > Theme.px(860) || !bar.lab.unsaved.offered
        Layout.leftMargin: Theme.px(6)
        Layout.preferredWidth: Theme.px(28)
        Layout.preferredHeight: Theme.px(28)
        name: "logo"
        color: Theme.accent
    }
    PlainText {
        visible: bar.roomy
        Layout.rightMargin: Theme.px(16)
        Layout.leftMargin: Theme.px(4)
        text: qsTr("SpringLab")
        font.pixelSize: Theme.px(19)
        font.weight: Font.Bold
    }
    LabButton {
        objectName: "experiments"
        text: qsTr("Experiments")
        onClicked: bar.experimentsWanted()
    }
    LabButton {
        objectName: "lessons"
        text: qsTr("Lessons")
        onClicked: bar.lessonsWanted()
    }
    LabButton {
        objectName: "newScene"
        glyph: text ? "" : "new"
        text: bar.width > Theme.px(bar.lab.unsaved.offered ? 1100 : 960) ? qsTr("New scene") : ""
        hint: text ? qsTr("A clean stage to build on") : qsTr("New scene")
        onClicked: bar.lab.newScene()
    }
    MenuButton {
        objectName: "file"
        text: qsTr("File")
        trailingGlyph: "down"
        menu: FileMenu {
            files: bar.files
            lab: bar.lab
            bench: bar.bench
        }
    }
    UndoButtons {
        history: bar.lab.history
    }
    LabButton {
        objectName: "lastWork"
        visible: bar.lab.unsaved.offered
        glyph: "clock"
        text: qsTr("Last work")
        hint: qsTr("Go on with what was not saved: %1").arg(bar.lab.unsaved.names[0] ?? "")
        lit: true
        onClicked: bar.lab.openUnsaved(0)
    }
    LabButton {
        objectName: "backToLesson"
        visible: bar.lab.editor.begun.length > 0 && !bar.lab.editor.active && !bar.lab.lesson.active && !bar.lab.unsaved.offered
        glyph: "edit"
        text: bar.width > Theme.px(1000) ? qsTr("My lesson") : ""
        hint: qsTr("Go on with my lesson")
        lit: true
        onClicked: bar.lab.editor.resume(0)
    }
    Item {
        Layout.fillWidth: true
    }
    Segments {
        objectName: "language"
        color: Theme.surface
        labels: ["English", bar.lab.preferences.hasChineseFont ? "中文" : "Chinese"]
        current: bar.lab.preferences.language === "en" ? 0 : 1
        onPicked: index => bar.lab.preferences.language = index === 0 ? "en" : "zh_CN"
    }
    LabButton {
        objectName: "theme"
        glyph: "theme"
        hint: qsTr("Light or dark")
        onClicked: bar.lab.preferences.dark = !bar.lab.preferences.dark
    }
    LabButton {
        objectName: "help"
        glyph: "help"
        hint: qsTr("Help and keys")
        onClicked: bar.helpWanted()
    }
    LabButton {
        objectName: "present"
        glyph: "present"
        text: bar.roomy || !bar.lab.unsaved.offered ? qsTr("Present") : ""
        hint: qsTr("Full screen, with larger type")
        onClicked: bar.presentWanted()
    }
}
