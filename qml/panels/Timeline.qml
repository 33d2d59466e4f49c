pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// The run from end to end, with the playhead, the divisions between its phases and the two marks.
Item {
    id: timeline

    required property Lab lab
    readonly property WorkModel work: lab.work
    readonly property real length: Math.max(lab.run.endTime - lab.run.startTime, 1e-9)
    // A mark's flag stands outside the interval, and so needs room beyond the slider's ends.
    readonly property int inset: work.marking ? Theme.px(18) : 0

    function placeOf(time: real): int {
        return slider.x + slider.handle.width / 2 + (time - lab.run.startTime) / length * (slider.width - slider.handle.width);
    }

    function timeAt(place: real): real {
        return lab.run.startTime + length * (place - slider.x - slider.handle.width / 2) / (slider.width - slider.handle.width);
    }

    implicitHeight: Theme.touch

    LabSlider {
        id: slider

        objectName: "timeline"
        x: timeline.inset
        y: timeline.work.marking ? Theme.px(6) : 0
        width: Math.max(Theme.touch, timeline.width - x - timeline.inset)
        // As a fraction, so that the knob keeps still while the run grows.
        value: (timeline.lab.run.time - timeline.lab.run.startTime) / timeline.length
        Accessible.name: qsTr("Timeline")
        onPressedChanged: timeline.lab.playback.pause()
        onMoved: timeline.lab.playback.seek(timeline.lab.run.startTime + value * (timeline.lab.run.endTime - timeline.lab.run.startTime))
        onNudged: direction => timeline.lab.playback.step(direction)
    }
    Each {
        model: timeline.lab.solution.divisions.length

        Rectangle {
            required property int index
            readonly property real time: timeline.lab.solution.divisions[index] ?? 0

            x: timeline.placeOf(time) - width / 2
            y: slider.y + (slider.height - height) / 2
            z: -1
            width: Theme.px(2)
            height: Theme.px(18)
            visible: time >= timeline.lab.run.startTime && time <= timeline.lab.run.endTime
            color: Theme.accent
        }
    }
    When {
        active: timeline.work.marking

        Rectangle {
            x: timeline.placeOf(timeline.work.first)
            y: Theme.px(16)
            z: -1
            width: Math.max(timeline.placeOf(timeline.work.second) - x, 0)
            height: Theme.px(20)
            color: Theme.accentSoft
        }
    }
    Each {
        model: timeline.work.marking ? 2 : 0

        // It is held above the track, which leaves the track to the playhead.
        MouseArea {
            id: flag

            required property int index
            readonly property int pole: timeline.placeOf(index === 0 ? timeline.work.first : timeline.work.second)
            readonly property bool loose: index === 1 && timeline.work.follows
            property real grip: 0

            objectName: "mark" + index
            x: index === 0 ? pole - width : pole
            y: Theme.px(14) - height
            width: Theme.touch
            height: Theme.touch
            preventStealing: true
            cursorShape: Qt.SizeHorCursor
            onPressed: {
                grip = x + mouseX - pole;
                timeline.work.drag(index, index === 0 ? timeline.work.first : timeline.work.second);
            }
            onPositionChanged: timeline.work.drag(index, timeline.timeAt(x + mouseX - grip))

            Rectangle {
                x: flag.index === 0 ? flag.width - width : 0
                y: banner.y
                width: Theme.px(2)
                height: Theme.px(46)
                color: Theme.accent
            }
            Rectangle {
                id: banner

                x: flag.index === 0 ? flag.width - width : 0
                y: flag.height - height - Theme.px(6)
                width: Theme.px(27)
                height: Theme.px(22)
                radius: Theme.px(4)
                color: flag.loose ? Theme.surface : Theme.accent
                border.color: Theme.accent
                border.width: Theme.px(2)
            }
            MathText {
                anchors.centerIn: banner
                anchors.verticalCenterOffset: Theme.px(-1)
                markup: flag.index === 0 ? "$t_1$" : "$t_2$"
                font.weight: Font.Medium
                color: flag.loose ? Theme.accent : Theme.surface
            }
        }
    }
}
