#pragma once

#include "app/models/scene/Vectors.h"
#include "physics/analysis/Bookkeeper.h"

#include <QCoreApplication>
#include <QStringList>

namespace springlab {

/// What happened between two instants.
struct Interval {
    Instant first;
    Instant last;
    Accounts accounts;
};

struct WorkRow {
    enum Role { Part, Sum, Result }; // a sum is of what stands above it, and a result is set beside that

    QString name;   // plain text
    QString symbol; // markup
    Hue hue = Hue::Text;
    Role role = Part;
    QList<double> values{}; // as shown, one for each column
    QStringList figures{};
};

struct WorkTable {
    QString law;         // markup
    QStringList columns; // markup
    std::vector<WorkRow> rows{};
};

/// An interval in figures that add up as they are printed, and that agree from one table to another.
class WorkTables {
    Q_DECLARE_TR_FUNCTIONS(WorkTables)
public:
    /// With a cast for each of the bodies that are taken together. Their inner forces have one row, if they
    /// do work.
    WorkTables(const Interval& interval, const std::vector<Cast>& casts,
               const std::function<bool(const world::Source&)>& isInner = {});

    [[nodiscard]] WorkTable work() const;
    /// Always of the whole scene, to which the elastic energy and the heat belong.
    [[nodiscard]] WorkTable energy() const;
    [[nodiscard]] WorkTable impulse() const;

private:
    [[nodiscard]] BodyAccount::Entry entryOf(const Vector& force) const;
    [[nodiscard]] bool handActs() const;
    [[nodiscard]] double innerWork() const;
    [[nodiscard]] bool hasImpacts() const;
    [[nodiscard]] std::vector<WorkRow> partRows(QChar letter) const;
    /// In the order of `partRows`, the inner forces and the impacts, rounded.
    [[nodiscard]] std::vector<double> works() const;
    [[nodiscard]] std::optional<double> asWorkShowsIt(double joules,
                                                      const std::function<bool(const Vector&)>& counts) const;

    Interval m_interval;
    Cast m_cast;
    std::vector<Vector> m_forces;
    BodyAccount m_sum;
    BodyAccount::Entry m_inner;
    double m_kineticGain = 0; // J
    Vec2 m_momentumGain;      // kg·m/s
    int m_decimals = 0;       // of joules
};

} // namespace springlab
