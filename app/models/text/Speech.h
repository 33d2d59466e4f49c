#pragma once

#include "app/models/scene/Vectors.h"

#include <QCoreApplication>

namespace springlab {

/// The state as someone would say it aloud.
class Speech {
    Q_DECLARE_TR_FUNCTIONS(Speech)
public:
    static QString playing();
    static QString paused(const Instant& now, const Cast& cast = {});

private:
    static QString place(const Instant& now, int body);
    static QString heading(Vec2 vector);
};

} // namespace springlab
