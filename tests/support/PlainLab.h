#pragma once

#include "app/io/Presets.h"

namespace springlab {

/// The apparatus of a lab with no instruments, and the table that files of version 2 have for it.
inline Scenario plainLab(const QString& id)
{
    Scenario scenario = loadPreset(id);
    TrialTable& table = scenario.trials;
    table = {.plan = table.plan,
             .x = {table.plan.key},
             .y = {"period", 2},
             .line = table.line,
             .unknown = table.unknown};
    if (id == "lab-hooke")
        std::tie(table.x.column, table.y) = std::pair("extension", TrialAxis{"weight"});
    if (id == "lab-resonance") {
        table.y = {"amplitude"};
        table.plan.count = 21;
        scenario.compare = {scenario.setup};
        scenario.compare.front().drag *= 2;
    }
    return scenario;
}

} // namespace springlab
