pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// The work, the energy and the impulse between the two marks.
Item {
    id: card

    required property Lab lab
    readonly property WorkModel work: lab.work
    readonly property int rowHeight: Math.max(Theme.px(25), Math.min(Theme.px(40), (scroller.height - Theme.px(38) - (verdict.visible ? verdict.height : 0)) / Math.max(work.mostRows, 1)))
    readonly property int figureWidth: Theme.px(work.columns.length > 1 ? 62 : 74)

    objectName: "workCard"

    Item {
        id: header

        x: Theme.px(6)
        width: card.width - x - Theme.px(2)
        height: Theme.px(46)

        Segments {
            objectName: "workPage"
            y: Theme.px(4)
            span: header.width - buttons.width
            labels: [qsTr("Work"), qsTr("Energy"), qsTr("Impulse")]
            current: card.work.page
            onPicked: index => card.work.page = index
        }
        Row {
            id: buttons

            anchors.right: parent.right
            y: Theme.px(4)

            CoverButton {
                objectName: "coverWork"
                covered: card.lab.view.valuesCovered
                onClicked: card.lab.view.valuesCovered = !covered
            }
        }
    }
    Row {
        id: marks

        x: Theme.px(6)
        y: header.height + Theme.px(2)
        spacing: Theme.px(4)

        MarkButton {
            objectName: "markFirst"
            width: Math.floor((card.width - 2 * marks.x - Theme.touch - 2 * marks.spacing) / 2)
            work: card.work
            which: 0
            timed: true
        }
        MarkButton {
            objectName: "markSecond"
            width: Math.floor((card.width - 2 * marks.x - Theme.touch - 2 * marks.spacing) / 2)
            work: card.work
            which: 1
            timed: true
        }
        LabButton {
            objectName: "followPlayhead"
            glyph: "clock"
            lit: card.work.follows
            hint: qsTr("Let the second mark go with the run")
            onClicked: {
                if (card.work.follows)
                    card.work.markNow(1);
                else
                    card.work.followPlayhead();
            }
        }
    }
    Scroller {
        id: scroller

        y: marks.y + marks.height
        width: card.width
        height: card.height - y - Theme.px(4)
        visible: !card.work.task.running && !card.work.task.cancelled

        Item {
            width: parent.width
            height: Theme.px(26)

            MathText {
                anchors.bottom: parent.bottom
                height: Theme.px(22)
                markup: card.work.law
                color: Theme.muted
                font.pixelSize: Theme.smallType
            }
            Each {
                model: card.work.columns.length

                MathText {
                    required property int index

                    x: scroller.columnWidth - width - (card.work.columns.length - 1 - index) * card.figureWidth
                    y: Theme.px(4)
                    height: Theme.px(22)
                    markup: card.work.columns[index] ?? ""
                    color: Theme.muted
                }
            }
        }
        Each {
            model: card.work.rows

            WorkLine {
                width: scroller.columnWidth
                height: card.rowHeight
                figureWidth: card.figureWidth
            }
        }
        Item {
            width: 1
            height: Theme.gap
        }
        Verdict {
            id: verdict

            width: scroller.columnWidth
            lab: card.lab
        }
    }
    When {
        active: card.work.task.running || card.work.task.cancelled

        Item {
            y: scroller.y
            width: card.width
            height: scroller.height

            ProgressLine {
                anchors.centerIn: parent
                visible: card.work.task.running
                task: card.work.task
            }
            LabButton {
                objectName: "computeWork"
                anchors.centerIn: parent
                visible: card.work.task.cancelled
                text: qsTr("Compute")
                lit: true
                onClicked: card.work.refresh()
            }
        }
    }
}
