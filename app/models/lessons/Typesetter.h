#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace springlab {

/// Sets running text, in lessons and on worksheets.
class Typesetter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// No line can then break between a number and its unit, within a unit such as m/s, or within a
    /// term such as mg cos θ or √(L/g).
    Q_INVOKABLE static QString withUnitsKept(const QString& text);
    /// Rich text with its units kept, and with every space that the writer typed.
    Q_INVOKABLE static QString html(const QString& markup);
    /// The markup of a teacher's text, if it has a subscript, a power, a fraction or a root.
    Q_INVOKABLE static QString preview(const QString& typed);
    Q_INVOKABLE static QString letter(int choice);
};

} // namespace springlab
