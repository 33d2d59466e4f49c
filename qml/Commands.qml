import QtQuick
import SpringLab
import SpringLab.Items
import SpringLab.Models

// Every keyboard shortcut.
Item {
    id: commands

    required property Lab lab
    required property FileCommands files
    readonly property Playback playback: lab.playback

    signal zoomWanted(int direction)
    signal spotlightWanted(int part)
    signal presentWanted(bool toggles)
    signal blankWanted(color colour)
    signal escaped
    signal experimentsWanted
    signal lessonsWanted
    signal helpWanted

    function useDigit(place: int): void {
        if (!lab.lesson.active && place < 3)
            spotlightWanted(place + 1);
        else if (place < lab.lesson.choices.length)
            lab.lesson.chosen = place;
    }

    // A presentation clicker has only these two keys, so they also open and close the analysis.
    function turnPage(direction: int): void {
        const analysis = lab.analysis;
        const step = analysis.step + direction;
        if (analysis.active && step >= 0 && step < analysis.stepCount)
            analysis.step = step;
        else if (analysis.active)
            analysis.active = false;
        else if (lab.lesson.active)
            direction > 0 ? lab.lesson.forward() : lab.lesson.back();
        else if (lab.solution.active)
            lab.solution.active = direction > 0 ? lab.solution.forward() : lab.solution.back();
        else
            direction > 0 ? lab.mode.togglePanel() : playback.toggle();
    }

    // A focused control has first claim on these, so the window handles them.
    Command { label: qsTr("Space"); meaning: qsTr("Start or pause") }
    Command { label: "←  →"; meaning: qsTr("Step back or forward") }
    Command { label: "Tab"; meaning: qsTr("Move between controls") }
    Command {
        keys: ["[", "]"]
        meaning: qsTr("Slower or faster")
        onUsed: key => commands.playback.speedIndex += 2 * key - 1
    }
    Command {
        keys: ["R", "Shift+R"]
        meaning: qsTr("Restart, or reset")
        onUsed: key => key === 0 ? commands.lab.experiment.restart() : commands.lab.experiment.reset()
    }
    Command {
        keys: ["Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z"]
        label: "Ctrl+Z  Ctrl+Y"
        meaning: qsTr("Undo, redo")
        onUsed: key => key === 0 ? commands.lab.history.undo() : commands.lab.history.redo()
    }
    Command {
        keys: ["L", "H", "Shift+L", "Shift+H"]
        label: "L  H"
        meaning: qsTr("Next lowest or highest point (Shift: previous)")
        onUsed: key => commands.playback.jump(key % 2, key < 2 ? 1 : -1)
    }
    Command {
        keys: ["G", "N", "Shift+G", "Shift+N"]
        label: "G  N"
        meaning: qsTr("Next greatest speed or natural length")
        onUsed: key => commands.playback.jump(Playback.Fastest + key % 2, key < 2 ? 1 : -1)
    }
    Command {
        keys: ["F"]
        meaning: qsTr("Force analysis")
        onUsed: commands.lab.analysis.active = !commands.lab.analysis.active
    }
    Command {
        keys: ["P"]
        meaning: qsTr("Pen")
        onUsed: commands.lab.pen.active = !commands.lab.pen.active
    }
    Command {
        keys: ["PgUp", "PgDown"]
        meaning: qsTr("Step the phases, the analysis or the lesson")
        repeats: false
        onUsed: key => commands.turnPage(2 * key - 1)
    }
    Command {
        keys: ["A", "V", "C"]
        meaning: qsTr("Cover arrows, values or curves")
        onUsed: key => {
            const cover = ["arrowsCovered", "valuesCovered", "curvesCovered"][key];
            commands.lab.view[cover] = !commands.lab.view[cover];
        }
    }
    Command {
        keys: ["-", "+", "0", "="]
        label: "−  +  0"
        meaning: qsTr("Zoom out, zoom in, fit")
        onUsed: key => commands.zoomWanted([-1, 1, 0, 1][key])
    }
    Command {
        keys: ["1", "2", "3", "4"]
        label: "1  2  3"
        meaning: qsTr("Enlarge the stage or a chart; in a lesson, answer")
        onUsed: key => commands.useDigit(key)
    }
    Command {
        keys: ["F11", "F5", "Shift+F5"]
        label: "F5  F11"
        meaning: qsTr("Present in full screen")
        repeats: false
        onUsed: key => commands.presentWanted(key === 0)
    }
    Command {
        keys: ["B", "W", ".", ","]
        label: "B  W"
        meaning: qsTr("Black or white screen")
        repeats: false
        onUsed: key => commands.blankWanted(key % 2 === 0 ? "black" : "white")
    }
    Command {
        keys: ["Esc"]
        meaning: qsTr("Close, or leave full screen")
        onUsed: commands.escaped()
    }
    Command {
        keys: ["Ctrl+E", "Ctrl+L"]
        meaning: qsTr("Experiments, lessons")
        onUsed: key => key === 0 ? commands.experimentsWanted() : commands.lessonsWanted()
    }
    Command {
        keys: ["Ctrl+O", "Ctrl+S"]
        meaning: qsTr("Open, save")
        onUsed: key => key === 0 ? commands.files.open() : commands.files.save()
    }
    Command {
        keys: ["Ctrl+V"]
        meaning: qsTr("Paste measurements from a spreadsheet")
        onUsed: openStep.editor.active && openStep.editor.selected >= 0 ? openStep.pastePicture() : PastedCells.openIn(commands.lab)

        StepForm {
            id: openStep

            editor: commands.lab.editor
        }
    }
    Command {
        keys: ["T"]
        meaning: qsTr("Light or dark")
        onUsed: commands.lab.preferences.dark = !commands.lab.preferences.dark
    }
    Command {
        keys: ["F1"]
        meaning: qsTr("This sheet")
        onUsed: commands.helpWanted()
    }
}
