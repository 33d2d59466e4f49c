#pragma once

#include "app/io/trials/TrialTable.h"
#include "app/models/build/Draft.h"
#include "physics/KeepGoing.h"

namespace springlab {

/// The trials of a world: its start with other numbers, typed as on its figure so that what is attached stays
/// attached. Any thread may use a copy.
class WorldTrials {
public:
    explicit WorldTrials(std::shared_ptr<const build::Draft> draft) : m_draft(std::move(draft)) {}

    [[nodiscard]] const build::Draft& draft() const { return *m_draft; }
    /// Of every number that can be set, those on the figure first.
    [[nodiscard]] QStringList keys() const;
    /// Null for gravity and drag.
    [[nodiscard]] const build::Measure* measureOf(const QString& key) const;
    [[nodiscard]] std::optional<double> valueOf(const QString& key) const;
    static Parameter rangeOf(const QString& key);

    /// Nothing if there is no room for that.
    [[nodiscard]] std::optional<world::World> with(const QString& key, double value) const;
    /// With all the numbers of a row.
    [[nodiscard]] std::optional<world::World> asIn(const Trial& row) const;
    /// Its givens, and those of the `more` keys that it has.
    [[nodiscard]] Trial numbers(const QStringList& more = {}) const;
    /// The same, with the table's readings.
    [[nodiscard]] Trial measured(const TrialTable& table, const KeepGoing& keepGoing) const;

private:
    std::shared_ptr<const build::Draft> m_draft;
};

} // namespace springlab
