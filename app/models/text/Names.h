#pragma once

#include "app/io/world/NamedWorld.h"
#include "app/models/scene/Vectors.h"
#include "physics/Axes.h"

#include <QCoreApplication>

namespace springlab {

/// What things are called, in the language in use. Symbols are markup.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)
public:
    /// A, B and C; or numerals in a world, whose bodies have such letters.
    static QString ofRun(const History& run, qsizetype place);
    /// Plain text. Where a body has several of a kind, each says what exerts it.
    static QString of(const Vector& vector);
    static QString of(Vector::Kind kind) { return of(Vector(kind)); }
    static QString of(SpringLaw law);
    static QString of(Solver solver);
    /// Of the vector's size, or of its component on an axis.
    static QString symbol(const Vector& vector, const QString& axis = {});
    static QString vectorSymbol(const Vector& vector);
    static std::array<QString, 2> axisLetters(AxesKind kind);

    static QString ofBody(const world::World& world, int body);
    static QString ofBody(const Cast& cast, int body);
    /// For a subscript: a body's name if that is a letter or two, or else its number.
    static QString tagOf(const Cast& cast, int body);
};

} // namespace springlab
