#include "physics/world/Model.h"

#include <numeric>

namespace springlab::world {
namespace {

/// The last one counts.
int contactBetween(const World& world, const std::string& one, const std::string& other)
{
    for (int row = static_cast<int>(world.contacts.size()); row-- > 0;) {
        const auto& [first, second] = world.contacts[row].between;
        if ((first == one && second == other) || (first == other && second == one))
            return row;
    }
    return none;
}

void addCourse(Model& model, const Track& track, const std::string& name, int carrier)
{
    Course course{name, carrier, track.tube, static_cast<int>(model.segments.size())};
    addSegments(track, static_cast<int>(model.courses.size()), model.joinGap(), model.segments);
    course.last = static_cast<int>(model.segments.size()) - 1;
    for (int body = 0; body < model.bodyCount(); ++body)
        course.contacts[body] = contactBetween(model.world, model.world.bodies[body].name, name);
    model.courses.push_back(course);
}

double extentOf(const Segment& segment)
{
    if (segment.radius != 0)
        return norm(segment.centre) + std::abs(segment.radius);
    const auto& [point, tangent, next, turn] = segment.ends[0];
    return std::abs(tangent.x * point.y) + std::abs(tangent.y * point.x);
}

} // namespace

Model::Model(World given) : world(std::move(given))
{
    for (const Track& track : world.tracks)
        addCourse(*this, track, track.name, none);
    for (int body = 0; body < bodyCount(); ++body) {
        const Body& one = world.bodies[body];
        lightness[body] = one.drive ? 0 : 1 / one.mass;
        extent = std::max(extent, one.length + (one.rail ? norm(one.position) : 0));
        if (one.track)
            addCourse(*this, *one.track, one.name, body);
        for (int other = 0; other < bodyCount(); ++other) {
            const int row = contactBetween(world, one.name, world.bodies[other].name);
            rebounds[body][other] =
                row == none ? world.rebound : world.contacts[row].rebound.value_or(world.rebound);
            lopsided = lopsided || lightness[body] * world.bodies[other].mass > 50;
        }
    }

    std::vector<double> lengths(courses.size());
    for (const Segment& segment : segments) {
        lengths[segment.course] += norm(segment.ends[1].point - segment.ends[0].point);
        extent = std::max(extent, extentOf(segment));
    }
    shortestFirst.resize(courses.size());
    std::iota(shortestFirst.begin(), shortestFirst.end(), 0);
    std::ranges::stable_sort(shortestFirst, {}, [&lengths](int course) { return lengths[course]; });

    for (int link = 1; link < linkCount(); ++link)
        firstPulleys[link] = firstPulleys[link - 1] + static_cast<int>(world.links[link - 1].over.size());
}

Surface Model::surfaceFor(int body, int segment) const
{
    Surface surface = segments[segment].surface;
    if (const int row = courseOf(segment).contacts[body]; row != none) {
        const Contact& contact = world.contacts[row];
        const double atRest =
            contact.staticFriction.value_or(contact.friction.value_or(surface.staticFriction));
        surface.friction = contact.friction.value_or(surface.friction);
        surface.staticFriction = std::max(atRest, surface.friction);
    }
    return surface;
}

Rebound Model::reboundFrom(int body, int segment) const
{
    const Rebound own{Rebound::Bounces, segments[segment].restitution};
    const Course& course = courseOf(segment);
    const int row = course.carrier == none ? course.contacts[body] : none;
    return row == none ? own : world.contacts[row].rebound.value_or(own);
}

} // namespace springlab::world
