import QtQuick
import SpringLab

// A row of the work table: what it is, its symbol, a bar if there is room, and one or two figures.
Item {
    id: line

    required property int index
    required property string name
    required property string symbol
    required property int hue
    required property bool strong
    required property bool ruled
    required property string figure
    required property string firstFigure
    // Of the table's largest figure, from −1 to 1.
    required property real share
    property int figureWidth: 0
    readonly property bool paired: firstFigure !== ""
    readonly property int figuresStart: width - figureWidth * (paired ? 2 : 1)
    readonly property int symbolWidth: Theme.px(paired ? 26 : 50)
    readonly property int symbolStart: Math.min(Theme.px(156), figuresStart - symbolWidth)

    Rectangle {
        visible: line.ruled
        width: line.width
        height: 1
        color: Theme.steel
    }
    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(4)
        height: Theme.px(15)
        radius: width / 2
        color: Theme.colorOf(line.hue)
    }
    PlainText {
        x: Theme.px(10)
        width: (line.symbol ? line.symbolStart : line.figuresStart) - x - Theme.px(2)
        height: line.height
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.px(11)
        elide: Text.ElideMiddle
        text: line.name
        font.pixelSize: line.symbolStart < Theme.px(156) ? Theme.smallType : Theme.bodyType
        font.weight: line.strong ? Font.Medium : Font.Normal
    }
    MathText {
        x: line.symbolStart
        height: line.height
        markup: line.symbol
    }
    Item {
        id: track

        x: line.symbolStart + line.symbolWidth + Theme.px(4)
        width: line.figuresStart - x
        height: line.height
        visible: !line.paired && width >= Theme.px(40)

        Rectangle {
            x: Math.round(track.width / 2)
            width: 1
            height: track.height
            color: Theme.border
        }
        Rectangle {
            x: Math.round(track.width / 2) - (line.share < 0 ? width : 0)
            anchors.verticalCenter: parent.verticalCenter
            width: Math.round(Math.abs(line.share) * track.width / 2)
            height: Theme.px(11)
            color: Theme.colorOf(line.hue)
        }
    }
    PlainText {
        x: line.figuresStart
        width: line.figureWidth
        height: line.height
        visible: line.paired
        horizontalAlignment: Text.AlignRight
        text: line.firstFigure
        font: last.font
    }
    PlainText {
        id: last

        objectName: "workFigure" + line.index
        x: line.width - width
        width: line.figureWidth
        height: line.height
        horizontalAlignment: Text.AlignRight
        text: line.figure
        font.pixelSize: line.paired ? Theme.bodyType : Theme.largeType
        font.weight: line.strong ? Font.Bold : Font.Medium
    }
}
