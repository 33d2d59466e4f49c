#pragma once

#include "physics/History.h"
#include "physics/analysis/Accountant.h"

namespace springlab {

/// What the forces did to one body over some time.
struct BodyAccount {
    struct Entry {
        world::Source source;
        double work = 0;   // J
        Vec2 impulse{};    // N·s, between impacts
        Vec2 blows{};      // N·s, at impacts
        double struck = 0; // J, the part of the work that was done at impacts. Only a world tells it apart.
    };

    Entry& entryFor(const world::Source& source);
    /// With a sign of −1 it takes the other away again, but for the two peaks.
    void add(const BodyAccount& other, double sign = 1);

    std::string body;
    std::vector<Entry> entries{};
    double handWork = 0;     // J, of whatever edits the run or holds the body
    Vec2 handImpulse{};      // N·s
    Vec2 displacement{};     // m, ∫ v dt
    Vec2 velocityGain{};     // m/s, ∫ a dt between impacts
    double distance = 0;     // m, ∫ |v| dt
    double mostKinetic = 0;  // J
    double mostMomentum = 0; // kg·m/s
};

struct Accounts {
    /// Empty for a body that has none.
    [[nodiscard]] BodyAccount of(const std::string& body) const;
    BodyAccount& open(const std::string& body);
    void add(const Accounts& other, double sign = 1);

    std::vector<BodyAccount> bodies;
};

/// An `Accountant` for any run, with an entry for each force on each body.
class Bookkeeper {
public:
    /// From just after any edit or impact at `from` to just after any at `to`. Nothing if told to stop.
    std::optional<Accounts> between(const History& history, double from, double to,
                                    const KeepGoing& keepGoing = {});

private:
    Accountant m_accountant;
    std::map<History::Index, Accounts> m_blocks; // by their first tick
};

} // namespace springlab
