// A driven body, τ after its drive began, is at
//   start + A (sin(φ + ωτ) − sin φ) + u τ + ½ a τ².
// The phase φ is zero at first, and carries on across an edit. Whatever force that takes is the hand's.

#include "physics/world/parts/Parts.h"

namespace springlab::world {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

double fastestDrive(const Model& model)
{
    double frequency = 0;
    for (const Body& body : model.world.bodies)
        frequency = std::max(frequency, body.drive ? body.drive->frequency : 0);
    return fullTurn * frequency;
}

void loadDrive(const Now& now, Loads& loads)
{
    loads.varies = loads.varies || fastestDrive(now.model) > 0;
}

double longestDriveStep(const Now& now, const Dynamics& /*dynamics*/)
{
    const double rate = fastestDrive(now.model);
    return rate > 0 ? widestTurn / rate : never;
}

} // namespace

Moment::OfBody drivenAt(const Model& model, const Motion& motion, int body)
{
    const Body& given = model.world.bodies[body];
    const auto [amplitude, frequency, acceleration] = given.drive.value_or(Drive());
    const double rate = fullTurn * frequency;
    const double opening = model.drivePhases[body];
    const double phase =
        opening + fullTurn * std::remainder(frequency * motion.clock, 1) + rate * motion.since;
    const double sine = std::sin(phase);
    const Vec2 atTick = given.position + motion.clock * (given.velocity + 0.5 * motion.clock * acceleration);
    const Vec2 steady = given.velocity + motion.clock * acceleration;
    return {atTick + motion.since * (steady + 0.5 * motion.since * acceleration) +
                (sine - std::sin(opening)) * amplitude,
            steady + motion.since * acceleration + rate * std::cos(phase) * amplitude,
            acceleration - rate * rate * sine * amplitude};
}

void followDrives(const Model& model, Motion& motion)
{
    for (int body = 0; body < model.bodyCount(); ++body) {
        if (!model.isDriven(body))
            continue;
        const Moment::OfBody driven = drivenAt(model, motion, body);
        motion.position[body] = driven.position;
        motion.velocity[body] = driven.velocity;
    }
}

const Part drivePart{.load = loadDrive, .longestStep = longestDriveStep};

} // namespace springlab::world
