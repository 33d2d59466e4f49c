#pragma once

// How a changed draft becomes the experiment. Each of these throws a `Problem` rather than make a start that
// the solver or a file would refuse.

#include "app/models/build/Draft.h"

namespace springlab {
class Experiment;
}

namespace springlab::build {

void checkStart(const World& world);
/// The run begins anew, with its zero height still on the ground.
void commit(Experiment& experiment, const Draft& was, World world);
/// Makes it a given. Unless `fromStart`, a number that can change in the middle of a run does so.
void retype(Experiment& experiment, const Draft& draft, const Given& given, double value, bool fromStart);

} // namespace springlab::build
