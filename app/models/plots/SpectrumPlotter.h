#pragma once

#include "app/models/plots/Plotter.h"
#include "app/models/scene/Experiment.h"

namespace springlab {

/// The spectra of x and y over the recent past, with their peaks labelled.
class SpectrumPlotter : public Plotter {
public:
    explicit SpectrumPlotter(const Experiment& experiment) : m_experiment(experiment) {}

    void rebuild(Plot& plot) override;
    Change follow(Plot& plot) override;

private:
    [[nodiscard]] double recordEnd() const;

    const Experiment& m_experiment;
    double m_plottedEnd = 0; // s
};

} // namespace springlab
