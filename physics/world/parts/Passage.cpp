// How a body gets onto a track, from one piece to the next, and off again.

#include "physics/world/parts/Track.h"

namespace springlab::world {
namespace {

/// Finds the pieces of track that one body touches. What it has come onto last hides what runs along it.
class Passage {
public:
    Passage(Gathering& found, int body) : m_found(found), m_now(found.now), m_model(m_now.model), m_body(body)
    {
    }

    void gather()
    {
        for (const Bond& bond : m_now.modes.bonds) {
            if (bond.body == m_body && (bond.kind == Bond::Track || bond.kind == Bond::Corner) &&
                feels(m_now, m_body, m_model.courseOf(bond.other)))
                m_before.push_back(bond);
        }
        for (const Course& course : m_model.courses) {
            if (feels(m_now, m_body, course) && !rides(m_before, course) && !m_found.isPlaced(m_body))
                enter(course);
        }
        for (const Bond& bond : m_before)
            bond.kind == Bond::Corner ? add(bond) : follow(bond.other);
        for (const int course : m_model.shortestFirst) {
            if (feels(m_now, m_body, m_model.courses[course]))
                land(m_model.courses[course]);
        }
    }

private:
    [[nodiscard]] bool rides(const std::vector<Bond>& bonds, const Course& course) const
    {
        return std::ranges::any_of(bonds,
                                   [&](const Bond& bond) { return ridesOn(m_model, bond, m_body, course); });
    }

    [[nodiscard]] Bond bondTo(int segment) const
    {
        return {Bond::Track, m_body, segment, m_model.courseOf(segment).tube};
    }

    void add(const Bond& bond)
    {
        if (std::ranges::none_of(m_found.bonds, [&bond](const Bond& each) { return each.joins(bond); }))
            m_found.bonds.push_back({bond.kind, bond.body, bond.other, bond.twoSided, bond.side});
    }

    void turn(int from, int to)
    {
        const Hold left = trackHold(m_now, bondTo(from));
        add(bondTo(to));
        if (std::abs(left.opening(m_now.motion.velocity)) <= 1e-9 * norm(m_now.velocityOf(m_body)) + 1e-12)
            m_found.turns.push_back({left.gradient, bondTo(to)});
    }

    [[nodiscard]] static bool runTogether(const Footing& one, const Footing& other)
    {
        return std::abs(cross(one.normal, other.normal)) <= joinAngle && !one.isWall && !other.isWall &&
               (one.course.tube || other.course.tube || dot(one.normal, other.normal) > 0);
    }

    /// Passing an end is the event, since a track that joins another never crosses it.
    void enter(const Course& course)
    {
        for (const int sign : bothEnds) {
            const int segment = sign > 0 ? course.last : course.first;
            const Footing foot(m_now, m_body, segment);
            const Margin inside = foot.inside(sign);
            if (foot.segment.end(sign).next != none || foot.isWall || !foot.fitsMouth(sign) ||
                std::abs(inside.size) > touchingGap(foot.slack, inside.rate) || rides(m_found.bonds, course))
                continue;
            add(bondTo(segment));
            std::erase_if(m_before, [&](const Bond& bond) {
                const Footing left(m_now, m_body, bond.other);
                if (runTogether(left, foot))
                    turn(bond.other, segment);
                return runTogether(left, foot) || std::ranges::any_of(bothEnds, [&left](int end) {
                           return left.isEdge(end) && left.passes(end);
                       });
            });
        }
    }

    /// The segment of another track that goes on from where this one ends. A tube is entered by its mouth.
    [[nodiscard]] int joinedTo(const Footing& leaving) const
    {
        for (const int index : m_model.shortestFirst) {
            const Course& course = m_model.courses[index];
            if (&course == &leaving.course || !feels(m_now, m_body, course) || rides(m_before, course))
                continue;
            for (int segment = course.first; segment <= course.last; ++segment) {
                const Footing foot(m_now, m_body, segment);
                const bool open = !course.tube || std::ranges::any_of(bothEnds, [&](int sign) {
                    return foot.segment.end(sign).next == none && foot.fitsMouth(sign) &&
                           foot.inside(sign).size <= m_model.joinGap();
                });
                if (open && std::abs(foot.gap) <= m_model.joinGap() && runTogether(leaving, foot) &&
                    foot.isOver())
                    return segment;
            }
        }
        return none;
    }

    void follow(int segment)
    {
        const Footing foot(m_now, m_body, segment);
        const int sign = foot.passes(1) ? 1 : -1;
        const Segment::End& end = foot.segment.end(sign);
        if (!foot.passes(sign)) {
            add(bondTo(segment));
        } else if (foot.isEdge(sign)) {
            if (const int next = end.next == none ? joinedTo(foot) : none; next != none)
                turn(segment, next);
            else if (foot.inside(sign).size > -0.5 * foot.overhang())
                add(bondTo(segment));
        } else if (std::abs(end.turn) <= 0.1 ||
                   (std::abs(end.turn) < 90 && norm(foot.velocity) >= m_found.clingingSpeed)) {
            turn(segment, end.next);
        } else {
            add(bondTo(segment));
            add(foot.course.tube ? Bond{Bond::Corner, m_body, segment, false, -sign} : bondTo(end.next));
        }
    }

    /// Of segments that run side by side within a typed figure's reach, it is on the nearest.
    void place(int segment)
    {
        const Footing foot(m_now, m_body, segment);
        for (Bond& bond : m_found.bonds) {
            if (bond.kind != Bond::Track || bond.body != m_body)
                continue;
            const Footing other(m_now, m_body, bond.other);
            const bool sameTube = foot.course.tube && &other.course == &foot.course;
            const bool alike =
                std::abs(cross(foot.normal, other.normal)) < 0.05 && dot(foot.normal, other.normal) > 0;
            if (!sameTube && (!alike || std::abs(foot.gap - other.gap) <= foot.slack))
                continue;
            if (std::abs(foot.gap) < std::abs(other.gap) - foot.slack && (foot.course.tube || !bond.twoSided))
                bond = bondTo(segment);
            return;
        }
        if (foot.course.tube || !isHidden(m_now, m_found.bonds, m_body, segment))
            add(bondTo(segment));
    }

    void land(const Course& course)
    {
        const bool placed = m_found.isPlaced(m_body);
        const bool riding = rides(m_before, course) || rides(m_found.bonds, course);
        for (int segment = course.first; segment <= course.last && (placed || !course.tube); ++segment) {
            const Footing foot(m_now, m_body, segment);
            if ((riding && !foot.isWall) || std::abs(foot.gap) > m_model.joinGap() || !foot.isOver())
                continue;
            if (placed)
                place(segment);
            else if (touches(trackHold(m_now, bondTo(segment)), m_now.motion) &&
                     !isHidden(m_now, m_found.bonds, m_body, segment))
                add(bondTo(segment));
        }
    }

    Gathering& m_found;
    const Now& m_now;
    const Model& m_model;
    int m_body;
    std::vector<Bond> m_before;
};

} // namespace

void gatherTracks(Gathering& found)
{
    for (int body = 0; body < found.now.model.bodyCount(); ++body)
        Passage(found, body).gather();
}

} // namespace springlab::world
