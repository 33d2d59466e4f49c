#pragma once

#include "app/models/text/Markup.h"
#include "physics/Setup.h"

#include <QtNumeric>

namespace springlab {

/// Markup as it reads, with ordinary spaces.
inline QString asRead(const QString& markup)
{
    return toPlainText(markup).replace(QChar::Nbsp, u' ');
}

/// A printed decimal, or not a number.
inline double figureOf(QString text)
{
    bool ok = false;
    const double value = text.replace(u'−', u'-').toDouble(&ok);
    return ok ? value : qQNaN();
}

/// Let go at the natural length, straight below the anchor, with no drag: y = −2.98 + 0.98 cos(√10 t).
inline Setup dropSetup()
{
    return {.drag = 0, .position = {0, -2}};
}

/// A 3-4-5 triangle: G = (0, −20), spring force (−12, 16), drag (−2, −1.5), net force (−14, −5.5), in N.
inline Setup workedSetup()
{
    return {.mass = 2,
            .gravity = 10,
            .stiffness = 10,
            .restLength = 3,
            .drag = 0.5,
            .position = {3, -4},
            .velocity = {4, 3}};
}

} // namespace springlab
