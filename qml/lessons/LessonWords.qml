import QtQuick
import SpringLab
import SpringLab.Models

// A paragraph of a lesson, which never parts a number from its unit.
MathText {
    visible: markup !== ""
    text: Typesetter.html(markup)
    wrapMode: Text.Wrap
}
