#pragma once

#include "app/io/trials/Instruments.h"
#include "physics/trials/Trial.h"

#include <QStringList>

#include <algorithm>
#include <vector>

namespace springlab {

/// A column as the graph takes it.
struct TrialAxis {
    QString column{}; // left empty, it follows the table
    int power = 1;    // 1, 2 or −1

    [[nodiscard]] QString text() const
    {
        return power == 1 ? column : QString(power == 2 ? "%1^2" : "1/%1").arg(column);
    }
    friend bool operator==(const TrialAxis&, const TrialAxis&) = default;
};

/// Evenly spaced values of one key.
struct TrialPlan {
    static constexpr int mostValues = 50;

    QString key{}; // empty while there is no plan
    double from = 0;
    double to = 0;
    int count = 5;

    friend bool operator==(const TrialPlan&, const TrialPlan&) = default;
};

/// A scenario's trials, and what the class has chosen to make of them.
struct TrialTable {
    static constexpr std::size_t mostRows = 200;
    static constexpr int mostReadings = 8;
    static constexpr std::size_t mostColumns = 12;

    std::vector<Trial> rows{};
    TrialPlan plan{};
    TrialAxis x{};
    TrialAxis y{};
    bool line = true;  // a fitted line, or else the points joined up
    QString unknown{}; // "gravity", "stiffness", "mass" or nothing
    bool revealed = false;
    QStringList readings{}; // in a world, the ids of what each trial reads
    Instruments instruments{};
    std::vector<LabColumn> columns{}; // a lab has these in place of readings, and its rows are `numbers`
    LabAim aim{};

    [[nodiscard]] bool isLab() const { return !columns.empty(); }
    /// Null unless it is one of `columns`.
    [[nodiscard]] const LabColumn* column(const QString& id) const
    {
        const auto found = std::ranges::find(columns, id, &LabColumn::id);
        return found == columns.end() ? nullptr : &*found;
    }
    /// Whether one of them stands for this key.
    [[nodiscard]] bool isMeasured(const QString& key) const
    {
        return !key.isEmpty() && std::ranges::count(columns, key, &LabColumn::replaces) > 0;
    }
    [[nodiscard]] QString hiddenKey() const { return revealed ? QString() : unknown; }

    friend bool operator==(const TrialTable&, const TrialTable&) = default;
};

} // namespace springlab
