#pragma once

#include "physics/world/Start.h"

#include <QRandomGenerator>

namespace springlab {

/// Any world that can start. Half have round numbers, since ties are what textbooks are made of.
class RandomWorld {
public:
    explicit RandomWorld(quint32 seed) : m_random(seed) {}

    world::World next()
    {
        m_round = !m_round;
        for (;;) {
            m_world = {chance(10) ? 0.0 : 10.0, chance(10) ? number(0, 1) : 0};
            m_world.rebound = rebound(true);
            addGround();
            for (int count = 1 + m_random.bounded(4);
                 count > 0 && std::ssize(m_world.bodies) < world::mostBodies - 1; --count)
                addThing();
            for (int count = m_random.bounded(3); count > 0; --count)
                addLink();
            if (const std::optional<world::Halt> halt = world::Start(m_world).halt;
                !halt || !halt->isRefusal())
                return m_world;
        }
    }
    [[nodiscard]] bool isRound() const { return m_round; }

private:
    bool chance(int percent) { return m_random.bounded(100) < percent; }
    /// If round, one of five from `low` to `high`.
    double number(double low, double high)
    {
        return low + (high - low) * (m_round ? m_random.bounded(5) / 4.0 : m_random.generateDouble());
    }
    world::Surface surface()
    {
        const double friction = chance(45) ? number(0.1, 0.5) : 0;
        return {friction, friction * (chance(70) ? 1 : 1.25), friction > 0 && chance(15) ? number(-4, 4) : 0};
    }
    world::Rebound rebound(bool ofBodies)
    {
        if (ofBodies && chance(25))
            return {chance(75) ? world::Rebound::Sticks : world::Rebound::Passes, 0};
        return {world::Rebound::Bounces, chance(ofBodies ? 25 : 60) ? 0 : number(0.2, 1)};
    }
    world::Piece straight(double length, std::optional<double> angle = {})
    {
        return {.length = length,
                .angle = angle,
                .surface = surface(),
                .restitution = rebound(false).restitution};
    }

    /// A floor from x = −6 m to 6 m, with something at each end.
    void addGround()
    {
        world::Track ground{"ground", {-6, 0}, {straight(4, 0), straight(4), straight(4)}};
        const double radius = number(0.25, 1.25);
        switch (m_random.bounded(6)) {
        case 0:
            ground.pieces.push_back(straight(3, 90));
            break;
        case 1:
            ground.pieces.push_back(straight(4, number(15, 75)));
            break;
        case 2:
            ground.pieces.push_back(
                {.radius = radius, .turn = number(90, 360), .surface = {surface().friction * 0.5, 0.3}});
            break;
        case 3:
            ground.pieces.insert(ground.pieces.end(),
                                 {{.radius = radius, .turn = 360}, straight(3), straight(2, 90)});
            break;
        case 4:
            m_world.tracks.push_back(
                {"tube", {6, 0}, {{.radius = radius, .turn = 180, .surface = surface()}, straight(1)}, true});
            break;
        default:
            ground.pieces.push_back(chance(50) ? straight(4, -number(15, 75))
                                               : world::Piece{.radius = radius, .turn = -90});
        }
        m_world.tracks.push_back(ground);
        if (chance(60))
            m_world.tracks.push_back({"wall", {-6, 3}, {straight(3, -90)}});
    }

    world::Body& addBody(Vec2 position, Vec2 velocity)
    {
        const std::string name(1, static_cast<char>('A' + m_world.bodies.size()));
        world::Body& body = m_world.bodies.emplace_back(world::Body{name, number(1, 5), position, velocity});
        if (chance(12))
            body.push = {{0, {number(-10, 10), 0}}};
        else if (chance(5))
            body.push = {{0, {}}, {1, {number(-20, 20), 0}}, {1, {}}};
        return body;
    }

    void addCarrier(double x, Vec2 velocity)
    {
        const int kind = m_random.bounded(4);
        const double slope = number(15, 55);
        const std::array<world::Track, 3> tracks{world::Track{"", {-1, 0.1}, {straight(2)}},
                                                 {"", {-1, 0}, {{.radius = 1, .turn = 90}}},
                                                 {"", {-1, 0}, {straight(2, slope)}}};
        world::Body& carrier = addBody({x, 0}, velocity);
        carrier.length = kind == 3 ? 0 : 2;
        carrier.track = tracks.at(std::max(kind - 1, 0));
        carrier.track->name = carrier.name;
        if (chance(10))
            carrier.drive = {{number(0, 0.4), 0}, number(0.5, 1.5)};
        if (kind <= 1)
            addBody({x + number(-0.8, 0.8), 0.1}, chance(50) ? velocity : Vec2{number(-4, 4), 0});
        else if (kind == 3)
            addBody(Vec2{x - 1, 0} + directionOf(slope), velocity);
    }

    void addThing()
    {
        const double x = number(-4, 4);
        const Vec2 along{chance(35) ? 0 : number(-6, 6), 0};
        const int kind = m_random.bounded(10);
        if (kind < 4) {
            addBody({x, 0}, along);
            if (chance(25))
                addBody({x + 0.1, 0}, {});
        } else if (kind < 6) {
            addBody({x, number(0.5, 2.5)}, along + Vec2{0, number(-2, 2)});
        } else if (kind < 7) {
            const Rail rail{number(0, 120), chance(50) ? 0 : 0.2, 0.2};
            addBody({x, number(0.5, 2.5)}, along.x * directionOf(rail.angle)).rail = rail;
        } else {
            addCarrier(x, 0.5 * along);
        }
    }

    void addLink()
    {
        constexpr std::array laws{SpringLaw::Hooke,  SpringLaw::Cord,   SpringLaw::PushOnly,
                                  SpringLaw::String, SpringLaw::String, SpringLaw::Rod};
        const auto anyBody = [this] { return m_random.bounded(static_cast<int>(m_world.bodies.size())); };
        const int body = anyBody();
        const Vec2 place = m_world.bodies[body].position;
        world::Link link{"link" + std::to_string(m_world.links.size()),
                         laws.at(m_random.bounded(6)),
                         {anyBody()},
                         {body},
                         number(20, 220)};
        if (link.from.body == body || chance(30))
            link.from = {world::none, place + number(1, 3) * directionOf(number(0, 180))};
        if (link.law == SpringLaw::String && link.from.body != world::none && chance(50)) {
            const Vec2 other = m_world.bodies[link.from.body].position;
            link.over = {
                {{world::none, {0.5 * (place.x + other.x), 6}}, chance(50) ? 0 : 0.1, other.x < place.x}};
        }
        if (link.law != SpringLaw::Rod && chance(12))
            link.breaksAt = number(10, 90);
        m_world.links.push_back(link);
    }

    QRandomGenerator m_random;
    world::World m_world;
    bool m_round = false;
};

} // namespace springlab
