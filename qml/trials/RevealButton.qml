import QtQuick
import SpringLab
import SpringLab.Models

LabButton {
    required property TrialsModel trials

    objectName: "revealUnknown"
    visible: trials.unknown > 0
    horizontalPadding: Theme.gap
    glyph: trials.revealed ? "eye" : "eye-shut"
    text: trials.revealed ? qsTr("Hide") : qsTr("Reveal")
    filled: true
    lit: !trials.revealed
    // The theory has what the slope gives, to set beside the true value.
    onClicked: {
        trials.revealed = !trials.revealed;
        trials.theoryShown = trials.revealed;
    }
}
