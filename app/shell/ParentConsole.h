#pragma once

namespace springlab {

/// On Windows a program with a window starts with no standard output. This sends help and errors to the
/// terminal that started it, if one did and they are not redirected. Elsewhere it does nothing.
void attachParentConsole();

/// False for a program that Windows started from an icon: nobody would see what it prints.
bool errorsAreSeen();

} // namespace springlab
