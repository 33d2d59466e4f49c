#include "app/models/RunModel.h"

#include "app/models/PartEdits.h"
#include "app/models/text/Numbers.h"
#include "physics/Equilibrium.h"
#include "physics/parts/Rail.h"

#include <algorithm>

namespace springlab {
namespace {

Setup movedTo(Setup setup, const Setup& other)
{
    setup.position = other.position;
    setup.velocity = other.velocity;
    setup.carried = other.carried;
    if (setup.anchor && other.anchor && hasFreeAnchor(setup) == hasFreeAnchor(other))
        setup.anchor->velocity = other.anchor->velocity;
    return setup;
}

} // namespace

RunModel::RunModel(const Setup& setup, Changes* changes) : RunModel(Snapshot{Run(setup)})
{
    m_changes = changes;
}

RunModel::RunModel(Snapshot snapshot)
    : m_run(std::move(snapshot.run)), m_time(snapshot.time), m_over(snapshot.over)
{
    readMoment();
    lookAhead({});
}

RunModel::Snapshot RunModel::snapshot() const
{
    Snapshot now{m_run, m_time, m_over};
    if (m_held)
        now.run.edit(m_time, m_setup);
    return now;
}

void RunModel::restore(Snapshot snapshot)
{
    m_run = std::move(snapshot.run);
    m_time = snapshot.time;
    m_held = false;
    m_over = snapshot.over;
    announceRewrite();
}

Setup RunModel::restartSetup() const
{
    const Setup& origin = m_run.origin();
    const Setup again = drawnOntoParts(withTiesOf(movedTo(m_setup, origin), origin));
    return faultOf(again) ? origin : again; // parts that fitted mid-run may not fit the start
}

QString RunModel::clock() const
{
    return withDecimals(m_moment.time, m_moment.time < 100 ? 3 : 2);
}

void RunModel::start(const Setup& setup, std::span<const Edit> edits)
{
    const Run run(tautened(setup), edits);
    restore({run, run.endTime()});
}

void RunModel::show(double time)
{
    m_time = std::clamp(time, startTime(), std::max(startTime(), endTime()));
    m_over = m_run.blewUp() && time > m_time;
    const Setup before = m_setup;
    readMoment();
    if (!m_held && !m_outlook.reach.covers(m_moment)) {
        lookAhead(m_outlook.reach, m_outlook.travels);
        emit outlookChanged();
    }
    if (movedTo(before, m_setup) != m_setup)
        emit parametersChanged();
    emit momentChanged();
}

std::optional<double> RunModel::find(Event event, Direction direction)
{
    return findEvent(m_run, event, m_moment.time, direction);
}

void RunModel::edit(const Setup& setup)
{
    if (setup == m_setup)
        return;
    const Setup drawn = drawnOntoParts(m_run.carriedOverAt(m_moment.time, setup));
    if (const std::optional<StartFault> fault = m_run.faultOfEdit(m_moment.time, drawn, true)) {
        emit refused(*fault);
        return;
    }
    const Changes::Scope change(m_changes, Changes::Kind::Edit);
    m_run.edit(m_time, drawn, m_held);
    announceRewrite();
    emit cutShort();
}

void RunModel::follow(const std::vector<Cut>& cuts)
{
    if (followCuts(m_run, cuts))
        announceRewrite();
}

void RunModel::setSpringLaw(int law)
{
    edit(withLink(m_setup, static_cast<SpringLaw>(law)));
}

void RunModel::setSolver(int solver)
{
    Setup setup = m_setup;
    setup.solver = static_cast<Solver>(solver);
    edit(setup);
}

void RunModel::setZeroHeight(double height)
{
    if (height == m_setup.zeroHeight)
        return;
    const Changes::Scope change(m_changes, Changes::Kind::Edit);
    m_run.setZeroHeight(height);
    readMoment();
    lookAhead(m_outlook.reach, m_outlook.travels);
    emit parametersChanged();
    emit rewritten();
    emit momentChanged();
}

void RunModel::hold(Vec2 position)
{
    Setup setup = m_setup;
    const std::optional<Rail>& rail = setup.fittings.rail;
    setup.position =
        rail ? setup.position + component(position - setup.position, railDirection(*rail)) : position;
    if (m_time > 0) // before the start, a launch that has been set is kept
        setup.velocity = {};
    setup = drawnOntoParts(m_run.carriedOverAt(m_moment.time, setup));
    if (m_run.faultOfEdit(m_moment.time, setup, true)) // the hand cannot go there
        return;
    const Changes::Scope change(m_changes, m_held ? Changes::Kind::Unrecorded : Changes::Kind::Edit);
    m_held = true;
    m_run.edit(m_time, setup, true);
    announceRewrite();
    emit cutShort();
}

void RunModel::letGo()
{
    if (!std::exchange(m_held, false))
        return;
    const Changes::Scope change(m_changes, Changes::Kind::Unrecorded);
    m_run.edit(m_time, m_setup);
    announceRewrite();
}

void RunModel::readMoment()
{
    m_moment = m_run.at(m_time);
    m_setup = m_run.setupAt(m_time);
}

void RunModel::lookAhead(Reach reach, bool travelling)
{
    constexpr std::int64_t stepsToSettle = 1500;
    reach.followsAnchor = hasDrivenAnchor(m_setup);
    m_outlook = {forecast(m_setup, m_moment), reach};
    m_outlook.travels = travelling || travels(m_setup, m_outlook.moments);
    if (!hasFreeAnchor(m_setup) && m_setup.springLaw != SpringLaw::None) {
        if (const std::optional<Setup> rest = placedAtRest(m_setup, stepsToSettle))
            m_outlook.equilibrium = rest->position - m_moment.state.anchorPosition;
    }
    for (const Moment& moment : m_outlook.moments)
        m_outlook.reach.include(moment);
}

void RunModel::announceRewrite()
{
    m_run.extendTo(m_time);
    m_time = std::min(m_time, endTime());
    readMoment();
    if (!m_held) { // scales stay put under the hand
        lookAhead({});
        emit outlookChanged();
    }
    emit parametersChanged();
    emit rewritten();
    emit momentChanged();
}

} // namespace springlab
