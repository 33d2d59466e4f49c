#pragma once

#include "app/models/text/Names.h"

#include <QColor>

namespace springlab {

/// The colours and the size of what C++ draws.
struct Palette {
    QColor surface = Qt::white;
    QColor text = Qt::black;
    QColor muted{90, 90, 90};
    QColor grid{225, 225, 225};
    QColor steel{130, 130, 130};
    QColor ball{200, 200, 200};
    QColor gravity = Qt::black;
    QColor spring = Qt::black;
    QColor drag = Qt::black;
    QColor velocity = Qt::black;
    QColor acceleration = Qt::black;
    QColor firstGhost = Qt::gray;
    QColor secondGhost = Qt::gray;
    double unit = 1; // device-independent pixels for each pixel of the design at 1280×720
    bool inColour = false;
    bool dark = false;
    bool smooth = true;   // edges
    bool hurried = false; // it is one frame of a motion on a screen

    [[nodiscard]] QColor line(Hue hue) const;
    /// The line's colour, moved towards the text colour until small type is legible.
    [[nodiscard]] QColor lettering(Hue hue) const;
    /// An opaque colour that looks like `colour` at this strength on the surface.
    [[nodiscard]] QColor faded(const QColor& colour, double strength) const;
};

/// As WCAG defines it, from 1 to 21.
double contrast(const QColor& first, const QColor& second);
QColor blend(const QColor& from, const QColor& to, double fraction);

} // namespace springlab
