#pragma once

#include <functional>

namespace springlab {

/// Long work tells it the fraction done, often, and stops once it returns false. It may be empty.
using KeepGoing = std::function<bool(double fraction)>;

/// For one part of the work, which takes the progress from `from` to `to`.
inline KeepGoing partOf(const KeepGoing& whole, double from, double to)
{
    return [=](double fraction) { return !whole || whole(from + fraction * (to - from)); };
}

} // namespace springlab
