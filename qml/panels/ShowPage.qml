pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

Scroller {
    id: page

    required property Lab lab
    readonly property ViewOptions view: lab.view
    readonly property PartsModel parts: lab.parts

    component Layer: CheckRow {
        property string key
        // A vector's place in the models' lists, or −1 for a guide.
        property int vector: -1

        objectName: "show-" + key
        width: page.columnWidth
        height: Theme.touch
        text: Words.vectorNames[vector] ?? ""
        symbol: Words.vectorSymbols[vector] ?? ""
        tint: vector < 0 ? Theme.muted : Theme.colorOf(vector)
        on: Array.from(page.view.layers).includes(key)
        onClicked: page.view.showLayer(key, !on)
    }

    Each {
        model: page.parts.layers.length

        Layer {
            required property int index

            key: page.parts.layers[index] ?? ""
            text: page.parts.layerNames[index] ?? ""
            symbol: page.parts.layerSymbols[index] ?? ""
            tint: Theme.colorOf(page.parts.layerHues[index] ?? 0)
        }
    }
    Layer { key: "components"; vector: 3; text: qsTr("Its components"); symbol: "$F_x$, $F_y$" }
    Layer { key: "velocity"; vector: 4 }
    Layer { key: "acceleration"; vector: 5 }
    Rule { width: page.columnWidth }
    Layer { key: "givens"; text: qsTr("Dimensions"); visible: page.parts.isWorld }
    Layer { key: "centre-of-mass"; text: qsTr("Centre of mass"); symbol: "$C$"; visible: page.parts.bodies.length > 1 }
    Layer { key: "trail"; text: qsTr("Trail") }
    Layer { key: "strobe"; text: qsTr("Strobe picture") }
    Layer { key: "natural-length"; text: qsTr("Natural length"); symbol: "$L_0$"; visible: page.parts.isTethered }
    Layer { key: "equilibrium"; text: qsTr("Equilibrium point") }
    Layer { key: "geometry"; text: qsTr("Length and angle"); symbol: "$L$, $θ$"; visible: page.parts.isTethered }
    Layer { key: "zero-height"; text: qsTr("Zero height") }
    Layer { key: "grid"; text: qsTr("Grid") }
}
