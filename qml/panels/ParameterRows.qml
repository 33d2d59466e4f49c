pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// A row for each key. They are made anew only when the keys change, so a slider stays under its finger.
Column {
    id: rows

    required property Lab lab
    property string keys

    Each {
        model: rows.keys ? rows.keys.split(" ") : []

        ParameterRow {
            required property string modelData

            width: rows.width
            lab: rows.lab
            key: modelData
        }
    }
}
