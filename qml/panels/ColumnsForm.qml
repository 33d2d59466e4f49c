pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

Column {
    id: form

    required property MeasurementModel measurement
    readonly property ColumnsModel columns: measurement.columns

    component NamedChoice: Choice {
        id: choice

        x: Theme.px(76)
        width: form.width - x

        PlainText {
            x: -choice.x
            height: parent.height
            text: choice.hint
        }
    }

    spacing: Theme.px(4)

    NamedChoice {
        objectName: "fitRun"
        visible: form.columns.runs.length > 0
        hint: qsTr("Data set")
        labels: Array.from(form.columns.runs)
        current: form.columns.run
        text: form.columns.runs[current] ?? qsTr("Choose a run")
        onPicked: index => form.columns.chooseRun(index)
    }
    NamedNumber {
        objectName: "fitMassField"
        span: form.width
        markup: form.measurement.needsMass ? qsTr("Type the ball’s mass $m$") : qsTr("The ball’s mass $m$")
        shown: form.measurement.mass
        unit: "kg"
        onEntered: text => form.measurement.enterMass(text)
        Component.onCompleted: {
            if (form.measurement.needsMass)
                forceActiveFocus();
        }
    }
    NamedNumber {
        objectName: "fitGravityField"
        span: form.width
        markup: qsTr("Gravity $g$")
        shown: form.measurement.gravity
        unit: "m/s²"
        onEntered: text => form.measurement.enterGravity(text)
    }
    Heading {
        width: form.width
        text: form.columns.summary
        wrapMode: Text.Wrap
    }
    Remark {
        objectName: "obstacle"
        width: form.width
        text: form.columns.asksRun ? "" : form.columns.obstacle
        color: Theme.wrong
    }
    Segments {
        objectName: "signals"
        visible: !form.columns.asksRun
        span: form.width
        labels: [qsTr("$x$ and $y$"), qsTr("One signal")]
        current: form.columns.single ? 1 : 0
        onPicked: index => form.columns.single = index === 1
    }
    Each {
        model: form.columns.asksRun ? 0 : form.columns.single ? 2 : 3

        Item {
            id: row

            required property int index
            readonly property string unit: form.columns.units[index] ?? ""

            width: form.width
            height: Theme.px(62)

            MathText {
                id: name

                width: Theme.px(52)
                height: Theme.touch
                markup: [qsTr("Time"), form.columns.single ? qsTr("Signal") : "$x$", "$y$"][row.index]
            }
            Choice {
                objectName: "column" + row.index + "-"
                x: name.width
                width: units.x - x - Theme.px(4)
                hint: qsTr("Column")
                labels: Array.from(form.columns.names)
                current: form.columns.columns[row.index] ?? -1
                onPicked: index => form.columns.chooseColumn(row.index, index)
            }
            Choice {
                id: units

                objectName: "unit" + row.index + "-"
                x: parent.width - width
                width: Theme.px(84)
                hint: qsTr("Unit")
                text: row.unit
                // Naming `single` makes the list follow it.
                labels: Array.from(form.columns.unitsFor(Math.min(row.index, form.columns.single ? 1 : 2)))
                current: Array.from(labels).indexOf(row.unit)
                onPicked: index => form.columns.chooseUnit(row.index, index)
            }
            Remark {
                x: name.width
                y: Theme.px(42)
                text: form.columns.samples[row.index] ?? ""
            }
        }
    }
    CheckRow {
        objectName: "bounce"
        visible: form.columns.single && !form.columns.asksRun
        width: form.width
        text: qsTr("It follows a bounce on a spring")
        on: form.columns.bounce
        onClicked: form.columns.bounce = !on
    }
    NamedChoice {
        objectName: "encoding"
        visible: form.columns.encodings.length > 0
        hint: qsTr("Encoding")
        labels: Array.from(form.columns.encodings)
        current: Array.from(labels).indexOf(form.columns.encoding)
        onPicked: index => form.measurement.chooseEncoding(index)
    }
    Remark {
        width: form.width
        text: form.columns.notes
    }
}
