#pragma once

#include "app/cli/ScenarioOptions.h"

namespace springlab {

void declareWorldTrials(QCommandLineParser& parser);
/// The `trials` command where it takes readings at events, or finds what just brings one about.
void runWorldTrials(const QCommandLineParser& parser, const ScenarioSource& source, const QString& key,
                    const QStringList& values);
void sayWhatTrialsLeaveOut(std::size_t compared, bool edits);

} // namespace springlab
