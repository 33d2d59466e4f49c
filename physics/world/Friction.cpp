#include "physics/world/Friction.h"

namespace springlab::world {
namespace {

constexpr double stoppedSpeed = 1e-9; // m/s

/// Tries static friction first, and lets contacts break loose one at a time.
class Loosening {
public:
    Loosening(const Model& model, const Trial& free) : m_free(free), m_pivoting(model, 5e-11) {}

    std::optional<Trial> choose()
    {
        std::vector<Bond> loose;
        std::optional<Trial> best = tryWith(loose);
        while (const Hold* next = best ? slipping(*best, loose) : nullptr) {
            loose.push_back(next->bond);
            best = tryWith(loose);
        }
        if (!best) { // static friction at its limit can wedge what sliding friction would not
            loose.clear();
            for (const Hold& hold : m_free.holds) {
                if (hold.bond.grip == Bond::Stuck)
                    loose.push_back(hold.bond);
            }
            best = tryWith(loose);
        }
        // What gave way under another's static friction may hold against its sliding friction.
        for (std::size_t place = loose.size(); best && loose.size() > 1 && place-- > 0;) {
            std::vector<Bond> fewer = loose;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(place));
            if (std::optional<Trial> other = tryWith(fewer); other && !slipping(*other, fewer)) {
                best = std::move(other);
                loose = fewer;
            }
        }
        for (Hold& hold : best ? std::span(best->holds) : std::span<Hold>()) {
            if (hold.bond.grip == Bond::Straining && isAmong(hold.bond, loose))
                hold.bond.grip = Bond::Sliding;
        }
        return best;
    }

private:
    static bool isAmong(const Bond& bond, const std::vector<Bond>& bonds)
    {
        return std::ranges::any_of(bonds, [&bond](const Bond& each) { return each.joins(bond); });
    }

    std::optional<Trial> tryWith(const std::vector<Bond>& loose)
    {
        Trial free = m_free;
        for (Hold& hold : free.holds) {
            if (isAmong(hold.bond, loose))
                hold.surface.staticFriction = hold.surface.friction;
        }
        std::optional<Trial> trial = m_pivoting.choose(free);
        // Pivoting may leave one at its limit that could as well be stuck, as when tan θ = μ.
        for (std::size_t place = 0; trial && place < trial->holds.size(); ++place) {
            if (trial->holds[place].bond.grip != Bond::Straining)
                continue;
            std::vector<Hold> holds = trial->holds;
            holds[place].bond.grip = Bond::Stuck;
            if (std::optional<Trial> stuck = m_pivoting.check(free, holds))
                trial = std::move(stuck);
        }
        return trial;
    }

    /// Of those that static friction cannot hold, the one that goes the fastest.
    const Hold* slipping(const Trial& trial, const std::vector<Bond>& loose)
    {
        const Hold* fastest = nullptr;
        for (const Hold& hold : trial.holds) {
            if (hold.bond.bears() && hold.bond.grip == Bond::Straining && !isAmong(hold.bond, loose) &&
                m_pivoting.canSlide(trial, hold) &&
                (!fastest ||
                 std::abs(hold.sideways(trial.vectors)) > std::abs(fastest->sideways(trial.vectors))))
                fastest = &hold;
        }
        return fastest;
    }

    const Trial& m_free;
    Pivoting m_pivoting;
};

} // namespace

std::optional<Trial> chooseGrips(const Model& model, const Motion& motion, Trial free)
{
    for (Hold& hold : free.holds) {
        if (hold.surface.staticFriction == 0)
            continue;
        const double slip = hold.slip(motion.velocity);
        hold.bond.grip = std::abs(slip) <= stoppedSpeed ? Bond::Stuck : Bond::Sliding;
        hold.bond.way = hold.bond.grip == Bond::Stuck ? 0 : slip < 0 ? -1 : 1;
    }
    return Loosening(model, free).choose();
}

} // namespace springlab::world
