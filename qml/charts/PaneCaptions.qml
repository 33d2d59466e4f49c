pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// Above each y axis, its title, and the slope and the area that are read off its curve.
Item {
    id: captions

    required property PlotModel plot

    component Reading: MathText {
        visible: markup !== ""
        height: Theme.px(19)
        leftPadding: Theme.px(4)
        font.pixelSize: Theme.smallType
        font.weight: Font.Medium

        Rectangle {
            z: -1
            anchors.fill: parent
            color: Theme.surface
            opacity: 0.85
        }
    }

    Each {
        model: captions.plot.yTitles.length

        Item {
            id: pane

            required property int index
            // Whether both readings fit beside the title, with room for their figures to grow.
            readonly property bool oneLine: captions.width > Theme.px(captions.plot.studyChoices.length > 1 ? 480 : 390)

            y: Math.round((1 - (captions.plot.paneTops[index] ?? 1)) * captions.height) - Theme.px(22)
            width: captions.width

            MathText {
                id: title

                x: Theme.px(-2)
                height: Theme.px(19)
                markup: captions.plot.yTitles[pane.index] ?? ""
                font.pixelSize: Theme.bodyType
            }
            Reading {
                id: slope

                objectName: captions.plot.objectName + "-slope" + pane.index
                x: Math.min(Math.max(title.width + Theme.px(8), Theme.px(66)), pane.width - width)
                y: x < title.width ? height : 0
                markup: captions.plot.slopes[pane.index] ?? ""
                color: Theme.accent
            }
            Reading {
                readonly property real start: Math.max(title.width + Theme.px(8), Theme.px(66))

                objectName: captions.plot.objectName + "-area" + pane.index
                x: Math.min(slope.visible && pane.oneLine ? (start + pane.width) / 2 : start, pane.width - width)
                y: slope.visible && !pane.oneLine ? slope.y + height : x < title.width ? height : 0
                markup: captions.plot.areas[pane.index] ?? ""
            }
        }
    }
}
