// Compares the default set-up's motion with the reference CSV on standard input. It needs no Qt.

#include "physics/Run.h"

#include <cmath>
#include <iostream>
#include <sstream>
#include <string>

int main()
{
    constexpr double tolerance = 1e-6; // m
    springlab::Run run{springlab::Setup{}};
    std::string line;
    std::getline(std::cin, line); // the header
    int rows = 0;
    double worst = 0;
    for (; std::getline(std::cin, line); ++rows) {
        double time = 0;
        springlab::Vec2 expected;
        char comma = 0;
        if (!(std::istringstream(line) >> time >> comma >> expected.x >> comma >> expected.y) ||
            !run.extendTo(time))
            return 2;
        const springlab::Vec2 position = run.at(time).state.position;
        const double error = std::hypot(position.x - expected.x, position.y - expected.y);
        if (!std::isfinite(error))
            return 2;
        worst = std::fmax(worst, error);
    }
    std::cout << rows << " rows, worst error " << worst << " m\n";
    return rows > 0 && worst < tolerance ? 0 : 1;
}
