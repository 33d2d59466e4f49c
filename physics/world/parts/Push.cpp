// A force that is given: straight between the rows of its table, and steady before the first and after the
// last. Each row begins a new mode, and its work is outside work.

#include "physics/world/parts/Parts.h"

namespace springlab::world {
namespace {

double timeUntil(const Now& now, const PushRow& row)
{
    return row.time - now.model.startTime - now.motion.clock - now.motion.since;
}

const PushRow* nextRow(const Now& now, int body)
{
    const std::vector<PushRow>& rows = now.model.world.bodies[body].push;
    const int next = now.modes.pushRows[body];
    return next < std::ssize(rows) ? &rows[next] : nullptr;
}

void loadPush(const Now& now, Loads& loads)
{
    for (int body = 0; body < now.model.bodyCount(); ++body) {
        const std::vector<PushRow>& rows = now.model.world.bodies[body].push;
        if (rows.empty())
            continue;
        const PushRow& last = rows[std::max(now.modes.pushRows[body] - 1, 0)];
        Vec2 force = last.force;
        if (const PushRow* next = nextRow(now, body)) {
            loads.varies = true;
            if (next != &last)
                force = force - timeUntil(now, last) / (next->time - last.time) * (next->force - last.force);
        }
        loads.add({Force::Push, body, force});
        loads.outsidePower += dot(force, now.velocityOf(body));
    }
}

void watchPush(const Outlook& step)
{
    const auto measure = [](const Now& now, const Dynamics&, const Watch& watch) {
        return Margin{timeUntil(now, now.model.world.bodies[watch.subject].push[watch.object]), -1};
    };
    for (int body = 0; body < step.now.model.bodyCount(); ++body) {
        if (nextRow(step.now, body))
            step.watches.push_back({measure, body, step.now.modes.pushRows[body], 1, 1e-13});
    }
}

void choosePushRows(const Now& now, Modes& modes)
{
    for (int body = 0; body < now.model.bodyCount(); ++body) {
        const std::vector<PushRow>& rows = now.model.world.bodies[body].push;
        const auto isPast = [&now](const PushRow& row) { return timeUntil(now, row) < 1e-11; };
        modes.pushRows[body] = static_cast<int>(std::ranges::partition_point(rows, isPast) - rows.begin());
    }
}

} // namespace

const Part pushPart{.load = loadPush, .watch = watchPush, .choose = choosePushRows};

} // namespace springlab::world
