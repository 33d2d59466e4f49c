import QtQuick
import SpringLab
import SpringLab.Models

Item {
    id: row

    property alias lab: parameter.lab
    property alias key: parameter.key
    property bool slides: parameter.slides

    implicitHeight: slides ? 2 * Theme.touch : Theme.touch

    ParameterModel {
        id: parameter

        onInterrupted: {
            if (slider.pressed) { // a control that is disabled drops its finger
                slider.enabled = false;
                slider.enabled = true;
            }
        }
    }
    MathText {
        width: field.x
        height: field.height
        wrapMode: Text.Wrap
        lineHeight: 0.9
        markup: parameter.name + " " + parameter.symbol
    }
    NumberField {
        id: field

        objectName: row.key + "Field"
        anchors.right: parent.right
        shown: parameter.text
        unit: parameter.unit
        Accessible.name: parameter.name + " " + Words.plain(parameter.symbol)
        onEntered: typed => parameter.enter(typed)
        onPassedOver: row.lab.playback.toggle()
    }
    LabSlider {
        id: slider

        objectName: row.key + "Slider"
        anchors.bottom: parent.bottom
        width: parent.width
        visible: row.slides
        value: parameter.position
        Accessible.name: parameter.name
        onPressedChanged: parameter.setPressed(pressed)
        onMoved: parameter.slideTo(value)
        onNudged: direction => parameter.nudge(direction)
    }
}
