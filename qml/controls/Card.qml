import QtQuick
import SpringLab

Rectangle {
    id: card

    color: Theme.surface
    radius: Theme.cardRadius

    // Round corners make the whole card a blended layer. An opaque middle lets the renderer skip most of it.
    Rectangle {
        anchors.fill: parent
        anchors.margins: Math.ceil(card.radius / 3)
        color: card.color
    }
}
