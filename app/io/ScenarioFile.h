#pragma once

#include "app/io/JsonField.h"
#include "app/io/Scenario.h"

#include <QJsonObject>

namespace springlab {

inline constexpr QStringView scenarioFormat = u"springlab-scenario";
inline constexpr int scenarioVersion = 4; // a file is written as the oldest version that holds it

/// The first is for new files.
inline QStringList scenarioSuffixes()
{
    return {"springlab", "json"};
}
/// By its name or, since Notepad adds ".txt" unasked, by how its text begins.
bool isScenarioFile(const QString& path);

// The readers throw a `Problem` that names the source, the key and what is allowed.

Scenario readScenario(const QString& path);
Scenario parseScenario(const QByteArray& bytes, const QString& source);
/// The keys of a scenario file, not yet checked.
QJsonObject readScenarioJson(const QString& path);
/// Comes before the other keys, which in a newer or foreign file are bound to be unknown.
void checkFormatAndVersion(const JsonField& root, const QString& source);
/// Lays the keys of `object` over `base`. Over the default set-up, a position left out is [restLength, 0].
Scenario scenarioFromJson(const QJsonObject& object, const QString& source, const Scenario& base = {});
/// The set-up drawn onto its parts. Throws if they forbid its start.
Setup checkedStart(const Setup& setup, const QString& source);
/// Lays set-up keys, and no others, over `base`. It leaves `checkedStart` to the caller.
Setup setupFromJson(const QJsonObject& object, const QString& source, const Setup& base);

/// Keeps every bit of every number, so that the file reproduces its run exactly. Throws a `Problem`
/// rather than give a file that would be refused, as with a position out of range.
QByteArray scenarioBytes(const Scenario& scenario);

/// The members, as `"key": value`, that `setupFromJson` needs to turn `base` into `setup`.
QStringList setupChanges(const Setup& setup, const Setup& base);

struct ScenarioText {
    QByteArray bytes;
    bool whole = true;
};
/// If the edits are more than the format holds, it gives the `present` run, which has none, instead.
ScenarioText textThatFits(Scenario scenario, const History& present);

} // namespace springlab
