#pragma once

#include "app/items/paint/Palette.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace springlab {

/// Carries the theme's tokens from QML to what C++ draws.
class Ink : public QObject, public Palette {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor surface MEMBER surface NOTIFY changed)
    Q_PROPERTY(QColor text MEMBER text NOTIFY changed)
    Q_PROPERTY(QColor muted MEMBER muted NOTIFY changed)
    Q_PROPERTY(QColor grid MEMBER grid NOTIFY changed)
    Q_PROPERTY(QColor steel MEMBER steel NOTIFY changed)
    Q_PROPERTY(QColor ball MEMBER ball NOTIFY changed)
    Q_PROPERTY(QColor gravity MEMBER gravity NOTIFY changed)
    Q_PROPERTY(QColor spring MEMBER spring NOTIFY changed)
    Q_PROPERTY(QColor drag MEMBER drag NOTIFY changed)
    Q_PROPERTY(QColor velocity MEMBER velocity NOTIFY changed)
    Q_PROPERTY(QColor acceleration MEMBER acceleration NOTIFY changed)
    Q_PROPERTY(QColor firstGhost MEMBER firstGhost NOTIFY changed)
    Q_PROPERTY(QColor secondGhost MEMBER secondGhost NOTIFY changed)
    Q_PROPERTY(bool dark MEMBER dark NOTIFY changed)
    Q_PROPERTY(double unit MEMBER unit NOTIFY changed)

public:
    explicit Ink(QObject* parent = nullptr) : QObject(parent) { inColour = true; }

signals:
    void changed();
};

} // namespace springlab
