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
    readonly property int leftMargin: Math.ceil(Math.max(widest.advanceWidth, Theme.px(28))) + Theme.px(16)
    readonly property int bottomMargin: Theme.px(plot.againstTime ? 26 : 44)
    readonly property rect area: Qt.rect(leftMargin, Theme.px(12), Math.max(width - leftMargin - Theme.px(18), 1), Math.max(height - bottomMargin - Theme.px(12), 1))

    component Ticks: CategoryAxis {
        min: 0
        max: 1
        startValue: -1
        labelsPosition: CategoryAxis.AxisLabelsPositionOnValue
        labelsFont: widest.font
        labelsColor: Theme.muted
        gridLineColor: Theme.grid
        color: Theme.border
        truncateLabels: false
    }

    function retick(axis: CategoryAxis, across: bool): void {
        const labels = across ? plot.xLabels : plot.yLabels;
        const ticks = across ? plot.xTicks : plot.yTicks;
        while (axis.count > 0)
            axis.remove(axis.categoriesLabels[axis.count - 1]);
        for (let index = 0; index < labels.length; ++index)
            axis.append(labels[index], ticks[index]);
    }

    function retickBoth(): void {
        retick(xAxis, true);
        retick(yAxis, false);
    }

    plotArea: area
    // With an opaque background and a fixed plot area, old labels are never wiped.
    backgroundColor: "transparent"
    legend.visible: false
    smooth: false
    margins { left: 0; right: 0; top: 0; bottom: 0 }
    Component.onCompleted: retickBoth()

    Connections {
        target: frame.plot

        function onAxesChanged(): void {
            frame.retickBoth();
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
    Rectangle {
        visible: frame.plot.zeroLevel > 0 && frame.plot.zeroLevel < 1
        x: frame.area.x
        y: Math.floor(frame.area.y + (1 - frame.plot.zeroLevel) * frame.area.height)
        width: frame.area.width
        height: 1
        color: Theme.border
    }
    MathText {
        x: frame.area.x + (frame.area.width - width) / 2
        anchors.bottom: parent.bottom
        markup: frame.plot.xTitle
        color: Theme.muted
        font.pixelSize: Theme.smallType
    }
}
