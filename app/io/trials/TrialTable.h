#pragma once

#include "physics/trials/Trial.h"

#include <QStringList>

#include <vector>

namespace springlab {

/// A column as the graph takes it.
struct TrialAxis {
    QString column{}; // left empty, it follows the table
    int power = 1;    // 1, 2 or −1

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

    std::vector<Trial> rows{};
    TrialPlan plan{};
    TrialAxis x{};
    TrialAxis y{};
    bool line = true;  // a fitted line, or else the points joined up
    QString unknown{}; // "gravity", "stiffness", "mass" or nothing
    bool revealed = false;
    QStringList readings{}; // in a world, the ids of what each trial reads

    [[nodiscard]] QString hiddenKey() const { return revealed ? QString() : unknown; }

    friend bool operator==(const TrialTable&, const TrialTable&) = default;
};

} // namespace springlab
