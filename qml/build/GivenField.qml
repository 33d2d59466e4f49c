import QtQuick
import SpringLab
import SpringLab.Models

// Lies over a number on the figure while it is typed.
NumberField {
    id: field

    required property Lab lab
    required property rect over

    objectName: "givenField"
    x: Math.max(0, Math.min(over.x + (over.width - width) / 2, parent.width - width))
    y: Math.max(0, Math.min(over.y + (over.height - height) / 2, parent.height - height))
    steps: true
    seeks: lab.parts.isWorld
    shown: parameter.text
    unit: parameter.unit
    Accessible.name: Words.plain(parameter.name + " " + parameter.symbol)
    Component.onCompleted: forceActiveFocus(Qt.MouseFocusReason)
    onEntered: typed => parameter.enter(typed)
    onStepped: direction => parameter.step(direction)
    onFinished: lab.builder.asked = ""

    ParameterModel {
        id: parameter

        lab: field.lab
        key: field.lab.builder.asked
        ofFigure: true
    }
}
