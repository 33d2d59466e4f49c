pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

Item {
    id: row

    property alias lab: parameter.lab
    property alias key: parameter.key
    // The class is to find this value, and even the knob's place would give it away.
    readonly property bool unknown: lab.experiment.hiddenKey === key
    readonly property bool slides: parameter.slides && !unknown
    readonly property int buttonWidth: Theme.presenting ? Theme.touch : 0

    implicitHeight: name.height + (slides ? Theme.touch : 0)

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
        id: name

        width: field.x
        height: implicitHeight > field.height + Theme.px(6) ? implicitHeight : field.height
        wrapMode: Text.Wrap
        lineHeight: 0.9
        font.pixelSize: row.width < Theme.px(200) ? Theme.smallType : Theme.bodyType
        markup: parameter.name + " " + parameter.symbol
    }
    NumberField {
        id: field

        objectName: row.key + "Field"
        anchors.right: parent.right
        enabled: !row.unknown
        steps: true
        shown: row.unknown ? "?" : parameter.text
        unit: parameter.unit
        Accessible.name: parameter.name + " " + Words.plain(parameter.symbol)
        onEntered: typed => parameter.enter(typed)
        onStepped: direction => parameter.step(direction)
        onPassedOver: row.lab.playback.toggle()
    }
    LabSlider {
        id: slider

        objectName: row.key + "Slider"
        anchors.bottom: parent.bottom
        x: row.buttonWidth
        width: parent.width - 2 * x
        visible: row.slides
        value: parameter.position
        Accessible.name: parameter.name
        onPressedChanged: parameter.setPressed(pressed)
        onMoved: parameter.slideTo(value)
        onNudged: direction => parameter.nudge(direction)
    }
    Each {
        model: row.slides && row.buttonWidth > 0 ? 2 : 0

        LabButton {
            required property int index

            objectName: row.key + (index === 0 ? "Less" : "More")
            x: index * (row.width - width)
            y: slider.y
            glyph: index === 0 ? "minus" : "plus"
            hint: index === 0 ? qsTr("Less") : qsTr("More")
            enabled: index === 0 ? parameter.position > 0 : parameter.position < 1
            autoRepeat: true
            onPressedChanged: parameter.setPressed(pressed)
            onClicked: parameter.step(2 * index - 1)
        }
    }
}
