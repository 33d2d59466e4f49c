#pragma once

#include "app/io/Scenario.h"

#include <QCommandLineParser>

namespace springlab {

/// Adds SCENARIO, `--preset` and `--set`.
void declareScenarioOptions(QCommandLineParser& parser);
/// What those ask for. Throws a `Problem` if they are wrong.
Scenario chosenScenario(const QCommandLineParser& parser);
/// A command solves only the main run, and says so if there are others.
void sayWhichRun(const Scenario& scenario);

} // namespace springlab
