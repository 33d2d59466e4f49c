#pragma once

namespace springlab {

/// Whether a window can be opened. Needs no application object.
bool hasDisplay();

/// For the next application object, which then needs no display.
void useOffscreenPlatform();

/// Sets the fonts and picks the back end: software, unless there is a real GPU or the environment names one.
void prepareGraphics();

} // namespace springlab
