pragma ComponentBehavior: Bound
import QtQuick
import SpringLab

// How far a sequence has come.
Row {
    id: dots

    property int count: 1
    property int current: 0

    spacing: Theme.px(4)

    Each {
        model: dots.count

        Rectangle {
            required property int index

            width: (dots.width - (dots.count - 1) * dots.spacing) / dots.count
            height: Theme.px(5)
            radius: height / 2
            color: index <= dots.current ? Theme.accent : Theme.border
        }
    }
}
