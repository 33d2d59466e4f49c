#include "app/models/RunModel.h"

#include "app/models/text/Numbers.h"

#include <algorithm>

namespace springlab {
namespace {

Setup movedTo(Setup setup, const Setup& other)
{
    setup.position = other.position;
    setup.velocity = other.velocity;
    return setup;
}

} // namespace

RunModel::RunModel(const Setup& setup, Changes* changes) : RunModel(Snapshot{Run(setup)})
{
    m_changes = changes;
}

RunModel::RunModel(Snapshot snapshot) : m_run(std::move(snapshot.run)), m_time(snapshot.time)
{
    readMoment();
    lookAhead({});
}

RunModel::Snapshot RunModel::snapshot() const
{
    Snapshot now{m_run, m_time};
    if (m_held)
        now.run.edit(m_time, m_setup);
    return now;
}

void RunModel::restore(Snapshot snapshot)
{
    m_run = std::move(snapshot.run);
    m_time = snapshot.time;
    m_held = false;
    announceRewrite();
}

Setup RunModel::restartSetup() const
{
    return movedTo(m_setup, m_run.origin());
}

QString RunModel::clock() const
{
    return withDecimals(m_moment.time, m_moment.time < 100 ? 3 : 2);
}

void RunModel::start(const Setup& setup, std::span<const Edit> edits)
{
    const Run run(setup, edits);
    restore({run, run.endTime()});
}

void RunModel::show(double time)
{
    m_time = std::clamp(time, startTime(), std::max(startTime(), endTime()));
    const Setup before = m_setup;
    readMoment();
    if (!m_held && !m_outlook.reach.covers(m_moment)) {
        lookAhead(m_outlook.reach);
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
    const Changes::Scope change(m_changes, Changes::Kind::Edit);
    m_run.edit(m_time, setup, m_held);
    announceRewrite();
}

void RunModel::setSpringLaw(int law)
{
    Setup setup = m_setup;
    setup.springLaw = static_cast<SpringLaw>(law);
    edit(setup);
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
    lookAhead(m_outlook.reach);
    emit parametersChanged();
    emit rewritten();
    emit momentChanged();
}

void RunModel::hold(Vec2 position)
{
    const Changes::Scope change(m_changes, m_held ? Changes::Kind::Unrecorded : Changes::Kind::Edit);
    Setup setup = m_setup;
    setup.position = position;
    if (m_time > 0) // before the start, a launch that has been set is kept
        setup.velocity = {};
    m_held = true;
    m_run.edit(m_time, setup, true);
    announceRewrite();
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

void RunModel::lookAhead(Reach reach)
{
    m_outlook = {forecast(m_setup, m_moment), reach};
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
