#pragma once

#include "app/io/ScenarioFile.h"
#include "physics/Events.h"

#include <QDir>

namespace springlab::worlds {

inline QString referencePath(const QString& name, const char* suffix = ".json")
{
    return SPRINGLAB_SOURCE_DIR "/tests/data/world/" + name + suffix;
}

inline QStringList referenceNames()
{
    return QDir(referencePath({}, "")).entryList({"*.json"}).replaceInStrings(".json", "");
}

/// Keys in single quotes, with g = 10 m/s² unless they say otherwise. FLOOR is a smooth one along y = 0.
inline Scenario typed(QByteArray keys)
{
    keys.replace("FLOOR", "{'name': 'floor', 'from': [-100, 0], 'pieces': [{'length': 200}]}");
    const QByteArray gravity = keys.contains("'gravity'") ? "" : "'gravity': 10, ";
    return parseScenario(QByteArray('{' + gravity + keys + '}').replace('\'', '"'), "test");
}

/// A run that is solved as it is read, and that names its parts.
struct Watched {
    explicit Watched(const Scenario& scenario) : run(historiesOf(scenario, "test").back()) {}
    explicit Watched(const QByteArray& keys) : Watched(typed(keys)) {}

    /// Throws if it halts first.
    Instant at(double time)
    {
        if (!run.extendTo(time))
            throw std::runtime_error("it halted at " + std::to_string(run.haltTime().value_or(-1)));
        return run.at(time);
    }
    Instant::OfBody body(const std::string& name, double time)
    {
        const Instant now = at(time);
        return now.bodies.at(world::indexOf(now.world->bodies, name));
    }
    /// Its size.
    double force(const std::string& name, const world::Source& source, double time)
    {
        const Instant now = at(time);
        Vec2 sum;
        for (const world::Force& each : now.forces)
            sum = now.world->bodies[each.on].name == name && source.exerts(*now.world, each)
                      ? sum + each.vector
                      : sum;
        return norm(sum);
    }
    double next(Event event, int body = 0, double from = 0)
    {
        run.extendTo(from);
        return findEvent(run, event, from, Direction::Forward, {}, body).value_or(-1);
    }

    History run;
};

} // namespace springlab::worlds
