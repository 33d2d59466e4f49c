pragma ComponentBehavior: Bound
import QtQuick
import SpringLab

// A line of the help sheet, and the keys that carry it out.
Item {
    id: command

    property list<string> keys
    property string label: Array.from(keys).join("  ")
    property string meaning
    // While the key is held.
    property bool repeats: true

    // With the place in `keys` of the one that was pressed.
    signal used(int key)

    Each {
        model: command.keys.length

        Item {
            id: binding

            required property int index

            Shortcut {
                sequence: command.keys[binding.index]
                autoRepeat: command.repeats
                onActivated: command.used(binding.index)
            }
        }
    }
}
