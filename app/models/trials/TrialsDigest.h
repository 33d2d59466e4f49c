#pragma once

#include "app/io/RunCsv.h"
#include "app/models/trials/TrialWords.h"
#include "physics/trials/Line.h"

#include <QStringList>

namespace springlab {

/// The trials in which all but one thing was kept the same.
struct TrialSeries {
    QString label{};                 // markup; empty if it is the only series
    std::vector<std::size_t> rows{}; // of the points, which are in order of x
    std::vector<Vec2> points{};
    std::optional<FittedLine> line{};
    std::vector<Vec2> theory{};
};

/// What a table of trials comes to: its columns, its axes and its series. Everything that is shown of the
/// table is read through it, and it gives no cell that would tell the unknown.
class TrialsDigest {
public:
    static constexpr std::size_t mostSeries = 3;

    /// The unknown is the value that `present` has. Trials with other values show theirs, as known weights do
    /// beside an unknown one.
    TrialsDigest(TrialTable table, const Setup& present, const std::optional<WorldTrials>& world = {});

    [[nodiscard]] const TrialTable& table() const { return m_table; }
    [[nodiscard]] const Setup& present() const { return m_present; }
    [[nodiscard]] bool isOfWorld() const { return m_ofWorld; }
    [[nodiscard]] QStringList readings() const;
    [[nodiscard]] const TrialWords& words() const { return m_words; }
    [[nodiscard]] const TrialAxis& x() const { return m_x; }
    [[nodiscard]] const TrialAxis& y() const { return m_y; }
    [[nodiscard]] const std::vector<TrialSeries>& series() const { return m_series; }
    /// The keys that changed along with the one under study, too often to make a series of each value.
    [[nodiscard]] const QStringList& uncontrolled() const { return m_uncontrolled; }

    [[nodiscard]] bool hides(const Trial& row, const QString& column) const;
    /// Nothing if it is hidden or was not measured.
    [[nodiscard]] std::optional<double> cell(const Trial& row, const TrialAxis& axis) const;
    /// What differs between the trials, what is on the axes, and what was measured.
    [[nodiscard]] std::vector<TrialAxis> columns() const;
    [[nodiscard]] QStringList constantKeys() const;
    /// The columns that an axis may take.
    [[nodiscard]] QStringList choices() const;
    /// The columns and the constants.
    [[nodiscard]] QByteArray csv(const CsvStyle& style) const;

private:
    [[nodiscard]] bool varies(const QString& column) const;
    [[nodiscard]] bool isOffered(const QString& column) const;
    [[nodiscard]] QString keyBehind(const QString& column) const;
    [[nodiscard]] QString findVariable() const;
    void chooseAxes();
    void formSeries();
    [[nodiscard]] TrialSeries seriesOf(std::vector<std::size_t> rows) const;
    [[nodiscard]] std::vector<Vec2> theoryFor(const std::vector<std::size_t>& rows) const;

    TrialTable m_table;
    Setup m_present;
    bool m_ofWorld;
    TrialWords m_words;
    QStringList m_inUse;
    QStringList m_differing;
    QString m_variable;
    TrialAxis m_x;
    TrialAxis m_y;
    QStringList m_uncontrolled;
    std::vector<TrialSeries> m_series;
};

} // namespace springlab
