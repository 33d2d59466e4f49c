#pragma once

#include "app/io/Scenario.h"

#include <QJsonObject>

namespace springlab {

/// The built-in experiments in the gallery's order. The first is the opening scene.
QStringList presetIds();
/// The id of the textbook topic that an experiment stands under.
QString presetTopic(const QString& id);
/// Throws a `Problem` that lists the ids if there is no such experiment.
Scenario loadPreset(const QString& id);
/// The keys of the experiment's file.
QJsonObject presetJson(const QString& id);

} // namespace springlab
