#pragma once

#include "app/models/scene/RunModel.h"

#include <QCoreApplication>

#include <vector>

namespace springlab {

class Difference {
    Q_DECLARE_TR_FUNCTIONS(Difference)
public:
    /// Markup that gives, for runs A, B…, each value in which their set-ups differ. That of
    /// `hiddenKey` is given as a question mark.
    static QString between(const std::vector<History>& starts, const QString& hiddenKey = {});
    /// The same for the numbers that a question would give of a scene.
    static QString givens(const RunModel& run);

private:
    /// Markup for each value of a start that bears on its motion.
    static QStringList facts(const History& start, int figures);
    static QStringList facts(const Setup& setup, int figures);
    static QStringList partFacts(Setup setup);
    static QStringList worldFacts(const build::Draft& draft, int figures, bool all);
};

} // namespace springlab
