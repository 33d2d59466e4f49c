#pragma once

#include "tests/window/WindowRig.h"

#include <QRandomGenerator>

namespace springlab {

/// Works the window at random. It dismisses every dialog, so it writes no file.
class Monkey {
public:
    Monkey(WindowRig& rig, quint32 seed);

    /// Does one thing, and says what.
    QString act();

private:
    template <typename List>
    [[nodiscard]] auto oneOf(const List& list)
    {
        return *std::next(std::begin(list), m_random.bounded(static_cast<int>(std::size(list))));
    }
    [[nodiscard]] Pointer anyPointer() { return oneOf(std::array{Pointer::Mouse, Pointer::Finger}); }
    [[nodiscard]] QPointF pointIn(const QRectF& box);
    [[nodiscard]] QRectF screen() const { return {QPointF(), m_rig.window().size()}; }
    /// One of this class that is in reach, or null. An open popup puts the others out of reach.
    [[nodiscard]] QQuickItem* anyControl(const char* className);

    QString tapControl();
    QString tapAnywhere();
    QString changeParts();
    QString buildOn();
    QString openWorld();
    QString dragBall();
    QString dragAnywhere();
    QString scrub();
    QString edit();
    QString pressKey();
    QString rush();
    QString draw();
    QString wait();
    QString turnWheel();
    QString resize();
    QString switchLanguage();

    WindowRig& m_rig;
    QRandomGenerator m_random;
    QTimer m_doorman;
};

} // namespace springlab
