#pragma once

#include "app/io/Scenario.h"

#include <QJsonObject>

namespace springlab {

// The readers throw a `Problem` that names the source, the key and what is allowed.

Scenario readScenario(const QString& path);
Scenario parseScenario(const QByteArray& bytes, const QString& source);
/// Lays the keys of `object` over `base`.
Scenario scenarioFromJson(const QJsonObject& object, const QString& source, const Scenario& base = {});

/// Keeps every bit of every number, so that the file reproduces its run exactly.
QByteArray scenarioBytes(const Scenario& scenario);

} // namespace springlab
