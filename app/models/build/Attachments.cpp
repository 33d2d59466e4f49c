#include "app/models/build/Attachments.h"

#include "physics/world/Start.h"

namespace springlab::build {
namespace {

using world::Link;
using world::Place;

/// A place keeps its distance from the foot of a slope, or from the nearer end of what is level.
double alongNow(const Spot& was, const Stretch& now)
{
    const double length = was.on.length();
    if (was.on.isArc() || was.along < 1e-9 || was.along > length - 1e-9)
        return was.along / length * now.length();
    const bool fromEnd = was.on.isEndless() ? !was.on.isEndless(1)
                         : was.on.isLevel() ? was.along > length / 2 + 1e-9
                                            : was.on.lowerEnd() == 1;
    return std::clamp(fromEnd ? now.length() - length + was.along : was.along, 0.0, now.length());
}

class Carrying {
public:
    Carrying(const World& before, World& after)
        : m_before(before), m_given(after), m_after(after), m_old(stretchesOf(before))
    {
    }

    /// Each round takes it one attachment further.
    void carryOnce()
    {
        m_new = stretchesOf(m_after);
        for (std::size_t track = 0; track < m_before.tracks.size(); ++track)
            carryTrack(track);
        for (int link = 0; link < std::ssize(m_before.links); ++link) {
            for (int node = 0; node <= lastNodeOf(m_before.links[link]); ++node)
                carryNode(link, node);
        }
        for (int body = 0; body < std::ssize(m_before.bodies); ++body)
            carryBody(body);
        if (m_before.figure && m_after.figure)
            std::ranges::transform(m_before.figure->letters, m_after.figure->letters.begin(),
                                   [this](const world::Letter& letter) { return carried(letter); });
    }

private:
    [[nodiscard]] Spot followed(const Spot& was) const
    {
        const Stretch& now = *stretchIn(m_new, was.on.track, was.on.piece);
        return {now, alongNow(was, now)};
    }

    /// A point keeps its place beside a spot.
    [[nodiscard]] Vec2 beside(const Spot& was, Vec2 point) const
    {
        const Spot now = followed(was);
        if (now.point() == was.point() && now.tangent() == was.tangent())
            return point;
        const Vec2 off = point - was.point();
        return tidy(now.point() + dot(off, was.tangent()) * now.tangent() +
                    dot(off, was.normal()) * now.normal());
    }

    [[nodiscard]] double near() const { return world::typedShare * m_before.size; }

    /// A track with an end on another goes along with that one.
    void carryTrack(std::size_t index)
    {
        const world::Track& track = m_before.tracks[index];
        if (m_given.tracks[index] != track)
            return;
        Stretches changed = m_old;
        std::erase_if(changed, [this](const Stretch& each) {
            const int fixed = world::indexOf(m_before.tracks, each.track);
            return fixed == none || m_given.tracks[fixed] == m_before.tracks[fixed];
        });
        const Stretches own = stretchesOf(track);
        for (const Vec2 end : {own.front().end(0), own.back().end(1)}) {
            if (const std::optional<Spot> joint = spotNear(changed, end, near()))
                m_after.tracks[index].from = tidy(track.from + beside(*joint, end) - end);
        }
    }

    [[nodiscard]] world::Letter carried(world::Letter letter) const
    {
        const int body = world::indexOf(m_before.bodies, letter.on);
        const Vec2 point = pointOf(m_before, {body, letter.at});
        if (const std::optional<Spot> spot = spotNear(m_old, point, near()))
            letter.at = tidy(beside(*spot, point) - pointOf(m_after, {body}));
        return letter;
    }

    /// Of a place on a body: on the track that it carries, at its end, or ahead of it on a slope.
    [[nodiscard]] Vec2 offsetOn(const Place& place) const
    {
        const Vec2 point = pointOf(m_before, place);
        const world::Body& body = m_before.bodies[place.body];
        if (const std::optional<Spot> spot = spotNear(m_old, point, near());
            spot && spot->on.carrier == place.body)
            return tidy(beside(*spot, point) - m_after.bodies[place.body].position);
        if (body.length > 0 && std::abs(place.at.x) >= body.length / 2) {
            const double gained =
                (m_after.bodies[place.body].length + m_after.size - body.length - m_before.size) / 2;
            return tidy(place.at + Vec2{place.at.x > 0 ? gained : -gained, 0});
        }
        const std::optional<Spot> was = seatOf(m_before, m_old, place.body);
        const std::optional<Spot> now = seatOf(m_after, m_new, place.body);
        return was && now && areParallel(place.at, was->tangent())
                   ? tidy(dot(place.at, was->tangent()) * now->tangent())
                   : place.at;
    }

    void carryNode(int index, int node)
    {
        const Link& link = m_before.links[index];
        const Place& was = nodeOf(link, node);
        if (nodeOf(m_given.links[index], node) != was || (was.body != none && was.at == Vec2{}))
            return;
        Place& place = nodeOf(m_after.links[index], node);
        const bool isEnd = node == 0 || node == lastNodeOf(link);
        const std::optional<Spot> spot = spotNear(m_old, was.at, isEnd ? near() : 1.5 * m_before.size);
        if (was.body != none) {
            place.at = offsetOn(was);
        } else if (spot) {
            place.at = beside(*spot, was.at);
        } else if (const int body = isEnd ? nodeOf(link, node == 0 ? 1 : node - 1).body : none;
                   body != none) {
            // A second link keeps its direction, and so does the far strand of a movable pulley.
            const std::optional<Hanger> hanger = hangerOf(m_before, m_old, body);
            const bool stays = hanger ? hanger->link == index && hanger->node == node
                                      : m_given.bodies[body].position != m_before.bodies[body].position;
            const Vec2 moved = m_after.bodies[body].position - m_before.bodies[body].position;
            place.at = stays ? was.at : tidy(was.at + Vec2{moved.x, link.over.empty() ? moved.y : 0});
        }
    }

    void carryBody(int index)
    {
        const world::Body& was = m_before.bodies[index];
        world::Body& body = m_after.bodies[index];
        if (m_given.bodies[index].position != was.position)
            return;
        if (const std::optional<Hanger> hanger = hangerOf(m_before, m_old, index)) {
            const Vec2 moved = pointOf(m_after, nodeOf(m_after.links[hanger->link], hanger->node)) -
                               pointOf(m_before, nodeOf(m_before.links[hanger->link], hanger->node));
            body.position = moved == Vec2{} ? was.position : tidy(was.position + moved);
        } else if (const std::optional<Spot> seat = seatOf(m_before, m_old, index)) {
            body.position = beside(*seat, was.position);
            body.velocity = m_given.bodies[index].velocity;
            body.push = m_given.bodies[index].push;
            turnWith(body, seat->tangent(), followed(*seat).tangent());
        }
    }

    const World& m_before;
    const World m_given;
    World& m_after;
    const Stretches m_old;
    Stretches m_new;
};

} // namespace

double lengthOf(const World& world, int link)
{
    World alone{.size = world.size,
                .rebound = {world::Rebound::Passes},
                .bodies = world.bodies,
                .links = {world.links[link]}};
    alone.links.front().restLength.reset();
    alone.links.front().law = SpringLaw::Hooke;
    return world::Start(alone).model.restLengths.front();
}

std::optional<Hanger> hangerOf(const World& world, const Stretches& all, int body)
{
    const bool seated = seatOf(world, all, body).has_value();
    const Vec2 position = world.bodies[body].position;
    for (int index = 0; index < std::ssize(world.links) && !world.bodies[body].rail; ++index) {
        const Link& link = world.links[index];
        for (int node = 0; node <= lastNodeOf(link) && link.law != SpringLaw::None; ++node) {
            if (nodeOf(link, node).body != body)
                continue;
            // A movable pulley hangs from the fixed one, rather than from the end of the string.
            const int next = node == 0 || (node == 1 && lastNodeOf(link) > 2) ? node + 1 : node - 1;
            const Place& other = nodeOf(link, next);
            const Vec2 up = pointOf(world, other) - position;
            const bool swings =
                link.isRigid() && link.over.empty() && other.body == none && std::abs(up.x) < 1e-9;
            if (seated ? swings : other.body == none || up.y > 1e-9)
                return Hanger{index, next};
        }
    }
    return std::nullopt;
}

void turnWith(world::Body& body, Vec2 before, Vec2 after)
{
    const auto turn = [=](Vec2& vector) {
        if (before != after && areParallel(vector, before))
            vector = tidy(dot(vector, before) * after);
    };
    turn(body.velocity);
    for (world::PushRow& row : body.push)
        turn(row.force);
}

void carry(const World& before, World& after)
{
    Carrying carrying(before, after);
    World last;
    for (int round = 0; round <= world::mostBodies && last != after; ++round) {
        last = after;
        carrying.carryOnce();
    }
    for (int index = 0; index < std::ssize(before.links); ++index) {
        const Link& link = before.links[index];
        if (link.isRigid() && link.restLength && link.restLength == after.links[index].restLength &&
            lengthOf(before, index) > (1 - world::typedShare) * *link.restLength)
            after.links[index].restLength.reset();
    }
}

void moveBody(World& world, int body, Vec2 position)
{
    const World before = world;
    world.bodies[body].position = tidy(position);
    const std::optional<Spot> was = seatOf(before, stretchesOf(before), body);
    if (const std::optional<Spot> now = seatOf(world, stretchesOf(world), body); was && now)
        turnWith(world.bodies[body], was->tangent(), now->tangent());
    carry(before, world);
}

} // namespace springlab::build
