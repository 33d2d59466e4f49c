#include "app/io/lessons/Readings.h"

#include "app/io/Problem.h"

#include <QMap>

#include <limits>

namespace springlab {
namespace {

constexpr Run::Index ticksInBlock = 512;

double degreesBetween(Vec2 one, Vec2 other)
{
    return std::abs(std::atan2(dot(perpendicular(one), other), dot(one, other))) * 180 / std::numbers::pi;
}

const QMap<QString, MomentReading>& momentReadings()
{
    static const QMap<QString, MomentReading> readings{
        {"x", [](const Moment& now) { return now.state.position.x; }},
        {"y", [](const Moment& now) { return now.state.position.y; }},
        {"vx", [](const Moment& now) { return now.state.velocity.x; }},
        {"vy", [](const Moment& now) { return now.state.velocity.y; }},
        {"speed", [](const Moment& now) { return norm(now.state.velocity); }},
        {"ax", [](const Moment& now) { return now.acceleration.x; }},
        {"ay", [](const Moment& now) { return now.acceleration.y; }},
        {"acceleration", [](const Moment& now) { return norm(now.acceleration); }},
        {"turn", [](const Moment& now) { return degreesBetween(now.state.velocity, now.acceleration); }},
        {"length", [](const Moment& now) { return now.length; }},
        {"extension", [](const Moment& now) { return now.extension; }},
        {"sideways", [](const Moment& now) { return std::abs(now.state.position.x); }},
        {"tension", [](const Moment& now) { return now.tension; }},
        {"dragForce", [](const Moment& now) { return norm(now.forces.drag); }},
        {"netForce", [](const Moment& now) { return norm(now.forces.net); }},
        {"normal", [](const Moment& now) { return norm(now.forces.normal); }},
        {"friction", [](const Moment& now) { return norm(now.forces.friction); }},
        {"thread", [](const Moment& now) { return norm(now.forces.thread); }},
        {"anchorVx", [](const Moment& now) { return now.state.anchorVelocity.x; }},
        {"anchorAx", [](const Moment& now) { return now.anchorAcceleration.x; }},
        {"anchorAy", [](const Moment& now) { return now.anchorAcceleration.y; }},
        {"momentum", [](const Moment& now) { return now.momentum.x; }},
        {"kinetic", [](const Moment& now) { return now.energy.kinetic; }},
        {"gravitational", [](const Moment& now) { return now.energy.gravitational; }},
        {"elastic", [](const Moment& now) { return now.energy.elastic; }},
        {"heat", [](const Moment& now) { return now.energy.heat; }},
        {"mechanical", [](const Moment& now) { return now.energy.mechanical(); }},
        {"total", [](const Moment& now) { return now.energy.total(); }},
        {"ledgerError", [](const Moment& now) { return now.ledgerError; }},
    };
    return readings;
}

} // namespace

MomentReading readingNamed(const QString& name)
{
    return momentReadings().value(name);
}

const Extremes::Block& Extremes::blockAt(const Run& run, Run::Index first)
{
    Block& block = m_blocks[first];
    if (!block.empty())
        return block;
    std::vector<Moment> moments;
    for (Run::Index index = first; index < first + ticksInBlock; ++index)
        moments.push_back(run.momentOf(index));
    for (const MomentReading reading : momentReadings()) {
        const Peak none{-std::numeric_limits<double>::infinity(), first};
        auto& [highest, lowest] = block[reading] = {none, none};
        for (Run::Index index = first; const Moment& moment : moments) {
            const double value = reading(moment);
            highest = value > highest.height ? Peak{value, index} : highest;
            lowest = -value > lowest.height ? Peak{-value, index} : lowest;
            ++index;
        }
    }
    return block;
}

Moment Extremes::find(const Run& run, MomentReading reading, int sign, double from, double to,
                      const KeepGoing& keepGoing)
{
    const Run::Index first = run.indexAt(from);
    const Run::Index last = run.indexAt(to);
    Peak best{sign * reading(run.at(to)), -1};
    for (Run::Index index = first; index <= last;) {
        const bool whole = index % ticksInBlock == 0 && index + ticksInBlock <= last;
        if (whole)
            checkIn(keepGoing, static_cast<double>(index - first) / static_cast<double>(last - first));
        const Peak peak = whole ? blockAt(run, index).at(reading).at(sign > 0 ? 0 : 1)
                                : Peak{sign * reading(run.momentOf(index)), index};
        best = peak.height > best.height ? peak : best;
        index += whole ? ticksInBlock : 1;
    }
    return best.index < 0 ? run.at(to) : run.momentOf(best.index);
}

} // namespace springlab
