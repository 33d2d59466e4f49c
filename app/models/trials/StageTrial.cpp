#include "app/models/trials/StageTrial.h"

#include "app/io/trials/TrialColumns.h"
#include "physics/trials/Variation.h"

namespace springlab {
namespace {

/// A set-up from the middle of a run, as a start of its own.
Setup asFreshStart(Setup setup)
{
    const Vec2 anchor = setup.carried.anchorPosition;
    setup.carried = {};
    setup.position = setup.position - anchor;
    for (const Ball ball : freeBalls(setup)) {
        std::optional<Vec2>& thread = fittingsOf(setup, ball).thread;
        thread = thread ? std::optional(*thread - anchor) : std::nullopt;
    }
    setup.floor = setup.floor ? std::optional(*setup.floor - anchor.y) : std::nullopt;
    setup.wall = setup.wall ? std::optional(*setup.wall - anchor.x) : std::nullopt;
    return setup;
}

QStringList numbersChanged(const Setup& before, const Setup& after)
{
    return differingKeys(std::array{Trial{before}, Trial{after}});
}

} // namespace

StageTrial::StageTrial(const Run& run, double time)
{
    std::vector<Edit> stages = run.stages();
    while (stages.size() > 1 && stages.back().time > time)
        stages.pop_back();
    const auto bySlider = [&stages](std::size_t place) {
        const Setup& before = stages[place - 1].setup;
        return sameParts(before, stages[place].setup) &&
               !numbersChanged(before, stages[place].setup).isEmpty();
    };
    std::size_t release = stages.size() - 1;
    while (release > 0 && bySlider(release))
        --release;
    m_released = asFreshStart(stages[release].setup);
    m_present = asFreshStart(stages.back().setup);
}

Setup StageTrial::start(const KeepGoing& keepGoing) const
{
    Setup setup = m_released;
    for (const QString& key : numbersChanged(m_released, m_present))
        setup = withNumber(setup, key.toStdString(), cellOf({m_present}, key).value_or(0));
    return startedLike(m_released, setup, keepGoing).value_or(m_present);
}

bool isWithinLimits(const Setup& setup)
{
    const auto fits = [](Vec2 pair) {
        return std::max(std::abs(pair.x), std::abs(pair.y)) <= coordinateLimit;
    };
    return fits(setup.position) && fits(setup.velocity) &&
           std::ranges::all_of(numberKeys(), [&setup](const QString& key) {
               const std::optional<double> value = numberIn(setup, key.toStdString());
               return !value || rangeOfKey(key.toStdString())->allows(*value);
           });
}

} // namespace springlab
