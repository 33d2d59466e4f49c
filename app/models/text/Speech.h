#pragma once

#include "physics/Moment.h"

#include <QCoreApplication>

namespace springlab {

/// The state as someone would say it aloud.
class Speech {
    Q_DECLARE_TR_FUNCTIONS(Speech)
public:
    static QString playing();
    static QString paused(const Moment& moment);
    /// Also says what the parts do to that ball.
    static QString paused(const Setup& setup, const Moment& moment, Ball subject);

private:
    static QString heading(Vec2 vector);
};

} // namespace springlab
