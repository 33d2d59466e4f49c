#pragma once

#include "app/models/build/Draft.h"
#include "physics/History.h"

#include <map>

namespace springlab::build {

/// The dimensions that follow the motion. It remembers what it has seen of one record.
class LiveMeasures {
public:
    /// Those of the figure that have something to show at that instant.
    std::vector<Measure> at(const Draft& draft, const History& run, const Instant& now);

private:
    /// The first time for which something holds, as far as the record has been read.
    struct Spell {
        History::Index read = -1;
        std::optional<Instant> first{};
        std::optional<Instant> last{};
    };

    const Spell& spellOf(const Given& given, const History& run, double until,
                         const std::function<bool(const Instant&)>& holds);
    std::optional<Measure> slip(const Given& given, int body, const History& run, const Instant& now);
    std::optional<Measure> range(const Given& given, int body, const History& run, const Instant& now);

    std::map<std::pair<Given::Kind, std::string>, Spell> m_spells;
};

} // namespace springlab::build
