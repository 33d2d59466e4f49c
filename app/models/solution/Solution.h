#pragma once

#include "physics/phases/Phases.h"

#include <QMap>
#include <QStringList>

namespace springlab {

/// One line of an answer key. Its texts are markup.
struct WorkedLine {
    enum Kind {
        Heading, // the instant that the next lines lead to
        Words,
        Data, // numbers of the problem that the figure does not give
        Law,
        Result,
        FromRun, // no school formula gives it
    };

    Kind kind = Words;
    QString text{};
    QString maths{}; // the equation within the text
};

struct WorkedPhase {
    /// One body slips on another or on a belt, and the two v–t curves enclose the slip.
    struct Slip {
        std::string body;
        std::string on{};    // empty for a belt
        Vec2 beltVelocity{}; // m/s
    };

    world::Phase phase;
    QString ending{}; // plain text
    std::vector<WorkedLine> lines{};
    std::vector<Slip> slips{};
};

/// A motion, told phase by phase as an answer key tells it. Every equation in it holds in the run.
struct Solution {
    static constexpr std::size_t mostPhases = 30;

    /// Any thread may call it.
    static Solution of(const world::World& world, const std::vector<world::Edit>& edits, double duration,
                       const KeepGoing& keepGoing = {});

    std::vector<WorkedPhase> phases;
    QStringList data;              // markup: what the working takes as given, beyond the figure
    QStringList questions;         // markup: a few things that it finds, as a paper would ask for them
    QStringList answers;           // markup, to those
    QMap<QString, double> symbols; // the run's value of each, in SI units or rad
};

} // namespace springlab
