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

QString Speech::paused(const Moment& moment)
{
    const Vec2 velocity = moment.state.velocity;
    const Vec2 net = moment.forces.net;
    const QStringList sentences{
        tr("Paused at %1 seconds.").arg(withDecimals(moment.time, 2)),
        moment.length > 0 ? tr("The ball is %1 metres from the anchor, %2.")
                                .arg(withFigures(moment.length), heading(moment.state.link()))
                          : tr("The ball is on the anchor."),
        isAtRest(moment)
            ? tr("It is at rest.")
            : tr("It moves %1 at %2 metres a second.").arg(heading(velocity), withFigures(norm(velocity))),
        norm(net) < 1e-9 ? tr("The forces balance.")
                         : tr("The net force is %1 newtons, %2.").arg(withFigures(norm(net)), heading(net))};
    return sentences.join(u' ');
}

QString Speech::paused(const Setup& setup, const Moment& moment, Ball subject)
{
    if (isPlain(setup))
        return paused(moment);
    const Moment own = seenAs(subject, moment);
    QStringList sentences{paused(own)};
    if (hasFreeAnchor(setup))
        sentences.prepend(tr("This is ball %1, and the other ball is its anchor.").arg(subject + 1));
    const Cast cast(setup, subject);
    for (const Vector force : cast.singleForces()) {
        if (const Vec2 value = valueOf(force, own); norm(value) > 1e-9)
            sentences << tr("%1: %2 newtons, %3.")
                             .arg(Names::of(force, cast.link), withFigures(norm(value)), heading(value));
    }
    if (const Vec2 other = own.state.anchorVelocity; norm(other) > 1e-8)
        sentences
            << tr("The anchor moves %1 at %2 metres a second.").arg(heading(other), withFigures(norm(other)));
    if (hasFreeAnchor(setup) && norm(moment.momentum) > 1e-8)
        sentences << tr("Their momentum is %1 kilogram metres a second, %2.")
                         .arg(withFigures(norm(moment.momentum)), heading(moment.momentum));
    return sentences.join(u' ');
}

} // namespace springlab
