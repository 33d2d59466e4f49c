#include "physics/phases/Phases.h"

#include "physics/phases/Traits.h"

#include <set>

namespace springlab::world {
namespace {

/// Fewer than this are told one by one.
constexpr int leastFolded = 3;

/// Takes phases in turn, and folds those that repeat.
class Folder {
public:
    void add(Phase phase)
    {
        const std::vector<Trait> traits = traitsOf(*phase.first.model, phase.first.state.modes);
        const bool familiar = !m_traits.insert(traits).second;
        const bool repeats = !m_kinds.emplace(traits, phase.ending.happenings).second;
        // The last of a series has the traits of the others, and ends otherwise.
        m_repeats = repeats || (familiar && m_repeats > 0) ? m_repeats + 1 : 0;
        phases.push_back(std::move(phase));
        for (int count = m_repeats > leastFolded    ? 1
                         : m_repeats == leastFolded ? leastFolded - 1
                                                    : 0;
             count > 0; --count)
            foldLast();
        m_repeats = repeats ? m_repeats : 0;
    }

    std::vector<Phase> phases;

private:
    void foldLast()
    {
        Phase& whole = phases[phases.size() - 2];
        Phase& last = phases.back();
        std::set<Happening> all(whole.repeated.begin(), whole.repeated.end());
        all.insert(whole.ending.happenings.begin(), whole.ending.happenings.end());
        all.insert(last.repeated.begin(), last.repeated.end());
        whole.repeated.assign(all.begin(), all.end());
        whole.repeats = std::max(whole.repeats, 1) + std::max(last.repeats, 1);
        whole.landmarks.clear();
        whole.ending = std::move(last.ending);
        phases.pop_back();
    }

    std::set<std::vector<Trait>> m_traits;
    std::set<std::pair<std::vector<Trait>, std::vector<Happening>>> m_kinds;
    int m_repeats = 0;
};

} // namespace

std::vector<Phase> phasesOf(const World& world, std::span<const Edit> edits, double duration,
                            const KeepGoing& keepGoing, std::size_t most)
{
    Folder folder;
    std::optional<Phase> open;
    const auto hear = [&](const Incident& incident) {
        if (!open) {
            if (!incident.blows.empty() && incident.divides() && incident.happenings.front().isImpact())
                folder.phases.push_back({0, incident.before, {}, incident});
        } else if (incident.happenings.empty() || incident.divides()) {
            open->ending = incident;
            if (incident.divides() || open->end() > open->start + sameInstant || folder.phases.empty())
                folder.add(std::move(*open));
        } else {
            open->landmarks.push_back(incident);
            return true;
        }
        open = {incident.time, incident.after};
        return folder.phases.size() < leastFolded || folder.phases.size() - leastFolded < most;
    };
    followMotion(world, edits, duration, hear, keepGoing);
    folder.phases.resize(std::min(folder.phases.size(), most));
    return std::move(folder.phases);
}

} // namespace springlab::world
