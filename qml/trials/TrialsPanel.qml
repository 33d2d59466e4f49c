import QtQuick
import SpringLab
import SpringLab.Models

Card {
    required property Lab lab
}
