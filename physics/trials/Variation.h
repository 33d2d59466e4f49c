#pragma once

#include "physics/trials/Rest.h"

#include <string_view>

namespace springlab {

/// The start can be varied like any parameter. These have no member, and are in no scenario.
inline constexpr Parameter startAngle{"start.angle", "°", -180, 180, nullptr};
inline constexpr Parameter startDistance{"start.distance", "m", -coordinateLimit, coordinateLimit, nullptr};

/// Of a key of `parameters` or `partParameters`, or one of those two. Null for any other.
const Parameter* rangeOfKey(std::string_view key);
/// Nothing unless the set-up holds that number.
std::optional<double> numberIn(Setup setup, std::string_view key);
/// The same apparatus with another value of a number that it holds.
Setup withNumber(Setup setup, std::string_view key, double value);

/// How a start lies from rest.
struct StartOffset {
    double angle = 0;    // degrees anticlockwise about the anchor; none on a rail
    double distance = 0; // m, away from the anchor, or along the rail
};
StartOffset offsetFrom(const Rest& rest, const Setup& setup);

/// `setup`, started at the angle and the distance from rest that `model` starts at. Nothing if the anchor or
/// another part is in the way.
std::optional<Setup> startedLike(const Setup& model, Setup setup, const KeepGoing& keepGoing = {});
/// The trial of `base` that has this value of `key`, started likewise.
std::optional<Setup> varied(const Setup& base, std::string_view key, double value,
                            const KeepGoing& keepGoing = {});

} // namespace springlab
