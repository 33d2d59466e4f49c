#pragma once

#include "app/models/build/Stretch.h"

namespace springlab::build {

/// Two balls and their link as a world with names, that can be built on. It moves as they do.
World ownWorldOf(const Setup& setup);
/// A clean stage: no drag, g = 10 m/s², and sin 37° = 0.6.
World blankWorld();

} // namespace springlab::build
