#pragma once

#include "physics/phases/Critical.h"

#include <QStringList>

namespace springlab {

/// `start`, a letter, or `KIND[:BODY[:OTHER]]`. A letter is reached by `body`. Nothing if it is none of
/// those.
std::optional<world::Occasion> occasionFromId(const QString& id, const std::string& body = {});
QString idOf(const world::Occasion& occasion, const std::string& body = {});
QStringList occasionKindIds();

/// One number of one body, at the first time that something happens. Its id is `BODY.QUANTITY@EVENT`, and is
/// of the instant just before; with `after:` in front of the event, just after.
struct EventReading {
    enum Quantity {
        Time,
        Speed,
        VelocityX,
        VelocityY,
        ShiftX,
        Rise,
        Distance,
        Acceleration,
        Normal,
        Tension,
        Kinetic,
        Heat
    };

    static std::optional<EventReading> fromId(const QString& id);
    static QStringList quantityIds();
    [[nodiscard]] QString id() const;
    [[nodiscard]] QString unit() const;

    std::string body;
    Quantity quantity = Speed;
    world::Occasion when{};
    bool after = false;
};

/// Nothing for one whose event does not come, or whose body is not there.
std::vector<std::optional<double>> takeReadings(const world::World& world,
                                                const std::vector<EventReading>& readings,
                                                const KeepGoing& keepGoing = {});

} // namespace springlab
