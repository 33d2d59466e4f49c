// The numbers of a world.

#include "app/io/JsonField.h"
#include "app/models/scene/PartEdits.h"
#include "app/models/scene/Settings.h"

#include <set>

namespace springlab {
namespace {

using world::World;

constexpr double worldLimit = 1000; // m, and m/s

std::string pieceName(const world::Track& track, std::size_t piece, bool numbered)
{
    return numbered ? track.name + ' ' + std::to_string(piece + 1) : track.name;
}

/// Each setting finds its number by places in the world's lists, and so lasts only until the next edit.
class WorldSettings {
    Q_DECLARE_TR_FUNCTIONS(Settings)
public:
    WorldSettings(const Instant& instant, int subject) : m_instant(instant), m_world(*instant.world)
    {
        addBody(subject);
        for (Setting& each : settings)
            each.ofBody = true;
        for (std::size_t link = 0; link < m_world.links.size(); ++link)
            addLink(link);
        for (std::size_t track = 0; track < m_world.tracks.size(); ++track)
            addTrack([track](auto& world) -> auto& { return world.tracks[track]; });
        for (std::size_t body = 0; body < m_world.bodies.size(); ++body) {
            if (m_world.bodies[body].track)
                addTrack([body](auto& world) -> auto& { return *world.bodies[body].track; });
        }
        addMeetings();
        add(
            "gravity", [](auto& world) -> auto& { return world.gravity; });
        add(
            "drag", [](auto& world) -> auto& { return world.drag; })
            .range.maximum = 1e6;
        add(
            "quadraticDrag", [](auto& world) -> auto& { return world.quadraticDrag; })
            .range.maximum = 1e6;
        Setting& zero = settings.emplace_back(Settings::described("zeroHeight"));
        zero.range = {{}, "m", -worldLimit, worldLimit, nullptr};
        zero.read = [](const RunModel& run) { return run.history().zeroHeight(); };
        zero.write = &RunModel::setZeroHeight;
    }

    std::vector<Setting> settings;

private:
    /// As the apparatus's number `like`. `find` gives the number in a world, const or not.
    template <typename Find>
    Setting& add(const char* like, Find find, const std::string& owner = {})
    {
        Setting& setting = settings.emplace_back(Settings::described(like));
        if (!owner.empty()) {
            setting.key +=
                u'-' + QString::number(std::ranges::count_if(
                           settings, [like](const Setting& each) { return each.key.startsWith(like); }));
            setting.owner = toQString(owner);
            setting.name = tr("%1 (%2)").arg(setting.name, setting.owner);
            setting.shelf = Setting::Parts;
        }
        setting.goesWithoutSaying = find(m_world) == 0;
        setting.read = [find](const RunModel& run) { return find(*run.instant().world); };
        setting.write = [find](RunModel& run, double value) {
            run.edit([&](world::Edit& edit) { find(edit.world) = value; });
        };
        return setting;
    }

    /// `forEach(world, use)` calls `use(friction, staticFriction)` on each surface that shares this one.
    template <typename Find, typename ForEach>
    void addFriction(const std::string& owner, Find find, ForEach forEach)
    {
        add("rail.friction", find, owner).write = [forEach](RunModel& run, double value) {
            run.edit([&](world::Edit& edit) {
                forEach(edit.world,
                        [value](double& sliding, double& resting) { setFriction(sliding, resting, value); });
            });
        };
    }

    void addMotion(int index)
    {
        // The main shelf has the parts of the velocity that the body is free to have.
        const world::Body& own = m_world.bodies[index];
        const Vec2 free = own.rail ? directionOf(own.rail->angle) : Vec2{1, own.track ? 0.0 : 1.0};
        for (std::size_t part = 0; part < 4; ++part) {
            const auto axis = part % 2 == 0 ? &Vec2::x : &Vec2::y;
            Setting& setting =
                settings.emplace_back(Settings::described(std::array{"x", "y", "vx", "vy"}.at(part)));
            setting.range.minimum = -(setting.range.maximum = worldLimit);
            setting.shelf = part >= 2 && std::abs(free.*axis) > 1e-6 ? Setting::Main : Setting::Rare;
            setting.read = [=](const RunModel& run) {
                const Instant::OfBody body = run.instant().body(index);
                const world::Body& given = run.instant().world->bodies[index];
                // At t = 0 it is the start as given, before any impact.
                return part < 2 ? body.position.*axis
                                : (run.time() == 0 || given.drive ? given.velocity : body.velocity).*axis;
            };
            setting.write = [=](RunModel& run, double value) {
                run.edit([&](world::Edit& edit) {
                    world::Body& body = edit.world.bodies[index];
                    Vec2& pair =
                        part < 2 ? body.position : body.velocity; // GCC 12 copies it, if `.*` follows
                    pair.*axis = value;
                    edit.gives.at(index).at(part) = true;
                });
            };
        }
    }

    void addBody(int index)
    {
        const world::Body& body = m_world.bodies[index];
        const auto own = [index](auto& world) -> auto&
        {
            return world.bodies[index];
        };
        add(
            "mass", [own](auto& world) -> auto& { return own(world).mass; })
            .range = {{}, "kg", 1e-3, 1e5, nullptr};
        addMotion(index);
        for (const auto& [like, axis] : {std::pair{"push.x", &Vec2::x}, {"push.y", &Vec2::y}}) {
            if (body.push.size() != 1)
                continue;
            Setting& push = add(
                like, [ own, axis = axis ](auto& world) -> auto& { return own(world).push[0].force.*axis; });
            push.range.minimum = -(push.range.maximum = 1e9);
            push.feel->most = std::max(1e3, 10 * norm(body.push[0].force));
        }
        if (body.rail) {
            addFriction(
                {}, [own](auto& world) -> auto& { return own(world).rail->friction; },
                [own](World& world, auto use) {
                    use(own(world).rail->friction, own(world).rail->staticFriction);
                });
        }
    }

    void addLink(std::size_t index)
    {
        const world::Link& link = m_world.links[index];
        if (!link.isSpring() || !m_instant.links[index].tied)
            return;
        Setting& stiffness = add(
            "stiffness", [index](auto& world) -> auto& { return world.links[index].stiffness; }, link.name);
        stiffness.range = {{}, "N/m", 1e-3, 1e10, nullptr};
        stiffness.feel->knee = 0.1;
        stiffness.feel->most = std::max(1e5, link.stiffness);
        Setting length = stiffness;
        const Setting like = Settings::described("restLength");
        length.key.replace("stiffness", like.key);
        length.name = tr("%1 (%2)").arg(like.name, toQString(link.name));
        length.symbol = like.symbol;
        length.range = {{}, "m", 0, 4e4, nullptr};
        length.feel = {.knee = 0.5, .most = std::max(20.0, m_instant.links[index].restLength)};
        length.read = [index](const RunModel& run) { return run.instant().links[index].restLength; };
        length.write = [index](RunModel& run, double value) {
            run.edit([&](world::Edit& edit) { edit.world.links[index].restLength = value; });
        };
        settings.push_back(length);
    }

    /// One friction for each set of pieces that are rough alike, or for all of a smooth track.
    template <typename Find>
    void addTrack(Find track)
    {
        const std::vector<world::Piece>& pieces = track(m_world).pieces;
        const auto frictionOf = [](const world::Piece& piece) { return piece.surface.friction; };
        std::set<double> frictions;
        std::ranges::transform(pieces, std::inserter(frictions, frictions.end()), frictionOf);
        const std::size_t kinds = frictions.size() - frictions.count(0);
        const bool smooth = kinds == 0;
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            const double friction = frictionOf(pieces[index]);
            if ((friction > 0 || smooth) &&
                &*std::ranges::find(pieces, friction, frictionOf) == &pieces[index]) {
                std::vector<std::size_t> alike;
                for (std::size_t other = index; other < pieces.size(); ++other)
                    alike.insert(alike.end(), frictionOf(pieces[other]) == friction ? 1 : 0, other);
                addFriction(
                    pieceName(track(m_world), index, kinds > 1),
                    [=](auto& world) -> auto& { return track(world).pieces[index].surface.friction; },
                    [=](World& world, auto use) {
                        for (const std::size_t each : alike)
                            use(track(world).pieces[each].surface.friction,
                                track(world).pieces[each].surface.staticFriction);
                    });
            }
            if (pieces[index].surface.speed != 0) {
                Setting& belt = add(
                    "anchor.velocity.x",
                    [=](auto& world) -> auto& { return track(world).pieces[index].surface.speed; },
                    pieceName(track(m_world), index, pieces.size() > 1));
                belt.name = tr("%1 (%2)").arg(tr("Speed"), belt.owner);
                belt.symbol = "$u$";
            }
        }
    }

    void addMeetings()
    {
        for (std::size_t index = 0; index < m_world.contacts.size(); ++index) {
            const world::Contact& contact = m_world.contacts[index];
            if (!contact.friction)
                continue;
            addFriction(
                contact.between[0] + "–" + contact.between[1],
                [index](auto& world) -> auto& { return *world.contacts[index].friction; },
                [index](World& world, auto use) {
                    world::Contact& own = world.contacts[index];
                    double resting = own.staticFriction.value_or(*own.friction);
                    use(*own.friction, resting);
                    own.staticFriction = own.staticFriction ? std::optional(resting) : std::nullopt;
                });
        }
        if (m_world.bodies.size() > 1 && m_world.rebound.kind == world::Rebound::Bounces) {
            Setting& rebound = add(
                "rail.friction", [](auto& world) -> auto& { return world.rebound.restitution; });
            rebound.key = "restitution";
            rebound.name = tr("Restitution");
            rebound.symbol = "$e$";
            rebound.range = {{}, "", 0, 1, nullptr};
            rebound.goesWithoutSaying = m_world.rebound.restitution == 1;
            const bool oneRides =
                m_world.bodies.size() == 2 && (m_world.bodies[0].track || m_world.bodies[1].track);
            rebound.shelf = oneRides ? Setting::Rare : Setting::Parts;
        }
    }

    const Instant& m_instant;
    const World& m_world;
};

} // namespace

std::vector<Setting> Settings::ofWorld(const Instant& instant, int subject)
{
    return WorldSettings(instant, subject).settings;
}

} // namespace springlab
