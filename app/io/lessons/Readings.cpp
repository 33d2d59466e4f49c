#include "app/io/lessons/Readings.h"

#include "app/io/Problem.h"

#include <QMap>

#include <limits>

namespace springlab {
namespace {

constexpr History::Index ticksInBlock = 512;

double degreesBetween(Vec2 one, Vec2 other)
{
    return std::abs(std::atan2(dot(perpendicular(one), other), dot(one, other))) * 180 / std::numbers::pi;
}

/// The size of the sum of a body's forces of these kinds. What rides on it does not count.
template <world::Force::Kind... Kinds>
double forceSize(const Instant& now, int body)
{
    Vec2 sum;
    for (const world::Force& force : now.forces) {
        if (force.on == body && !force.carries && ((force.kind == Kinds) || ...))
            sum = sum + force.vector;
    }
    return norm(sum);
}

const QMap<QString, MomentReading>& momentReadings()
{
    using Now = const Instant&;
    using world::Force;
    static const QMap<QString, MomentReading> readings{
        {"x", [](Now now, int body) { return now.body(body).position.x; }},
        {"y", [](Now now, int body) { return now.body(body).position.y; }},
        {"vx", [](Now now, int body) { return now.body(body).velocity.x; }},
        {"vy", [](Now now, int body) { return now.body(body).velocity.y; }},
        {"speed", [](Now now, int body) { return norm(now.body(body).velocity); }},
        {"ax", [](Now now, int body) { return now.body(body).acceleration.x; }},
        {"ay", [](Now now, int body) { return now.body(body).acceleration.y; }},
        {"acceleration", [](Now now, int body) { return norm(now.body(body).acceleration); }},
        {"turn",
         [](Now now, int body) {
             return degreesBetween(now.body(body).velocity, now.body(body).acceleration);
         }},
        {"length", [](Now now, int body) { return tetherOf(now, body).length; }},
        {"extension", [](Now now, int body) { return tetherOf(now, body).extension(); }},
        {"sideways", [](Now now, int body) { return std::abs(now.body(body).position.x); }},
        {"tension", [](Now now, int body) { return tetherOf(now, body).tension; }},
        {"dragForce", forceSize<Force::Drag>},
        {"netForce", [](Now now, int body) { return norm(now.netOn(body)); }},
        {"normal", forceSize<Force::Normal, Force::RailNormal>},
        {"friction", forceSize<Force::Friction, Force::RailFriction>},
        {"thread", forceSize<Force::Thread>},
        {"anchorVx", [](Now now, int body) { return tetherOf(now, body).other.velocity.x; }},
        {"anchorAx", [](Now now, int body) { return tetherOf(now, body).other.acceleration.x; }},
        {"anchorAy", [](Now now, int body) { return tetherOf(now, body).other.acceleration.y; }},
        {"momentum", [](Now now, int) { return now.momentum.x; }},
        {"kinetic", [](Now now, int) { return now.energy.kinetic; }},
        {"gravitational", [](Now now, int) { return now.energy.gravitational; }},
        {"elastic", [](Now now, int) { return now.energy.elastic; }},
        {"heat", [](Now now, int) { return now.energy.heat; }},
        {"mechanical", [](Now now, int) { return now.energy.mechanical(); }},
        {"total", [](Now now, int) { return now.energy.total(); }},
        {"ledgerError", [](Now now, int) { return now.ledgerError; }},
    };
    return readings;
}

} // namespace

MomentReading readingNamed(const QString& name)
{
    return momentReadings().value(name);
}

const Extremes::Block& Extremes::blockAt(const History& run, History::Index first)
{
    Block& block = m_blocks[first];
    if (!block.empty())
        return block;
    std::vector<Instant> moments;
    for (History::Index index = first; index < first + ticksInBlock; ++index)
        moments.push_back(run.momentOf(index));
    for (const MomentReading reading : momentReadings()) {
        const Peak none{-std::numeric_limits<double>::infinity(), first};
        auto& [highest, lowest] = block[reading] = {none, none};
        for (History::Index index = first; const Instant& moment : moments) {
            const double value = reading(moment, m_body);
            highest = value > highest.height ? Peak{value, index} : highest;
            lowest = -value > lowest.height ? Peak{-value, index} : lowest;
            ++index;
        }
    }
    return block;
}

Instant Extremes::find(const History& run, MomentReading reading, int sign, double from, double to,
                       const KeepGoing& keepGoing)
{
    const History::Index first = run.indexAt(from);
    const History::Index last = run.indexAt(to);
    Peak best{sign * reading(run.at(to), m_body), -1};
    for (History::Index index = first; index <= last;) {
        const bool whole = index % ticksInBlock == 0 && index + ticksInBlock <= last;
        if (whole)
            checkIn(keepGoing, static_cast<double>(index - first) / static_cast<double>(last - first));
        const Peak peak = whole ? blockAt(run, index).at(reading).at(sign > 0 ? 0 : 1)
                                : Peak{sign * reading(run.momentOf(index), m_body), index};
        best = peak.height > best.height ? peak : best;
        index += whole ? ticksInBlock : 1;
    }
    return best.index < 0 ? run.at(to) : run.momentOf(best.index);
}

} // namespace springlab
