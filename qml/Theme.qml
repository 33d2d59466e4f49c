pragma Singleton
import QtQuick
import SpringLab.Items
import SpringLab.Models

// The design's tokens. Sizes are those of a 1280×720 window, times `unit`.
QtObject {
    id: theme

    property bool dark: false
    property real unit: 1
    // The window is too low for the usual layout.
    property bool low: false
    property bool presenting: false
    // False after a tap, so that nothing lights up or hints under where a finger last was.
    property bool hovers: true

    readonly property color page: dark ? "#0D121A" : "#EBEEF4"
    readonly property color surface: dark ? "#171E29" : "#FFFFFF"
    readonly property color well: dark ? "#242D3C" : "#F0F2F7"
    readonly property color hover: dark ? "#2F3A4D" : "#DFE3ED"
    readonly property color border: dark ? "#39465A" : "#D0D6E1"
    readonly property color grid: dark ? "#242D3C" : "#E8ECF2"
    readonly property color text: dark ? "#EAEFF6" : "#17212E"
    readonly property color muted: dark ? "#A9B4C4" : "#535F71"
    readonly property color steel: dark ? "#8794A6" : "#778394"
    readonly property color accent: dark ? "#9BA7FF" : "#4050CC"
    readonly property color accentSoft: dark ? "#2A3260" : "#E5E8FC"
    readonly property color right: dark ? "#3DD3A7" : "#00745A"
    readonly property color wrong: dark ? "#FF9B62" : "#B04300"
    readonly property color shade: "#8C0D121A"

    readonly property color gravity: colorOf(0)
    readonly property color spring: colorOf(1)
    readonly property color drag: colorOf(2)
    readonly property color velocity: colorOf(4)
    readonly property color acceleration: colorOf(5)

    readonly property font font: Application.font
    readonly property int smallType: px(14)
    readonly property int bodyType: px(15)
    readonly property int largeType: px(17)
    readonly property int titleType: px(21)
    readonly property int touch: px(40)
    readonly property int gap: px(8)
    property int bounceTime: 180 // ms
    property int slideTime: 180 // ms
    readonly property int padding: px(12)
    readonly property int radius: px(8)
    readonly property int cardRadius: px(12)

    readonly property Ink ink: Ink {
        surface: theme.surface
        text: theme.text
        muted: theme.muted
        grid: theme.grid
        steel: theme.steel
        ball: theme.dark ? "#8E9BFF" : "#5A69DE"
        gravity: theme.gravity
        spring: theme.spring
        drag: theme.drag
        velocity: theme.velocity
        acceleration: theme.acceleration
        firstGhost: theme.dark ? "#4FD1DC" : "#0A8793"
        secondGhost: theme.dark ? "#D9A877" : "#96602A"
        dark: theme.dark
        unit: theme.unit
    }

    function px(designPixels: real): int {
        return Math.round(designPixels * unit);
    }

    // Of the models' Hue. A vector's colours are in its row of their table.
    function colorOf(hue: int): color {
        return hue === 6 ? muted : Words.colorOf(hue, dark);
    }
}
