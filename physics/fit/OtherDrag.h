#pragma once

// Drag that is not in proportion to the speed. It is tried only after the linear law, and must clearly beat
// it.

#include "physics/fit/StagedFit.h"

#include <array>

namespace springlab {

inline constexpr std::array otherDragLaws{DragLaw::Quadratic, DragLaw::Dry};

/// Whether a record is long enough to show how its decay changes, and dies away from its start as any drag
/// would make it. It spares the search where a hand or a drive is the cause.
bool mayShowOtherDrag(const TimeSeries& record, double period);

/// Linear models with another law added, as yet of no strength. Those that cannot take it are left out.
std::vector<CurveModel> withDragLaw(std::vector<CurveModel> models, DragLaw law);

/// Takes linear fits straight to their nearest minimum under another law.
Standings refitUnderLaw(const TimeSeries& record, const std::vector<Contender>& linear, DragLaw law,
                        const FitWatch& watch);

/// Whether a model with another law explains the record where `rival` does not, and truly as a drag.
bool explainsBetter(const Contender& other, const Contender& rival, const TimeSeries& record, double period,
                    const FitWatch& watch);

/// The decay under the linear drag that would take as much energy from the motion.
FitQuantity meanDecayOf(const Contender& contender);

/// Sets the law, and the motion's drag. An oscillation's `topSpeed` is the one that it starts with.
void reportDrag(const Contender& contender, double topSpeed, MotionFit& fit);

} // namespace springlab
