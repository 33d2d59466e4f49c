pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Models

// Only the numbers of the thing that is chosen; or with nothing chosen, those of the whole scene.
Card {
    id: card

    required property Lab lab
    readonly property Builder builder: lab.builder
    property bool showsRare: false

    component Rows: Column {
        id: rows

        property string keys

        width: page.columnWidth

        Each {
            model: rows.keys ? rows.keys.split(" ") : []

            GivenRow {
                required property string modelData

                width: rows.width
                lab: card.lab
                key: modelData
            }
        }
    }
    component Chips: Each {
        id: list

        property bool rare: false
        property bool headed: true

        model: card.builder.choiceKeys.length

        ChoiceChips {
            required property int index
            readonly property bool isRare: key === "look" || key === "guide"
            readonly property bool belongs: isRare === list.rare && (heading !== "") === list.headed

            visible: belongs
            width: list.headed ? page.columnWidth : undefined
            key: card.builder.choiceKeys[index] ?? ""
            heading: card.builder.choiceHeadings[index] ?? ""
            labels: belongs ? card.builder.choiceLabels[index] ?? "" : ""
            current: card.builder.choicesMade[index] ?? -1
            onPicked: place => card.builder.pick(index, place)
        }
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        RowLayout {
            Layout.margins: Theme.gap
            Layout.leftMargin: Theme.padding
            Layout.bottomMargin: Theme.px(4)

            PlainText {
                objectName: "thingTitle"
                Layout.fillWidth: !name.visible
                text: card.builder.title
                elide: Text.ElideRight
                color: name.visible ? Theme.muted : Theme.text
                font.pixelSize: name.visible ? Theme.smallType : Theme.largeType
                font.weight: Font.Medium
            }
            TextBox {
                id: name

                property string typed

                objectName: "thingName"
                Layout.fillWidth: true
                visible: card.builder.name !== ""
                oneLine: true
                shown: activeFocus ? typed : card.builder.name
                Accessible.name: qsTr("Name")
                onWritten: text => typed = text
                onFocusChanged: {
                    if (focus)
                        typed = card.builder.name;
                    else
                        card.builder.rename(typed);
                }
            }
            LabButton {
                objectName: "deleteThing"
                visible: name.visible
                glyph: "trash"
                hint: qsTr("Delete")
                ink: Theme.wrong
                onClicked: card.builder.remove()
            }
        }
        Scroller {
            id: page

            Layout.fillWidth: true
            Layout.fillHeight: true

            Remark {
                width: page.columnWidth
                text: card.builder.hasChosen ? "" : qsTr("Tap a thing for its numbers, and tap a number on the figure to type it.")
            }
            Rows {
                keys: card.builder.keys
            }
            Chips {}
            Heading {
                visible: card.builder.liveKeys !== ""
                text: qsTr("Measure as it moves")
            }
            Flow {
                width: page.columnWidth
                spacing: Theme.px(4)

                Each {
                    model: card.builder.liveKeys ? card.builder.liveKeys.split(" ") : []

                    LabButton {
                        id: live

                        required property string modelData

                        objectName: "live-" + modelData
                        text: parameter.name
                        horizontalPadding: Theme.px(10)
                        font.pixelSize: Theme.smallType
                        filled: true
                        primary: parameter.shown
                        Accessible.role: Accessible.CheckBox
                        Accessible.checked: primary
                        onClicked: card.builder.cycleShown(modelData)

                        ParameterModel {
                            id: parameter

                            lab: card.lab
                            key: live.modelData
                            ofFigure: true
                        }
                    }
                }
            }
            Flow {
                width: page.columnWidth
                topPadding: Theme.padding
                spacing: Theme.px(4)

                Chips {
                    headed: false
                }
                LabButton {
                    objectName: "moreOfThing"
                    visible: card.builder.rareKeys !== "" || Array.from(card.builder.choiceKeys).includes("guide")
                    text: qsTr("More")
                    horizontalPadding: Theme.px(10)
                    font.pixelSize: Theme.smallType
                    trailingGlyph: card.showsRare ? "up" : "down"
                    onClicked: card.showsRare = !card.showsRare
                }
            }
            When {
                active: card.showsRare

                Column {
                    Rows {
                        keys: card.builder.rareKeys
                    }
                    Chips {
                        rare: true
                    }
                }
            }
        }
        LabButton {
            objectName: "buildDone"
            Layout.fillWidth: true
            Layout.margins: Theme.gap
            glyph: "check"
            text: qsTr("Done")
            lit: true
            onClicked: card.builder.active = false
        }
    }
}
