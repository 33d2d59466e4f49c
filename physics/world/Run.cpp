#include "physics/world/Run.h"

#include "physics/world/Solver.h"
#include "physics/world/Start.h"
#include "physics/world/parts/Strands.h"

namespace springlab::world {
namespace {

constexpr double timeRounding = 1e-11; // s
/// In s. An event that is due at a round time is located a hair before it or after.
constexpr double eventRounding = 2e-9;
constexpr double oneGesture = 0.25; // s: edits closer than this are one movement of a hand

double weightOf(const World& world)
{
    double mass = 0;
    for (const Body& body : world.bodies)
        mass += body.mass;
    return mass * world.gravity;
}

/// What an edit does not give is as in the world before it, as a file has it.
void keepOnlyWhatIsGiven(Edit& edit, const World& before)
{
    edit.world.zeroHeight = before.zeroHeight;
    for (std::size_t index = 0; index < edit.world.bodies.size(); ++index) {
        Body& body = edit.world.bodies[index];
        Edit::Gives& gives = edit.gives[index];
        const int old = indexOf(before.bodies, body.name);
        if (old == none) {
            gives.fill(true);
            continue;
        }
        const Body& was = before.bodies[old];
        body.position = {gives[0] ? body.position.x : was.position.x,
                         gives[1] ? body.position.y : was.position.y};
        body.velocity = {gives[2] ? body.velocity.x : was.velocity.x,
                         gives[3] ? body.velocity.y : was.velocity.y};
    }
}

} // namespace

Run::Leg::Leg(Start&& start) : model(std::make_shared<const Model>(std::move(start.model))), record(*model)
{
    record.add(start.state);
}

Run::Index Run::Leg::tickBefore(double time) const
{
    const auto reaching = static_cast<Index>(std::ceil((time - start() - timeRounding) / tick));
    return std::clamp(reaching - 1, record.first(), record.last());
}

Run::Run(World world, const std::vector<Edit>& edits, std::size_t memory)
    : m_origin(std::move(world)), m_mostMemory(memory)
{
    Start start(m_origin);
    m_openingEnergy = start.openingEnergy;
    m_halt = start.halt;
    m_stopped = m_halt.has_value();
    m_legs.emplace_back(std::move(start));
    for (const Edit& edit : edits)
        m_pending.push_back(std::make_shared<const Edit>(edit));
    if (!edits.empty() && edits.front().time <= timeRounding)
        extendTo(0);
}

bool Run::extendTo(double time, const KeepGoing& keepGoing)
{
    return solveTo(time, keepGoing, false);
}

/// It keeps a tick ahead, so that a halt is found at the same instant whatever times are asked for.
bool Run::solveTo(double time, const KeepGoing& keepGoing, bool keepOldHistory)
{
    const double from = solvedTime();
    while (!m_halt && solvedTime() <= time + timeRounding) {
        Leg& leg = m_legs.back();
        const double edited = m_pending.empty() ? never : m_pending.front()->time;
        const auto isDue = [&] { return edited <= leg.timeOf(leg.record.last() + 1) + timeRounding; };
        Solver solver(*leg.model);
        State state = leg.record.stateAt(leg.record.last());
        while (!isDue() && solvedTime() <= time + timeRounding && !(m_halt = solver.advance(state, tick))) {
            state.motion.clock = static_cast<double>(leg.record.last() + 1) * tick;
            state.motion.since = 0;
            leg.record.add(state);
            m_endTime = std::max(m_endTime, std::min(time, solvedTime() - tick));
            if (!keepOldHistory && leg.record.last() % 64 == 0)
                forgetUpTo(time);
            if (keepGoing && !keepGoing((solvedTime() - from) / (time + tick - from)))
                return false;
        }
        if (!m_halt && isDue() && solvedTime() <= time + timeRounding &&
            !(m_halt = makeEdit(m_pending.front())))
            m_pending.pop_front();
    }
    const bool reached = !m_halt || time < m_halt->time - timeRounding;
    m_stopped = m_stopped || !reached;
    m_endTime = std::max(m_endTime, reached ? time : solvedTime());
    return reached || time <= m_endTime - timeRounding;
}

std::optional<Halt> Run::makeEdit(std::shared_ptr<const Edit> edit)
{
    Leg& before = m_legs.back();
    const Index from = before.tickBefore(edit->time);
    State state = before.record.stateAt(from);
    if (std::optional<Halt> halt = Solver(*before.model).advance(state, edit->time - before.timeOf(from)))
        return halt;
    Start start(*before.model, state, *edit);
    if (start.halt)
        return start.halt;
    before.record.keepUpTo(from);
    m_earlierMemory += before.record.memory();
    Leg& leg = m_legs.emplace_back(std::move(start));
    leg.first = before.first + from + 1;
    const bool carries =
        std::ranges::any_of(edit->gives, [](const Edit::Gives& gives) { return gives[0] || gives[1]; });
    leg.lastCarried = carries ? leg.first : before.lastCarried;
    leg.marked = !before.edit || edit->time - before.start() > oneGesture;
    leg.edit = std::move(edit);
    return std::nullopt;
}

void Run::dropLastLeg()
{
    m_legs.pop_back();
    m_earlierMemory -= m_legs.back().record.memory();
}

/// Never the tick that `time` needs.
void Run::forgetUpTo(double time)
{
    while (memory() > m_mostMemory || solvedTime() - startTime() > historyLength + 2) {
        Leg& oldest = m_legs.front();
        const std::size_t before = oldest.record.memory();
        if (oldest.record.dropPageBefore(oldest.tickBefore(time))) {
            m_earlierMemory -= m_legs.size() > 1 ? before - oldest.record.memory() : 0;
        } else if (m_legs.size() > 1 && m_legs[1].start() < time - tick) {
            m_earlierMemory -= before;
            m_legs.pop_front();
        } else {
            return;
        }
    }
}

void Run::truncate(double time)
{
    if (time >= m_endTime)
        return;
    m_endTime = within(time);
    m_pending.clear();
    m_halt.reset();
    m_stopped = false;
    while (m_legs.size() > 1 && m_legs.back().start() > m_endTime)
        dropLastLeg();
    m_legs.back().record.keepUpTo(indexAt(m_endTime) - m_legs.back().first);
}

std::optional<Halt> Run::edit(Edit edit)
{
    edit.time = within(edit.time);
    Run next = *this;
    if (edit.time == 0) {
        edit.world.zeroHeight = m_origin.zeroHeight;
        next = Run(edit.world, {}, m_mostMemory);
    } else {
        next.m_endTime = never;
        next.truncate(edit.time);
        if (const Leg& last = next.m_legs.back(); next.m_legs.size() > 1 && last.start() == edit.time) {
            for (std::size_t body = 0; body < mostBodies; ++body) // two edits at one instant are one
                std::ranges::transform(edit.gives[body], last.edit->gives[body], edit.gives[body].begin(),
                                       std::logical_or());
            next.dropLastLeg();
        }
        const Leg& before = next.m_legs.back();
        keepOnlyWhatIsGiven(edit, before.edit ? before.edit->world : m_origin);
        next.m_halt = next.makeEdit(std::make_shared<const Edit>(std::move(edit)));
    }
    if (next.m_halt)
        return next.m_halt;
    *this = std::move(next);
    return std::nullopt;
}

Run::Frame Run::frameAt(double time) const
{
    time = within(time);
    Frame frame = frameOf(indexAt(time));
    Solver solver(*frame.model);
    const double since = time - frame.model->startTime - frame.state.motion.clock;
    if (State state = frame.state; since > timeRounding && !solver.advance(state, since))
        frame.state = std::move(state);
    if (State state = frame.state;
        !solver.advance(state, state.motion.since + eventRounding) && solver.changes() > 0)
        frame.state = std::move(state);
    return frame;
}

Run::Frame Run::frameBefore(double time) const
{
    const Leg& after = legAt(time);
    if (after.start() != time || &after == &m_legs.front())
        return frameAt(time);
    Frame frame = frameOf(after.first - 1);
    Solver(*frame.model).advance(frame.state, time - timeOf(after.first - 1));
    return frame;
}

Moment Run::justBefore(double time) const
{
    return observe(frameBefore(time), time);
}

Moment Run::observe(const Frame& frame, double time) const
{
    const Model& model = *frame.model;
    const Now now = frame.now();
    Moment moment;
    moment.time = time;
    moment.world = {frame.model, &model.world};
    moment.forces.reserve(4 * model.world.bodies.size());
    Dynamics dynamics;
    dynamics.solve(now, &moment.forces);
    for (Force& force : moment.forces) {
        const double noise = 1e-15 * dynamics.loads.scales[force.on];
        force.vector = Now::roughSize(force.vector) > noise ? force.vector : Vec2{};
    }
    for (int body = 0; body < model.bodyCount(); ++body) {
        moment.bodies.push_back({now.positionOf(body), now.velocityOf(body), dynamics.acceleration[body]});
        moment.momentum = moment.momentum + model.world.bodies[body].mass * now.velocityOf(body);
    }
    for (int link = 0; link < model.linkCount(); ++link)
        moment.links.push_back({strandsOf(now, link).length, dynamics.loads.tensions[link],
                                model.restLengths[link], isTied(now, link)});
    moment.energy = energyOf(now);
    moment.energy.heat = frame.state.heat;
    moment.ledgerError = moment.energy.total() - frame.state.work - m_openingEnergy;
    // What a change of weight adds to the gravitational energy depends on where heights are measured from.
    moment.energy.gravitational -= m_origin.zeroHeight * weightOf(model.world);
    moment.outsideWork =
        frame.state.work - m_origin.zeroHeight * (weightOf(model.world) - weightOf(m_origin));
    return moment;
}

std::optional<std::vector<Edit>> Run::edits() const
{
    if (m_legs.front().edit || m_legs.back().start() > historyLength)
        return std::nullopt;
    std::vector<Edit> all;
    for (const Leg& leg : m_legs) {
        if (leg.edit)
            all.push_back(*leg.edit);
    }
    for (const std::shared_ptr<const Edit>& edit : m_pending)
        all.push_back(*edit);
    for (Edit& edit : all)
        edit.world.zeroHeight = m_origin.zeroHeight;
    return all;
}

std::vector<std::pair<double, std::shared_ptr<const World>>> Run::stages() const
{
    std::vector<std::pair<double, std::shared_ptr<const World>>> all;
    for (const Leg& leg : m_legs)
        all.emplace_back(leg.start(), std::shared_ptr<const World>(leg.model, &leg.model->world));
    return all;
}

std::vector<double> Run::editTimes(double from, double to) const
{
    std::vector<double> times;
    for (auto leg = std::ranges::lower_bound(m_legs, from, {}, &Leg::start);
         leg != m_legs.end() && leg->start() <= to; ++leg) {
        if (leg->marked)
            times.push_back(leg->start());
    }
    return times;
}

Run::Index Run::indexAt(double time) const
{
    const Leg& leg = legAt(within(time));
    const auto own = static_cast<Index>(std::floor((within(time) - leg.start() + timeRounding) / tick));
    return leg.first + std::clamp(own, leg.record.first(), leg.record.last());
}

Run::Frame Run::frameOf(Index index) const
{
    const Leg& leg = legOf(index);
    return {leg.model, leg.record.stateAt(index - leg.first)};
}

const Edit* Run::editAt(Index index) const
{
    return legOf(index).first == index ? legOf(index).edit.get() : nullptr;
}

const Run::Leg& Run::legAt(double time) const
{
    const auto next = std::ranges::upper_bound(m_legs, time + timeRounding, {}, &Leg::start);
    return next == m_legs.begin() ? *next : *std::prev(next);
}

const Run::Leg& Run::legOf(Index index) const
{
    const auto next = std::ranges::upper_bound(m_legs, index, {}, &Leg::first);
    return next == m_legs.begin() ? *next : *std::prev(next);
}

} // namespace springlab::world
