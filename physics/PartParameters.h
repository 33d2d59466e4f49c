#pragma once

#include "physics/Setup.h"

#include <string>
#include <vector>

namespace springlab {

/// A number that a set-up has only while it has some part. Its key is its path in a file, as in "rail.angle".
struct PartParameter {
    std::string key;
    Parameter range; // without a member
    Ball ball = TheBall;
    /// Null while the part is not there.
    double* (*find)(Setup& setup, Ball ball) = nullptr;

    [[nodiscard]] double* in(Setup& setup) const { return find(setup, ball); }
};

/// With `parameters`, the table behind the sliders, the file reader and what Compare says.
const std::vector<PartParameter>& partParameters();
const PartParameter* findPartParameter(std::string_view key);

} // namespace springlab
