#include "app/models/trials/Readout.h"

#include "physics/parts/Rail.h"

#include <QStringList>

#include <random>

namespace springlab {
namespace {

// Standard deviations of the scatter.
constexpr double rulerScatter = 0.0006; // m
constexpr double watchScatter = 0.06;   // s, of a thumb at both ends
constexpr double gateScatter = 0.004;   // of the time

constexpr double farthestMemory = 2.5; // s
constexpr std::size_t mostPasses = 9;  // at one gate

/// When something that was false at `from`, and is true at `to`, became so.
double instantWhen(double from, double to, const std::function<bool(double)>& holds)
{
    for (int halving = 0; halving < 20; ++halving) {
        const double middle = 0.5 * (from + to);
        (holds(middle) ? to : from) = middle;
    }
    return 0.5 * (from + to);
}

} // namespace

std::optional<double> Dials::reading(const QString& source) const
{
    const auto rounded = [scale = std::pow(10.0, decimalsOf(source))](double value) {
        return std::round(value * scale) / scale;
    };
    if (source == "ruler")
        return pointer ? std::optional(rounded(100 * *pointer)) : std::nullopt;
    if (source == "stopwatch")
        return watch > 0 && !watchRuns ? std::optional(rounded(watch)) : std::nullopt;
    const QStringList parts = source.split(u'.');
    const auto gate = static_cast<std::size_t>(parts.value(1).toInt() - 1);
    const auto pass = static_cast<std::size_t>(parts.value(2, "1").toInt() - 1);
    return gate < gates.size() && pass < gates[gate].times.size()
               ? std::optional(rounded(1000 * gates[gate].times[pass]))
               : std::nullopt;
}

void Readout::begin(const History& run, double since)
{
    *this = Readout(m_instruments);
    m_since = since;
    m_start = run.at(std::max(since, run.startTime()));
    m_next = run.indexAt(m_start->time) + 1;
    m_body = m_instruments.body < std::ssize(m_start->bodies) ? m_instruments.body : 0;
    const Instant::OfBody body = m_start->body(m_body);
    const bool rests = norm(body.velocity) < 1e-9;
    m_way = unit(rests ? body.acceleration : body.velocity);
    if (rests && norm(body.acceleration) > 1e-6)
        m_cycleStarts.push_back(m_start->time);
}

void Readout::countCycle(const History& run, History::Index index)
{
    const double step = dot(run.positionOf(index, m_body) - run.positionOf(index - 1, m_body), m_way);
    if (std::abs(step) < 1e-10 || !std::exchange(m_returning, step < 0) || step < 0)
        return;
    m_cycleStarts.push_back(
        instantWhen(run.timeOf(std::max(index - 2, run.firstIndex())), run.timeOf(index),
                    [&](double time) { return dot(run.at(time).body(m_body).velocity, m_way) > 0; }));
}

void Readout::watchGate(const History& run, History::Index index, std::size_t gate, int body)
{
    const Vec2 at = m_instruments.gates[gate].at;
    const Vec2 line = directionOf(m_instruments.gates[gate].angle);
    const Vec2 before = run.positionOf(index - 1, body) - at;
    const Vec2 after = run.positionOf(index, body) - at;
    const Vec2 way = dot(after - before, line) > 0 ? line : -line;
    for (const double edge : {-0.5 * m_instruments.flag, 0.5 * m_instruments.flag}) {
        if (dot(before, way) >= edge || dot(after, way) < edge)
            continue;
        const double time = instantWhen(run.timeOf(index - 1), run.timeOf(index), [&](double each) {
            return dot(run.at(each).body(body).position - at, way) >= edge;
        });
        const double aside = dot(run.at(time).body(body).position - at, perpendicular(line));
        if (const auto blocking = m_blocking.extract({gate, body})) {
            m_passes[blocking.mapped()].to = time;
        } else if (edge < 0 && std::abs(aside) < gateReach(*m_start->world) &&
                   std::cmp_less(std::ranges::count(m_passes, gate, &Pass::gate), mostPasses)) {
            m_blocking[{gate, body}] = m_passes.size();
            m_passes.push_back({gate, time});
        }
    }
}

double Readout::scatterOf(std::size_t channel) const
{
    if (!m_instruments.scatter)
        return 0;
    std::vector<double> facts{static_cast<double>(*m_instruments.scatter), static_cast<double>(channel),
                              world::quickestRate(*m_start->world)};
    for (int body = 0; body < std::ssize(m_start->bodies); ++body)
        facts.insert(facts.end(), {m_start->massOf(body), norm(m_start->body(body).position),
                                   norm(m_start->body(body).velocity)});
    std::vector<std::uint32_t> key(facts.size());
    std::ranges::transform(facts, key.begin(), [](double fact) {
        return static_cast<std::uint32_t>(std::llround(std::fmod(1e4 * fact, 4e9)));
    });
    std::seed_seq seed(key.begin(), key.end());
    std::mt19937 engine(seed);
    double sum = -6; // of twelve uniform draws, since std::normal_distribution differs between platforms
    for (int draw = 0; draw < 12; ++draw)
        sum += std::ldexp(static_cast<double>(engine()), -32);
    return sum;
}

void Readout::readRuler(const History& run, double time, Dials& dials) const
{
    const Ruler& ruler = *m_instruments.ruler;
    const auto along = [&ruler](Vec2 place) { return dot(place - ruler.from, ruler.way()); };
    dials.pointed = (ruler.reads == Ruler::Start ? *m_start : run.at(time)).body(m_body).position;
    if (ruler.reads == Ruler::Farthest) {
        const History::Index last = run.indexAt(time);
        for (History::Index index = run.indexAt(std::max(m_start->time, time - farthestMemory));
             index <= last; ++index)
            dials.pointed = std::max(dials.pointed, run.positionOf(index, m_body),
                                     [&](Vec2 a, Vec2 b) { return along(a) < along(b); });
    }
    if (const double place = along(dials.pointed); place > -0.0005 && place < along(ruler.to) + 0.0005)
        dials.pointer = std::max(0.0, place + rulerScatter * scatterOf(0));
}

void Readout::readStopwatch(double time, Dials& dials) const
{
    const int wanted = *m_instruments.stopwatch;
    const auto begun =
        static_cast<int>(std::ranges::upper_bound(m_cycleStarts, time) - m_cycleStarts.begin());
    if (wanted == 0 || begun == 0)
        return;
    dials.cycles = std::min(begun - 1, wanted);
    dials.watchRuns = dials.cycles < wanted;
    dials.watch = dials.watchRuns ? time - m_cycleStarts.front()
                                  : m_cycleStarts[static_cast<std::size_t>(wanted)] - m_cycleStarts.front() +
                                        watchScatter * scatterOf(1);
}

Dials Readout::at(const History& run, double time)
{
    Dials dials{.gates = std::vector<Dials::Gate>(m_instruments.gates.size())};
    if (const double since = run.undisturbedSince(time);
        !m_start || since != m_since || m_next <= run.firstIndex())
        begin(run, since);
    if (m_start->bodies.empty())
        return dials;
    for (const History::Index last = run.indexAt(time); m_next <= last; ++m_next) {
        if (std::ssize(m_cycleStarts) <= m_instruments.stopwatch.value_or(-1))
            countCycle(run, m_next);
        for (std::size_t gate = 0; gate < m_instruments.gates.size(); ++gate) {
            for (int body = 0; body < world::bodyCount(*m_start->world); ++body)
                watchGate(run, m_next, gate, body);
        }
    }
    if (m_instruments.ruler)
        readRuler(run, time, dials);
    if (m_instruments.stopwatch)
        readStopwatch(time, dials);
    for (std::size_t channel = 2; const Pass& pass : m_passes) {
        const double error = gateScatter * scatterOf(channel++);
        if (pass.to && *pass.to <= time)
            dials.gates[pass.gate].times.push_back((*pass.to - pass.from) * (1 + error));
        else if (pass.from <= time)
            dials.gates[pass.gate].blocked = true;
    }
    return dials;
}

} // namespace springlab
