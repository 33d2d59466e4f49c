import QtQuick
import SpringLab
import SpringLab.Models

// What the ringed bodies conserve, and why.
Rectangle {
    id: verdict

    required property Lab lab

    objectName: "verdict"
    visible: lab.solution.verdict !== ""
    height: words.height
    radius: Theme.radius
    color: Theme.accentSoft

    PlainText {
        id: words

        width: parent.width
        padding: Theme.gap
        text: verdict.lab.view.valuesCovered ? qsTr("Is the momentum conserved? Is the mechanical energy?") : verdict.lab.solution.verdict
        wrapMode: Text.Wrap
    }
}
