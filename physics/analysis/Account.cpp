#include "physics/analysis/Account.h"

namespace springlab {
namespace {

constexpr std::array accountedSlots{&Forces::gravity, &Forces::spring,   &Forces::drag,   &Forces::net,
                                    &Forces::normal,  &Forces::friction, &Forces::thread, &Forces::push};
static_assert(sizeof(Forces) == accountedSlots.size() * sizeof(Vec2), "A new member of Forces belongs here");

void addForces(Forces& sum, const Forces& other, double factor)
{
    for (const auto slot : accountedSlots)
        sum.*slot = sum.*slot + factor * other.*slot;
}

Vec2 partByPart(Vec2 force, Vec2 way)
{
    return {force.x * way.x, force.y * way.y};
}

} // namespace

void BallAccount::add(const BallAccount& other, double sign)
{
    addForces(work, other.work, sign);
    addForces(impulse, other.impulse, sign);
    addForces(blows, other.blows, sign);
    handWork += sign * other.handWork;
    handImpulse = handImpulse + sign * other.handImpulse;
    displacement = displacement + sign * other.displacement;
    velocityGain = velocityGain + sign * other.velocityGain;
    distance += sign * other.distance;
    mostKinetic = std::max(mostKinetic, other.mostKinetic);
    mostMomentum = std::max(mostMomentum, other.mostMomentum);
}

void BallAccount::addPull(const Forces& forces, double time, Vec2 way)
{
    addForces(impulse, forces, time);
    for (const auto slot : accountedSlots)
        work.*slot = work.*slot + partByPart(forces.*slot, way);
}

/// The velocity changes in step with the impulse, so ∫ v · dI is the impulse times the mean velocity.
void BallAccount::addBlow(Vec2 Forces::*slot, Vec2 blow, Vec2 meanVelocity)
{
    blows.*slot = blows.*slot + blow;
    blows.net = blows.net + blow;
    addWork(slot, partByPart(blow, meanVelocity));
}

void BallAccount::addWork(Vec2 Forces::*slot, Vec2 joules)
{
    work.*slot = work.*slot + joules;
    work.net = work.net + joules;
}

void addTo(Account& account, const Account& other, double sign)
{
    for (const Ball ball : bothBalls)
        account.at(ball).add(other.at(ball), sign);
}

} // namespace springlab
