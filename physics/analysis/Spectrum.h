#pragma once

#include "physics/History.h"

#include <span>
#include <vector>

namespace springlab {

struct Peak {
    double frequency = 0; // Hz
    double amplitude = 0; // in the signal's unit
};

struct Spectrum {
    double frequencyStep = 0;       // Hz between amplitudes; the first is at 0 Hz
    std::vector<double> amplitudes; // in the signal's unit: a steady sine reads as its own amplitude
    std::vector<Peak> peaks;        // three at most, the strongest first
};

/// Of samples `interval` seconds apart, less their mean. It is empty for fewer than 8 samples. A peak needs
/// two whole cycles in the record, and 2% of the greatest amplitude.
Spectrum spectrumOf(std::span<const double> samples, double interval);

struct MotionSpectra {
    Spectrum x;
    Spectrum y;
};

/// Of the ball's position in the minute before `time`, since the last edit.
MotionSpectra spectraOf(const Run& run, double time);
/// Of two balls it is of the one from the other, whichever `body` is asked for.
MotionSpectra spectraOf(const History& run, double time, int body);

} // namespace springlab
