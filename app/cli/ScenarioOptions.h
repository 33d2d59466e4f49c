#pragma once

#include "app/io/Scenario.h"
#include "app/io/world/WorldFile.h"

#include <QCommandLineParser>

namespace springlab {

/// Adds SCENARIO, `--preset` and `--set`.
void declareScenarioOptions(QCommandLineParser& parser);

struct ScenarioSource {
    QString name;
    QJsonObject keys; // not yet checked
};

// What those ask for. Each throws a `Problem` if they are wrong. `more` are as further `--set`s.
ScenarioSource chosenSource(const QCommandLineParser& parser);
Scenario chosenScenario(const QCommandLineParser& parser, const ScenarioSource& source,
                        const QStringList& more = {});
WorldScene chosenWorld(const QCommandLineParser& parser, const ScenarioSource& source,
                       const QStringList& more = {});
/// Of either kind.
WorldScene chosenAsWorld(const QCommandLineParser& parser, const ScenarioSource& source,
                         const QStringList& more = {});

/// A command solves only the main run, and says so if there are others.
void sayWhichRun(std::size_t compared);

} // namespace springlab
