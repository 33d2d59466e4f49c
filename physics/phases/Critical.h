#pragma once

// "Just": the value of a number at which something only just happens.

#include "physics/phases/Incidents.h"

namespace springlab::world {

/// Something to wait for in a run. It goes by names, so that it serves for worlds that differ in a number.
struct Occasion {
    /// Left out, it is the start.
    std::optional<Happening::Kind> kind{};
    std::string body{};  // or any
    std::string other{}; // a body, a track, a link or a letter; or any

    [[nodiscard]] static Occasion of(const Model& model, const Happening& happening);
    [[nodiscard]] bool isMetBy(const Model& model, const Happening& happening) const;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 sees a zero in the generated comparison
    friend auto operator<=>(const Occasion&, const Occasion&) = default;
};

/// In s: what has not happened by then is taken not to happen.
inline constexpr double occasionHorizon = 30;

/// The first time that each comes about, if it does.
std::vector<std::optional<Incident>> findOccasions(const World& world, std::span<const Occasion> occasions,
                                                   const KeepGoing& keepGoing = {});

/// All that happens within the horizon, in order and each once.
std::vector<Occasion> occasionsIn(const World& world, const KeepGoing& keepGoing = {});

struct Threshold {
    double value = 0;
    bool happensAbove = false;
};

struct CriticalValues {
    static constexpr int steps = 32; // a stretch of values that is narrower than one of them may be missed

    std::vector<Threshold> thresholds{}; // in order, each to about eight figures
    int happened = 0;                    // of the values that were scanned
    int tried = 0;
};

/// `worldWith` gives nothing for a value that cannot be set up. Those are passed over.
CriticalValues findCriticalValues(const std::function<std::optional<World>(double)>& worldWith,
                                  const Occasion& occasion, double from, double to,
                                  const KeepGoing& keepGoing = {});

} // namespace springlab::world
