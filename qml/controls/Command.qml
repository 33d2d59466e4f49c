pragma ComponentBehavior: Bound
import QtQuick

// A line of the help sheet, and the keys that carry it out.
Item {
    id: command

    property list<string> keys
    property string label: Array.from(keys).join("  ")
    property string meaning

    // With the place in `keys` of the one that was pressed.
    signal used(int key)

    Repeater {
        model: command.keys.length

        Item {
            id: binding

            required property int index

            Shortcut {
                sequence: command.keys[binding.index]
                onActivated: command.used(binding.index)
            }
        }
    }
}
