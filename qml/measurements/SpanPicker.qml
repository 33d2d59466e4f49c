pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import SpringLab
import SpringLab.Items
import SpringLab.Models

// The points as they were read, and the span of them to fit.
Item {
    id: picker

    required property MeasurementModel measurement
    readonly property ColumnsModel columns: measurement.columns
    readonly property int grip: Theme.px(48)
    readonly property real plotWidth: points.width - points.leftRoom - points.rightRoom
    readonly property bool roomy: width > Theme.px(660)

    component End: NumberField {
        required property int end
        property real fraction

        // Naming the span makes the time follow the record.
        shown: picker.columns.span.length > 0 ? picker.columns.timeAt(fraction) : ""
        unit: "s"
        onEntered: text => picker.measurement.enterEnd(end, text)
    }

    component Veil: Rectangle {
        y: points.y + Theme.px(30)
        height: points.height - Theme.px(55)
        color: Theme.surface
        opacity: 0.72
    }

    function follow(): void {
        slider.setValues(columns.span[0], columns.span[1]);
    }

    function letGo(end: int, fraction: real): void {
        measurement.discardFit();
        columns.moveEnd(end, fraction);
    }

    Component.onCompleted: follow()

    Connections {
        target: picker.columns

        function onChanged(): void {
            picker.follow();
        }
    }
    RowLayout {
        id: header

        width: parent.width
        spacing: Theme.gap

        PlainText {
            Layout.fillWidth: true
            visible: picker.roomy
            text: qsTr("Drag the handles to fit only a part")
            elide: Text.ElideRight
            font.pixelSize: Theme.largeType
            font.weight: Font.Medium
        }
        PlainText {
            Layout.fillWidth: !picker.roomy
            text: qsTr("Span")
            horizontalAlignment: Text.AlignRight
            color: Theme.muted
        }
        End {
            objectName: "spanFrom"
            end: 0
            fraction: slider.first.position
            Accessible.name: qsTr("Start of the span")
        }
        PlainText {
            text: "–"
            color: Theme.muted
        }
        End {
            objectName: "spanTo"
            end: 1
            fraction: slider.second.position
            Accessible.name: qsTr("End of the span")
        }
        LabButton {
            objectName: "spanWhole"
            text: qsTr("All")
            hint: qsTr("Take the whole record")
            filled: true
            enabled: slider.first.position > 0 || slider.second.position < 1
            onClicked: {
                picker.measurement.discardFit();
                picker.columns.takeWholeSpan();
            }
        }
    }
    PointsItem {
        id: points

        objectName: "points"
        y: header.height
        width: parent.width
        height: parent.height - y - picker.grip
        ink: Theme.ink
        columns: picker.columns
        leftRoom: Theme.px(60)
        rightRoom: picker.grip / 2
        Accessible.role: Accessible.Chart
        Accessible.name: qsTr("The measured points")
    }
    Veil {
        x: points.leftRoom - Theme.px(3)
        width: slider.first.position > 0 ? slider.first.position * picker.plotWidth + Theme.px(3) : 0
    }
    Veil {
        x: points.leftRoom + slider.second.position * picker.plotWidth
        width: slider.second.position < 1 ? (1 - slider.second.position) * picker.plotWidth + Theme.px(3) : 0
    }
    // It covers the plot, so a touch anywhere takes the nearer end.
    T.RangeSlider {
        id: slider

        objectName: "span"
        x: points.leftRoom - picker.grip / 2
        y: points.y + Theme.px(30)
        width: picker.plotWidth + picker.grip
        height: parent.height - y
        stepSize: 0.01
        focusPolicy: Qt.TabFocus
        Accessible.name: qsTr("Span")
        first.onPressedChanged: {
            if (!first.pressed)
                picker.letGo(0, first.position);
        }
        second.onPressedChanged: {
            if (!second.pressed)
                picker.letGo(1, second.position);
        }

        background: Item {
            Rectangle {
                x: picker.grip / 2
                y: parent.height - (picker.grip + height) / 2
                width: picker.plotWidth
                height: Theme.px(6)
                radius: height / 2
                color: Theme.border

                Rectangle {
                    x: slider.first.position * parent.width
                    width: (slider.second.position - slider.first.position) * parent.width
                    height: parent.height
                    color: Theme.accent
                }
            }
        }
        first.handle: SpanHandle {
            objectName: "spanStart"
            x: Math.round(slider.first.position * picker.plotWidth)
            height: slider.height
            lit: slider.first.pressed
            focused: activeFocus && slider.visualFocus
        }
        second.handle: SpanHandle {
            objectName: "spanEnd"
            x: Math.round(slider.second.position * picker.plotWidth)
            height: slider.height
            lit: slider.second.pressed
            focused: activeFocus && slider.visualFocus
        }
    }
}
