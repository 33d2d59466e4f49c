#pragma once

#include "app/models/Vectors.h"

#include <QCoreApplication>

namespace springlab {

/// What things are called, in the language in use. Symbols are markup.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)
public:
    /// The link's force goes by what the link is.
    static QString of(Vector vector, SpringLaw link = SpringLaw::Hooke);
    static QString of(SpringLaw law);
    static QString of(Solver solver);
    /// Of the vector's size, or of its component on an axis.
    static QString symbol(Vector vector, const QString& axis = {}, SpringLaw link = SpringLaw::Hooke);
    static QString vectorSymbol(Vector vector, SpringLaw link = SpringLaw::Hooke);
    static std::array<QString, 2> axisLetters(AxesKind kind);

    /// For the keys of `parameters` and `partParameters`, and for x, y, vx and vy.
    static QString ofParameter(const QString& key);
    static QString parameterSymbol(const QString& key);
};

} // namespace springlab
