#pragma once

#include "physics/Setup.h"

#include <QCoreApplication>

#include <vector>

namespace springlab {

class Difference {
    Q_DECLARE_TR_FUNCTIONS(Difference)
public:
    /// Markup that gives, for runs A, B…, each value in which their set-ups differ. That of
    /// `hiddenKey` is given as a question mark.
    static QString between(const std::vector<Setup>& setups, const QString& hiddenKey = {});
    /// Markup for each value of a set-up that bears on its motion.
    static QStringList facts(const Setup& setup, int figures = 6);
    /// The end of those: always as many, and empty where a part is not there.
    static QStringList partFacts(Setup setup);
};

} // namespace springlab
