#pragma once

#include "app/models/plots/AxisQuantity.h"
#include "app/models/plots/Gauge.h"
#include "app/models/plots/Plot.h"
#include "app/models/plots/Vantage.h"

namespace springlab {

enum class ChartKind { Time, Ledger, Distance, Shape, SpringLaw, Spectrum, Poincare, Measured, Residuals };

struct ChartSpec {
    ChartKind kind = ChartKind::Time;
    QString name;
    QString unit;
    std::vector<Series> series;
    bool addsUp = false;                                    // the last series is the sum of the others
    QString xTitle = {};                                    // markup; none against time
    std::function<double(const Instant&)> across = nullptr; // x, for a shape
    Cast::Member subject = {};                              // whose motion it shows
    /// What the y axis measures; or, for a stack, what each series' own does.
    std::vector<AxisQuantity> upward = {};
    bool fromEquilibrium = false;

    [[nodiscard]] bool isStacked() const { return upward.size() > 1; }
    [[nodiscard]] Vantage vantageOn(const RunModel& run) const
    {
        return fromEquilibrium ? Vantage::fromEquilibrium(run, subject) : Vantage();
    }
};

/// What each of `chartIds` plots, worded in the language in use.
class Charts {
    Q_DECLARE_TR_FUNCTIONS(Charts)
public:
    static ChartSpec spec(const QString& id, const Cast& cast = {}, const Gauge& gauge = {});
    static bool isOfOscillation(const QString& id);

private:
    static std::vector<Series> energies(const Cast& cast);
    static std::vector<Series> forces(const QString& axis, const Cast& cast);
    static ChartSpec pairSpec(const QString& id, const Cast& cast);
    static ChartSpec timeSpec(const QString& id, const Cast& cast);
    static ChartSpec ballSpec(const QString& id, const Cast& cast);
    static ChartSpec oscillationSpec(const QString& id, const Cast& cast, const Gauge& gauge);
    static ChartSpec unlabelledSpec(const QString& id, const Cast& cast, const Gauge& gauge);
};

} // namespace springlab
