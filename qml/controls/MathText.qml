import QtQuick
import SpringLab
import SpringLab.Models

// The app's own markup, with italic symbols and real subscripts.
PlainText {
    property string markup

    text: Words.html(markup)
    textFormat: Text.RichText
    Accessible.name: Words.plain(markup)
}
