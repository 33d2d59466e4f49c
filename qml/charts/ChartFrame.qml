pragma ComponentBehavior: Bound
import QtQuick
import QtCharts
import SpringLab
import SpringLab.Models

// The axes and the grid. They change seldom, so the chart keeps still between frames.
// Both axes run from 0 to 1, and carry the model's round ticks as categories.
ChartView {
    id: frame

    required property PlotModel plot
    // To its right, which the title of the x axis may use.
    property int titleRoom: 0
    readonly property int leftMargin: Math.ceil(Math.max(widest.advanceWidth, Theme.px(22))) + Theme.px(14)
    readonly property int topMargin: Theme.px(plot.yTitles.length > 0 ? 25 : 10)
    readonly property rect area: Qt.rect(leftMargin, topMargin, Math.max(width - leftMargin - Theme.px(13), 1), Math.max(height - topMargin - Theme.px(25), 1))
    // The title stands at the end of the axis, and a label that would touch it gives way.
    readonly property int labelsThatFit: Array.from(plot.xTicks).filter((tick, index) => area.x + tick * area.width + Theme.px(4.2 * (plot.xLabels[index] ?? "").length + 5) < xTitle.x).length

    component Ticks: CategoryAxis {
        min: 0
        max: 1
        startValue: -1
        labelsPosition: CategoryAxis.AxisLabelsPositionOnValue
        labelsFont: widest.font
        labelsColor: Theme.muted
        gridLineColor: Theme.grid
        color: Theme.steel
        truncateLabels: false
    }

    function retick(axis: CategoryAxis, across: bool): void {
        const labels = across ? plot.xLabels : plot.yLabels;
        const ticks = across ? plot.xTicks : plot.yTicks;
        while (axis.count > 0)
            axis.remove(axis.categoriesLabels[axis.count - 1]);
        // Categories must differ, as stacked axes' labels need not. They are HTML, so leading spaces do not show.
        for (let index = 0; index < labels.length; ++index)
            axis.append(" ".repeat(index + 1) + (across && index >= labelsThatFit ? "" : labels[index]), ticks[index]);
        // Qt Charts leaves the line of an axis with no ticks wherever it last was.
        if (labels.length === 0)
            axis.append(" ", 0);
    }

    function retickBoth(): void {
        retick(xAxis, true);
        retick(yAxis, false);
    }

    // One layout changes the axes several times, and each label is a document to set.
    function retickSoon(): void {
        Qt.callLater(retickBoth); // qmllint disable type
    }

    plotArea: area
    // With an opaque background and a fixed plot area, old labels are never wiped.
    backgroundColor: "transparent"
    legend.visible: false
    smooth: false
    margins { left: 0; right: 0; top: 0; bottom: 0 }
    Component.onCompleted: retickSoon()
    onLabelsThatFitChanged: retickSoon()

    Connections {
        target: frame.plot

        function onAxesChanged(): void {
            frame.retickSoon();
        }
    }
    TextMetrics {
        id: widest

        font.pixelSize: Theme.smallType
        text: Array.from(frame.plot.yLabels).reduce((longest, label) => label.length > longest.length ? label : longest, "")
    }
    LineSeries {
        axisX: Ticks { id: xAxis }
        axisY: Ticks { id: yAxis }
    }
    Each {
        model: frame.plot.zeroLevels.length

        Rectangle {
            required property int index

            x: frame.area.x
            y: Math.floor(frame.area.y + (1 - (frame.plot.zeroLevels[index] ?? 0)) * frame.area.height)
            width: frame.area.width
            height: 1
            color: Theme.steel
        }
    }
    MathText {
        id: xTitle

        x: frame.width + frame.titleRoom - width - Theme.px(4)
        y: frame.height - height - Theme.px(2)
        markup: frame.plot.xTitle
    }
}
