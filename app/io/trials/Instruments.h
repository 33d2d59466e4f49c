#pragma once

#include "physics/Vec2.h"

#include <QString>

#include <optional>
#include <vector>

namespace springlab {

struct Ruler {
    /// Where the body is; where it was let go; or the farthest that it has lately come.
    enum Reads { Now, Start, Farthest };

    Vec2 from{}; // m, its zero
    Vec2 to{};
    Reads reads = Now;

    [[nodiscard]] Vec2 way() const { return unit(to - from); }
    friend bool operator==(const Ruler&, const Ruler&) = default;
};

struct LightGate {
    Vec2 at{};        // m, where its beam crosses the line that bodies' centres follow
    double angle = 0; // degrees, of that line

    friend bool operator==(const LightGate&, const LightGate&) = default;
};

/// What stands on the stage to measure with. It changes nothing in the motion.
struct Instruments {
    static constexpr int mostGates = 3;
    static constexpr int mostWeights = 10;

    int body = 0; // that the ruler and the stopwatch follow, and that the weights make up
    std::optional<Ruler> ruler{};
    std::optional<int> stopwatch{}; // the cycles that it times by itself; with none, it is worked by hand
    std::vector<LightGate> gates{};
    double flag = 0.02;                           // m, the width of the strip on each body that blocks a gate
    std::optional<double> weight{};               // kg, of each
    std::optional<int> scatter{};                 // its seed
    std::optional<std::pair<Vec2, Vec2>> frame{}; // m, the corners of a view that holds still

    [[nodiscard]] bool any() const { return ruler || stopwatch || !gates.empty() || weight; }
    friend bool operator==(const Instruments&, const Instruments&) = default;
};

/// A column that the class fills from an instrument, or that is worked out from the others.
struct LabColumn {
    QString name{};   // in formulas
    QString symbol{}; // maths, as between dollar signs
    QString unit{};
    QString reads{};    // "ruler", "stopwatch", "gate.2", or "gate.2.3" for that gate's third time
    QString formula{};  // of earlier columns and of the set-up's keys
    QString means{};    // markup: the formula, for the class
    QString replaces{}; // the key that it measures, which then has no column
    int figures = 3;    // of a formula's value

    /// Among the table's columns.
    [[nodiscard]] QString id() const { return u'@' + name; }
    friend bool operator==(const LabColumn&, const LabColumn&) = default;
};

/// What the class is to conclude from a lab's own graph.
struct LabAim {
    QString law{};     // markup
    QString finds{};   // a key of the set-up
    QString formula{}; // that gives it from `slope`
    QString x{};       // the axes that this holds for, as "@period^2"
    QString y{};

    friend bool operator==(const LabAim&, const LabAim&) = default;
};

} // namespace springlab
