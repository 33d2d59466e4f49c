#pragma once

#include "physics/Axes.h"

#include <QCoreApplication>

namespace springlab {

enum class Vector { Gravity, Spring, Drag, Net, Velocity, Acceleration };
inline constexpr std::array forceVectors{Vector::Gravity, Vector::Spring, Vector::Drag, Vector::Net};
inline constexpr std::array allVectors{Vector::Gravity, Vector::Spring,   Vector::Drag,
                                       Vector::Net,     Vector::Velocity, Vector::Acceleration};

/// One colour a quantity, everywhere. Theme.qml lists the colours in this order.
enum class Hue { Gravity, Spring, Drag, Text, Velocity, Acceleration, Muted, FirstGhost, SecondGhost };

Vec2 valueOf(Vector vector, const Moment& moment);
Hue hueOf(Vector vector);
/// Of compared run 1 or 2.
Hue hueOfGhost(int ghost);
QString unitOf(Vector vector);
/// The id of the stage's layer that shows it.
QString layerOf(Vector vector);

/// What things are called, in the language in use. Symbols are markup.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)
public:
    static QString of(Vector vector);
    static QString of(SpringLaw law);
    static QString of(Solver solver);
    /// Of the vector's size, or of its component on an axis.
    static QString symbol(Vector vector, const QString& axis = {});
    static QString vectorSymbol(Vector vector);
    static std::array<QString, 2> axisLetters(AxesKind kind);

    /// For the keys of `parameters`, and for x, y, vx and vy.
    static QString ofParameter(const QString& key);
    static QString parameterSymbol(const QString& key);
};

} // namespace springlab
