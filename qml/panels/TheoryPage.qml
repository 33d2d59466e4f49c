pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

Scroller {
    id: page

    required property Lab lab
    readonly property bool narrow: columnWidth < Theme.px(210)

    component Figure: PlainText {
        property real share: 0.36

        // In a narrow panel the last of the three goes under the others.
        width: Math.floor((page.narrow ? (share < 0.3 ? 1 : 0.5) : share) * page.columnWidth)
        horizontalAlignment: share < 0.3 && !page.narrow ? Text.AlignRight : Text.AlignLeft
        font.pixelSize: Theme.smallType
        font.weight: Font.Medium
    }

    function shown(figure: string): string {
        return lab.view.valuesCovered ? "?" : figure;
    }

    spacing: Theme.px(2)

    TheoryModel {
        id: theory

        run: page.lab.run
    }
    Column {
        visible: !theory.applies
        spacing: Theme.px(4)
        bottomPadding: Theme.gap

        Remark {
            width: page.columnWidth
            text: page.lab.parts.isWorld ? qsTr("This page checks the formulas of a spring or a pendulum. To see it, try:") : qsTr("These formulas are for a gentler motion. To check them, try:")
        }
        Grid {
            id: offers

            columns: page.narrow ? 1 : 2
            spacing: Theme.px(4)

            Each {
                model: 2

                LabButton {
                    required property int index

                    width: (page.columnWidth + offers.spacing) / offers.columns - offers.spacing
                    text: [qsTr("A bounce"), qsTr("A small swing")][index]
                    lit: true
                    onClicked: page.lab.openPreset(["bounce", "small-swing"][index])
                }
            }
        }
    }
    Flow {
        width: page.columnWidth
        visible: !page.lab.parts.isWorld

        Figure { text: qsTr("Formula"); color: Theme.muted }
        Figure { text: qsTr("Measured"); color: Theme.muted }
        Figure { text: qsTr("Off by"); color: Theme.muted; share: 0.28 }
    }
    Each {
        model: theory.names.length

        Column {
            id: quantity

            required property int index

            spacing: Theme.px(2)

            Rule { width: page.columnWidth }
            MathText {
                width: page.columnWidth
                wrapMode: Text.Wrap
                markup: theory.names[quantity.index] ?? ""
                font.pixelSize: Theme.smallType
            }
            Flow {
                width: page.columnWidth

                Figure { text: page.shown(theory.theories[quantity.index] ?? "") }
                Figure { text: page.shown(theory.measurements[quantity.index] ?? ""); color: Theme.accent }
                Figure { text: page.shown(theory.differences[quantity.index] ?? ""); share: 0.28 }
            }
            Remark {
                width: page.columnWidth
                text: theory.caveats[quantity.index] ?? ""
            }
        }
    }
    Rule { width: page.columnWidth }
    MathText {
        width: page.columnWidth
        markup: (theory.hangingLength ? "$l = L_0 + mg/k$ = " + page.shown(theory.hangingLength) + "\n" : "") + qsTr("Outside work: %1\nSolver’s energy error: %2").arg(page.shown(theory.outsideWork)).arg(page.shown(theory.ledgerError))
        wrapMode: Text.Wrap
        font.pixelSize: Theme.smallType
    }
    LabButton {
        width: page.columnWidth
        visible: !Array.from(page.lab.view.charts).includes("ledger")
        text: qsTr("Plot the error")
        lit: true
        onClicked: page.lab.view.showChart(1, "ledger")
    }
}
