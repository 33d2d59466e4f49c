#include "physics/world/Pivoting.h"

namespace springlab::world {
namespace {

constexpr std::size_t mostTrials = 600;

} // namespace

std::optional<Trial> Pivoting::choose(const Trial& free)
{
    m_tried.clear();
    // Where friction turns a force round, mending one law at a time can go in a circle. Another start may
    // not.
    for (std::size_t start = 0; start <= free.holds.size(); ++start) {
        Trial trial = free;
        if (start > 0)
            trial.holds[start - 1].bond.holds = trial.holds[start - 1].bond.twoSided;
        if (search(free, trial))
            return trial;
    }
    return std::nullopt;
}

std::optional<Trial> Pivoting::check(const Trial& free, const std::vector<Hold>& holds)
{
    Trial trial{holds};
    const auto isWrong = [&](const Hold& hold) {
        return mended(trial, hold, true) || mended(trial, hold, false);
    };
    return solve(free, trial) && std::ranges::none_of(trial.holds, isWrong) ? std::optional(trial)
                                                                            : std::nullopt;
}

bool Pivoting::canSlide(const Trial& trial, const Hold& hold)
{
    std::vector<Hold> holds = trial.holds;
    holds.push_back({{}, hold.gradient.tangent()});
    markIdle(holds);
    return !holds.back().bond.idle || std::abs(hold.sideways(trial.vectors)) > driftSlack(trial, hold);
}

void Pivoting::markIdle(std::vector<Hold>& holds)
{
    // An idle bond has no friction either, and that may give work to one after it.
    for (Hold& hold : holds)
        hold.bond.idle = hold.bond.gripIdle = false;
    for (bool again = true; std::exchange(again, false);) {
        m_system.clear();
        for (const Hold& hold : holds) {
            if (hold.bond.bears())
                m_system.add(hold.gradient, 0);
            if (hold.bond.grips())
                m_system.add(hold.gradient.tangent(), 0);
        }
        m_system.factorEvenly(m_model, 1e-10); // within 10⁻⁵ rad
        std::size_t next = 0;
        for (auto hold = holds.begin(); hold != holds.end() && !again; ++hold) {
            Bond& bond = hold->bond;
            const bool gripped = bond.grips();
            if (bond.bears())
                bond.idle = m_system[next++].repeats;
            if (gripped)
                bond.gripIdle = m_system[next++].repeats;
            again = gripped && bond.idle;
        }
    }
}

bool Pivoting::solve(const Trial& free, Trial& trial)
{
    markIdle(trial.holds);
    trial.vectors = free.vectors;
    trial.scales = free.scales;
    if (!shareOut(m_model, trial.holds, trial.vectors, trial.scales, m_system))
        return false;
    for (Hold& hold : trial.holds) {
        if (hold.bond.twoSided && hold.bond.grip <= Bond::Stuck && hold.normal != 0)
            hold.bond.side = hold.normal < 0 ? -1 : 1;
    }
    return true;
}

double Pivoting::driftSlack(const Trial& trial, const Hold& hold) const
{
    double size = 1 + std::abs(hold.curving);
    double rounding = 0;
    hold.gradient.forEach([&](int body, Vec2) {
        size += Now::roughSize(trial.vectors[body]);
        rounding += 1e-14 * trial.scales[body] * m_model.lightness[body];
    });
    return m_leniency * size + rounding;
}

std::optional<Bond> Pivoting::mended(const Trial& trial, const Hold& hold, bool across) const
{
    Bond bond = hold.bond;
    const double newtons = 1e10 * m_leniency * forceSlack(m_model, hold, trial.scales);
    if (across && !bond.bears()) {
        const double parting = hold.gradient.along(trial.vectors) + hold.curving;
        bond.holds = true;
        const double closing = bond.twoSided ? std::abs(parting) : -bond.side * parting;
        return closing > driftSlack(trial, hold) ? std::optional(bond) : std::nullopt;
    }
    if (across) {
        if (bond.side * hold.normal >= -newtons)
            return std::nullopt;
        bond.side = bond.twoSided ? -bond.side : bond.side;
        bond.holds = bond.twoSided;
        return bond;
    }
    if (!bond.bears() || bond.grip == Bond::Smooth || bond.grip == Bond::Sliding)
        return std::nullopt;
    const double sliding = hold.sideways(trial.vectors);
    if (bond.grip == Bond::Straining) {
        const bool backwards = bond.way * sliding < -driftSlack(trial, hold);
        bond.grip = Bond::Stuck;
        bond.way = 0;
        return backwards ? std::optional(bond) : std::nullopt;
    }
    const bool givesWay = bond.gripIdle ? std::abs(sliding) > driftSlack(trial, hold)
                                        : std::abs(hold.friction) >
                                              hold.surface.staticFriction * bond.side * hold.normal + newtons;
    bond.grip = Bond::Straining;
    bond.way = (bond.gripIdle ? sliding : -hold.friction) < 0 ? -1 : 1;
    return givesWay ? std::optional(bond) : std::nullopt;
}

bool Pivoting::search(const Trial& free, Trial& trial)
{
    const bool solved = solve(free, trial);
    std::vector<Bond> choice;
    for (const Hold& hold : trial.holds)
        choice.push_back(hold.bond);
    if (m_tried.size() == mostTrials || std::ranges::find(m_tried, choice) != m_tried.end())
        return false;
    m_tried.push_back(choice);

    bool sound = solved;
    for (const bool across : {true, false}) {
        for (std::size_t place = 0; place < choice.size(); ++place) {
            Bond released = choice[place];
            released.holds = released.twoSided;
            const std::optional<Bond> better = solved ? mended(trial, trial.holds[place], across) : released;
            if (!better || (!solved && (!across || released == choice[place])))
                continue;
            sound = false;
            Trial next{trial.holds};
            const auto changed = next.holds.begin() + static_cast<std::ptrdiff_t>(place);
            changed->bond = *better;
            if (better->idle) // it is needed after all, so one of those that it repeats gives way
                std::rotate(next.holds.begin(), changed, changed + 1);
            if (search(free, next)) {
                trial = std::move(next);
                return true;
            }
        }
    }
    return sound;
}

} // namespace springlab::world
