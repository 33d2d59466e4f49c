#pragma once

#include "app/models/plots/Plot.h"

namespace springlab {

enum class ChartKind { Time, Ledger, Distance, Shape, SpringLaw, Spectrum, Poincare, Measured, Residuals };

struct ChartSpec {
    ChartKind kind = ChartKind::Time;
    QString name;
    QString unit;
    std::vector<Series> series;
    bool addsUp = false;                       // the last series is the sum of the others
    QString xTitle = {};                       // markup; none against time, where the ticks carry their unit
    double (*across)(const Moment&) = nullptr; // x, for a shape
    Ball subject = TheBall;                    // whose moments the series read
};

/// What each of `chartIds` plots, worded in the language in use.
class Charts {
    Q_DECLARE_TR_FUNCTIONS(Charts)
public:
    static ChartSpec spec(const QString& id, const Cast& cast = {});

private:
    static std::vector<Series> energies(const Cast& cast);
    static std::vector<Series> forces(const QString& axis, const Cast& cast);
    static ChartSpec pairSpec(const QString& id, const Cast& cast);
    static ChartSpec timeSpec(const QString& id, const Cast& cast);
    static ChartSpec ballSpec(const QString& id, const Cast& cast);
};

} // namespace springlab
