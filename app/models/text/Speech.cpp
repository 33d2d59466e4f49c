#include "app/models/text/Speech.h"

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
                                .arg(withFigures(moment.length), heading(moment.state.position))
                          : tr("The ball is on the anchor."),
        isAtRest(moment)
            ? tr("It is at rest.")
            : tr("It moves %1 at %2 metres a second.").arg(heading(velocity), withFigures(norm(velocity))),
        norm(net) < 1e-9 ? tr("The forces balance.")
                         : tr("The net force is %1 newtons, %2.").arg(withFigures(norm(net)), heading(net))};
    return sentences.join(u' ');
}

} // namespace springlab
