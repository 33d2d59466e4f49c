#pragma once

#include "physics/Run.h"

namespace springlab {

/// What scissors can cut.
enum class Tie { Link, Thread, AnchorThread };
inline constexpr std::array allTies{Tie::Link, Tie::Thread, Tie::AnchorThread};

struct Cut {
    double time = 0; // s
    Tie tie = Tie::Link;

    friend bool operator==(const Cut&, const Cut&) = default;
};

/// In s. An edit at t = 0 sets the start, so a cut made there comes this much later, and keeps its "before".
inline constexpr double earliestCut = 1e-6;

bool hasTie(const Setup& setup, Tie tie);
Setup withCut(Setup setup, Tie tie);
/// `setup` with whatever was cut from `origin` tied again.
Setup withTiesOf(Setup setup, const Setup& origin);
/// Whether all that the second stage changes of the first's parts is to cut some.
bool onlyCuts(const Edit& before, const Edit& after);
std::vector<Cut> cutsIn(const Run& run);

/// Compared runs have no edits of their own, but the scissors cut them all at once. Makes `run` follow
/// `cuts`, and returns whether that changed it.
bool followCuts(Run& run, const std::vector<Cut>& cuts, const KeepGoing& keepGoing = {});

} // namespace springlab
