#include "app/io/world/WorldCsv.h"

#include "app/io/Files.h"
#include "app/io/JsonField.h"
#include "app/io/trials/TrialsCsv.h"

namespace springlab {
namespace {

/// The sum of the forces of one kind on a body, by the track or the body that is named, if one is.
Vec2 forceOn(const world::Moment& moment, const std::string& body, world::Force::Kind kind,
             const std::string& by = {})
{
    const world::World& world = *moment.world;
    Vec2 sum;
    for (const world::Force& force : moment.forces) {
        if (force.kind == kind && !force.carries && world.bodies[force.on].name == body &&
            (by.empty() || by == agentOf(world, force)))
            sum = sum + force.vector;
    }
    return sum;
}

auto forceSize(const std::string& body, world::Force::Kind kind, const std::string& by = {})
{
    return [=](const world::Moment& moment) { return norm(forceOn(moment, body, kind, by)); };
}

constexpr std::array csvAxes{std::pair{"x", &Vec2::x}, std::pair{"y", &Vec2::y}};

} // namespace

WorldCsv::WorldCsv(QIODevice& device, const std::vector<world::World>& worlds, CsvStyle style,
                   bool severalRuns)
    : m_device(device), m_style(style)
{
    const auto forEachWorld = [&](void (WorldCsv::*addColumns)(const world::World&)) {
        for (const world::World& world : worlds)
            (this->*addColumns)(world);
    };
    using Now = const world::Moment&;
    add("t (s)", [](Now now) { return now.time; });
    forEachWorld(&WorldCsv::addMotion);
    forEachWorld(&WorldCsv::addLinks);
    forEachWorld(&WorldCsv::addTracks);
    add("kinetic (J)", [](Now now) { return now.energy.kinetic; });
    add("gravitational (J)", [](Now now) { return now.energy.gravitational; });
    add("elastic (J)", [](Now now) { return now.energy.elastic; });
    add("heat (J)", [](Now now) { return now.energy.heat; });
    add("outside_work (J)", [](Now now) { return now.outsideWork; });
    add("total (J)", [](Now now) { return now.energy.total(); });
    add("momentum_x (kg m/s)", [](Now now) { return now.momentum.x; });
    add("momentum_y (kg m/s)", [](Now now) { return now.momentum.y; });
    forEachWorld(&WorldCsv::addOtherForces);

    QStringList headings;
    for (const Column& column : m_columns)
        headings << csvText(column.heading);
    if (severalRuns)
        headings << "run";
    writeAll(m_device, csvHeadings(headings, m_style));
}

void WorldCsv::add(const QString& heading, Reading read)
{
    if (!m_headings.contains(heading))
        m_columns.push_back({heading, std::move(read)});
    m_headings << heading;
}

void WorldCsv::addMotion(const world::World& world)
{
    using Of = world::Moment::OfBody;
    const std::array vectors{std::pair{"%1.%2 (m)", &Of::position}, std::pair{"%1.v%2 (m/s)", &Of::velocity},
                             std::pair{"%1.a%2 (m/s^2)", &Of::acceleration}};
    for (const world::Body& body : world.bodies) {
        for (const auto& vector : vectors) {
            for (const auto& axis : csvAxes) {
                add(QString(vector.first).arg(toQString(body.name), axis.first),
                    [name = body.name, vector, axis](const world::Moment& now) {
                        const int index = world::indexOf(now.world->bodies, name);
                        return index == world::none
                                   ? std::nullopt
                                   : std::optional(now.bodies[index].*vector.second.*axis.second);
                    });
            }
        }
    }
}

void WorldCsv::addLinks(const world::World& world)
{
    for (const world::Link& link : world.links) {
        add(toQString(link.name) + ".length (m)", [name = link.name](const world::Moment& now) {
            const int index = world::indexOf(now.world->links, name);
            return index == world::none ? std::nullopt : std::optional(now.links[index].length);
        });
        add(toQString(link.name) + ".tension (N)", [name = link.name](const world::Moment& now) {
            const int index = world::indexOf(now.world->links, name);
            return index == world::none ? 0 : now.links[index].tension;
        });
    }
}

void WorldCsv::addTracks(const world::World& world)
{
    std::vector<std::string> tracks;
    for (const world::Track& track : world.tracks)
        tracks.push_back(track.name);
    for (const world::Body& body : world.bodies) {
        if (body.track)
            tracks.push_back(body.name);
    }
    for (const world::Body& body : world.bodies) {
        for (const std::string& track : tracks) {
            if (track == body.name)
                continue;
            const QString heading = QStringLiteral("%1.%2.%3 (N)");
            add(heading.arg(toQString(body.name), "normal", toQString(track)),
                forceSize(body.name, world::Force::Normal, track));
            add(heading.arg(toQString(body.name), "friction", toQString(track)),
                forceSize(body.name, world::Force::Friction, track));
        }
    }
}

void WorldCsv::addOtherForces(const world::World& world)
{
    for (auto body = world.bodies.begin(); body != world.bodies.end(); ++body) {
        const QString name = toQString(body->name);
        if (body->rail) {
            add(name + ".rail_normal (N)", forceSize(body->name, world::Force::RailNormal));
            add(name + ".rail_friction (N)", forceSize(body->name, world::Force::RailFriction));
        }
        for (const auto& axis : body->drive ? std::span(csvAxes).first(2) : std::span(csvAxes).first(0)) {
            add(name + ".hand_" + axis.first + " (N)", [own = body->name, axis](const world::Moment& now) {
                return forceOn(now, own, world::Force::Hand).*axis.second;
            });
        }
        for (auto other = body + 1; other != world.bodies.end(); ++other)
            add(name + ".touch." + toQString(other->name) + " (N)",
                forceSize(body->name, world::Force::Touch, other->name));
    }
}

bool WorldCsv::write(world::Run& run, double end, double interval, const KeepGoing& keepGoing)
{
    for (std::int64_t row = -wholeSteps(-run.startTime(), interval); row <= wholeSteps(end, interval);
         ++row) {
        const double time = static_cast<double>(row) * interval;
        checkIn(keepGoing, end > 0 ? time / end : 1);
        if (!run.extendTo(time))
            return false;
        const world::Moment moment = run.at(time);
        std::vector<std::optional<double>> cells;
        for (const Column& column : m_columns)
            cells.push_back(column.read(moment));
        QByteArray line = csvCells(cells, m_style);
        if (m_letter != 0)
            line.insert(line.size() - (m_style.forSpreadsheet ? 2 : 1),
                        QByteArray(1, m_style.separator) + m_letter);
        writeAll(m_device, line);
    }
    return true;
}

} // namespace springlab
