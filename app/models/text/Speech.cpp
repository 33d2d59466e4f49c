#include "app/models/text/Speech.h"

#include "app/models/text/Names.h"
#include "app/models/text/Numbers.h"
#include "physics/Axes.h"

#include <numbers>

namespace springlab {

QString Speech::heading(Vec2 vector)
{
    const QStringList headings{
        tr("to the right"), tr("up and to the right"),  tr("straight up"),   tr("up and to the left"),
        tr("to the left"),  tr("down and to the left"), tr("straight down"), tr("down and to the right")};
    const auto eighths = std::lround(std::atan2(vector.y, vector.x) * 4 / std::numbers::pi);
    return headings.at((eighths + 8) % 8);
}

QString Speech::playing()
{
    return tr("The run is playing. Pause it to hear where the ball is.");
}

QString Speech::place(const Instant& now, int body)
{
    if (const Vec2 position = now.body(body).position; now.world->make == world::World::Own)
        return tr("%1 is at x = %2 and y = %3 metres.")
            .arg(Names::ofBody(*now.world, body), withDecimals(position.x, 2), withDecimals(position.y, 2));
    const world::Tether tether = tetherOf(now, body);
    return tether.length > 0 ? tr("The ball is %1 metres from the anchor, %2.")
                                   .arg(withFigures(tether.length), heading(tether.reach))
                             : tr("The ball is on the anchor.");
}

QString Speech::paused(const Instant& now, const Cast& cast)
{
    const int body = cast.in(now);
    const Vec2 velocity = now.body(body).velocity;
    const Vec2 net = now.netOn(body);
    QStringList sentences{
        tr("Paused at %1 seconds.").arg(withDecimals(now.time, 2)), place(now, body),
        norm(velocity) < leastSpeed
            ? tr("It is at rest.")
            : tr("It moves %1 at %2 metres a second.").arg(heading(velocity), withFigures(norm(velocity))),
        norm(net) < 1e-9 ? tr("The forces balance.")
                         : tr("The net force is %1 newtons, %2.").arg(withFigures(norm(net)), heading(net))};
    if (cast.make == world::World::Pendulum)
        return sentences.join(u' ');
    const bool apparatus = cast.make == world::World::Apparatus;
    if (apparatus && cast.hasSeveral())
        sentences.prepend(tr("This is ball %1, and the other ball is its anchor.").arg(body + 1));
    for (const Vector& force : cast.singleForces()) {
        if (const Vec2 value = valueOf(force, now, body); norm(value) > 1e-9)
            sentences
                << tr("%1: %2 newtons, %3.").arg(Names::of(force), withFigures(norm(value)), heading(value));
    }
    for (int other = 0; other < std::ssize(now.bodies); ++other) {
        const Vec2 own = now.body(other).velocity;
        if (other == body || norm(own) < leastSpeed)
            continue;
        sentences << (apparatus
                          ? tr("The anchor moves %1 at %2 metres a second.")
                                .arg(heading(own), withFigures(norm(own)))
                          : tr("%1 moves %2 at %3 metres a second.")
                                .arg(Names::ofBody(*now.world, other), heading(own), withFigures(norm(own))));
    }
    if (cast.hasSeveral() && norm(now.momentum) > 1e-8)
        sentences << tr("Their momentum is %1 kilogram metres a second, %2.")
                         .arg(withFigures(norm(now.momentum)), heading(now.momentum));
    return sentences.join(u' ');
}

} // namespace springlab
