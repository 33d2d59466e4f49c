#include "app/models/scene/RunModel.h"

#include "app/io/PartsJson.h"
#include "app/io/world/WorldWords.h"
#include "app/models/build/OwnWorld.h"
#include "app/models/text/Numbers.h"
#include "physics/Start.h"
#include "physics/parts/Rail.h"
#include "physics/world/Hand.h"

#include <algorithm>

namespace springlab {

RunModel::RunModel(const Setup& setup, Changes* changes) : RunModel(Snapshot{History(Run(setup))})
{
    m_changes = changes;
}

RunModel::RunModel(Snapshot snapshot, NoOutlook)
    : m_run(std::move(snapshot.run)), m_time(snapshot.time), m_over(snapshot.over)
{
    readMoment();
}

RunModel::RunModel(Snapshot snapshot) : RunModel(std::move(snapshot), NoOutlook())
{
    m_outlook = Outlook::of(m_run, m_time);
}

RunModel::Snapshot RunModel::snapshot() const
{
    Snapshot now{m_run, m_time, m_over};
    if (m_held && m_apparatus)
        now.run.apparatus()->edit(m_time, m_apparatus->setup);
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

Cast RunModel::castOf(int body) const
{
    Worlds worlds{m_instant.world};
    if (m_run.world()) // a link that has been cut still names its force
        worlds.push_back(m_run.worlds().front());
    return {worlds, body, m_outlook.survey};
}

const std::shared_ptr<const build::Draft>& RunModel::draft() const
{
    if (!m_draft && m_run.world())
        m_draft = std::make_shared<const build::Draft>(restarted().world()->origin());
    return m_draft;
}

std::shared_ptr<const build::Draft> RunModel::figure() const
{
    return draft()
               ? draft()
               : std::make_shared<const build::Draft>(build::ownWorldOf(restarted().apparatus()->origin()));
}

std::vector<build::Measure> RunModel::liveMeasures() const
{
    return draft() ? m_live.at(*draft(), m_run, m_instant) : std::vector<build::Measure>();
}

QString RunModel::clock() const
{
    return withDecimals(m_instant.time, m_instant.time < 100 ? 3 : 2);
}

void RunModel::start(const Setup& setup, std::span<const Edit> edits)
{
    const Run run(tautened(setup), edits);
    restore({History(run), run.endTime()});
}

void RunModel::show(double time)
{
    m_time = std::clamp(time, startTime(), std::max(startTime(), endTime()));
    m_over = m_run.haltTime() && time > m_time;
    const std::optional<ApparatusNow> before = m_apparatus;
    const std::shared_ptr<const world::World> world = m_instant.world;
    readMoment();
    if (world != m_instant.world)
        m_draft.reset();
    const bool newForce = m_outlook.survey.include(m_instant);
    const bool outgrown =
        m_apparatus ? !m_outlook.reach.covers(m_apparatus->moment) : !m_outlook.covers(m_instant);
    if (outgrown && !m_held)
        m_outlook = Outlook::of(m_run, m_time, &m_outlook);
    if ((outgrown && !m_held) || newForce)
        emit outlookChanged();
    if (before && m_apparatus ? movedTo(before->setup, m_apparatus->setup) != m_apparatus->setup
                              : world != m_instant.world)
        emit parametersChanged();
    emit momentChanged();
}

std::optional<double> RunModel::find(Event event, Direction direction)
{
    return findEvent(m_run, event, m_instant.time, direction);
}

void RunModel::edit(const Setup& setup)
{
    if (!m_apparatus || setup == m_apparatus->setup)
        return;
    Run& run = *m_run.apparatus();
    const Setup drawn = drawnOntoParts(run.carriedOverAt(m_instant.time, setup));
    if (const std::optional<StartFault> fault = run.faultOfEdit(m_instant.time, drawn, true)) {
        emit refused(wordsFor(*fault));
        return;
    }
    const Changes::Scope change(m_changes, Changes::Kind::Edit);
    run.edit(m_time, drawn, m_held);
    finishEdit();
}

void RunModel::edit(const std::function<void(world::Edit&)>& change)
{
    world::Edit edit{m_time, *m_instant.world};
    const world::Edit unchanged = edit;
    change(edit);
    if (edit == unchanged)
        return;
    world::Run run = *m_run.world();
    if (const std::optional<world::Halt> halt = run.edit(edit)) {
        emit refused(wordsFor(*halt));
        return;
    }
    const Changes::Scope scope(m_changes, Changes::Kind::Edit);
    m_run = History(run);
    finishEdit();
}

void RunModel::cut(Tie tie)
{
    if (m_apparatus)
        edit(withCut(m_apparatus->setup, tie));
    else
        edit([tie](world::Edit& edit) {
            edit.world.links.at(static_cast<std::size_t>(tie)).law = SpringLaw::None;
        });
}

void RunModel::follow(const std::vector<Cut>& cuts)
{
    if (m_run.followCuts(cuts))
        announceRewrite();
}

void RunModel::setSpringLaw(int law)
{
    if (!m_apparatus)
        return;
    // A string or a rod is made long enough to reach.
    Setup setup = m_apparatus->setup;
    setup.springLaw = static_cast<SpringLaw>(law);
    const double distance = norm(setup.position - setup.carried.anchorPosition);
    if (setup.springLaw == SpringLaw::Rod ||
        (setup.springLaw == SpringLaw::String && distance > setup.restLength))
        setup.restLength = std::clamp(distance, 0.01, findParameter("restLength")->maximum);
    setup.solver = hasConstraints(setup) ? Solver::Accurate : setup.solver;
    edit(setup);
}

void RunModel::setSolver(int solver)
{
    Setup setup = m_apparatus.value_or(ApparatusNow()).setup;
    setup.solver = static_cast<Solver>(solver);
    edit(setup);
}

void RunModel::setZeroHeight(double height)
{
    if (height == m_run.zeroHeight())
        return;
    const Changes::Scope change(m_changes, Changes::Kind::Edit);
    m_run.setZeroHeight(height);
    m_draft.reset();
    readMoment();
    m_outlook = Outlook::of(m_run, m_time, &m_outlook);
    emit parametersChanged();
    emit rewritten();
    emit momentChanged();
}

void RunModel::hold(Vec2 position)
{
    Run& run = *m_run.apparatus();
    Setup setup = m_apparatus->setup;
    const std::optional<Rail>& rail = setup.fittings.rail;
    setup.position =
        rail ? setup.position + component(position - setup.position, railDirection(*rail)) : position;
    if (m_time > 0) // before the start, a launch that has been set is kept
        setup.velocity = {};
    setup = drawnOntoParts(run.carriedOverAt(m_instant.time, setup));
    if (run.faultOfEdit(m_instant.time, setup, true)) // the hand cannot go there
        return;
    const Changes::Scope change(m_changes, m_held ? Changes::Kind::Unrecorded : Changes::Kind::Edit);
    m_held = true;
    run.edit(m_time, setup, true);
    finishEdit();
}

void RunModel::hold(int body, Vec2 position, double within)
{
    world::Run run = *m_run.world();
    world::Edit edit = world::dragged(run, m_time, body, position, within);
    if (run.edit(edit)) { // its launch may not suit the new place
        for (world::Body& each : edit.world.bodies)
            each.velocity = each.drive ? each.velocity : Vec2{};
        if (m_time > 0 || run.edit(edit)) // the hand cannot go there
            return;
    }
    const Changes::Scope change(m_changes, m_held ? Changes::Kind::Unrecorded : Changes::Kind::Edit);
    m_held = true;
    m_run = History(run);
    finishEdit();
}

void RunModel::letGo()
{
    if (!std::exchange(m_held, false))
        return;
    const Changes::Scope change(m_changes, Changes::Kind::Unrecorded);
    if (m_apparatus)
        m_run.apparatus()->edit(m_time, m_apparatus->setup);
    announceRewrite();
}

void RunModel::readMoment()
{
    m_apparatus.reset();
    if (const Run* run = m_run.apparatus())
        m_apparatus = {run->setupAt(m_time), run->at(m_time)};
    m_instant = m_apparatus ? instantOf(m_apparatus->setup, m_apparatus->moment) : m_run.at(m_time);
}

void RunModel::finishEdit()
{
    announceRewrite();
    emit cutShort();
}

void RunModel::announceRewrite()
{
    m_run.extendTo(m_time);
    m_time = std::min(m_time, endTime());
    m_draft.reset();
    m_live = {};
    readMoment();
    if (m_held) { // scales stay put under the hand
        m_outlook.survey.include(m_instant);
    } else {
        m_outlook = Outlook::of(m_run, m_time);
        emit outlookChanged();
    }
    emit parametersChanged();
    emit rewritten();
    emit momentChanged();
}

} // namespace springlab
