import QtQuick
import SpringLab

Rectangle {
    color: Theme.surface
    radius: Theme.cardRadius
}
