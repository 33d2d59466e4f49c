#pragma once

#include "physics/phases/Incidents.h"

#include <map>

namespace springlab::world {

/// Finds what a problem asks about within a phase: lettered points, turning points and greatest values.
class Landmarks {
public:
    /// A smooth step, all in the modes of `from`.
    struct Step {
        std::shared_ptr<const Model> model;
        const State& from;
        const State& to;
    };

    /// In order of time.
    std::vector<Incident> within(const Step& step);
    void beginPhase() { m_watched.clear(); }

private:
    using Measure = std::function<double(const Now&)>;
    struct Watched {
        int sign = 0; // of its measure, when that was last clear of zero
        int count = 0;
        Vec2 way{}; // in which a body was last seen to go
    };

    /// Where the measure has fallen through zero.
    std::optional<State> fall(const Step& step, const Happening& what, const Measure& measure);
    std::optional<State> turn(const Step& step, int body);
    void watchLetters(const Step& step, int body);
    void watchBody(const Step& step, int body);
    void tell(const Step& step, const Happening& what, const State& state);

    std::map<Happening, Watched> m_watched;
    std::vector<Incident> m_found;
};

/// In s, from the start of the run.
inline double timeOf(const Model& model, const State& state)
{
    return model.startTime + state.motion.clock + state.motion.since;
}

} // namespace springlab::world
