#pragma once

#include "app/models/scene/RunModel.h"
#include "app/models/scene/Travel.h"

#include <QCoreApplication>

namespace springlab {

/// One number of a scene: all that a slider, a typed field or a list of givens needs to know of it.
struct Setting {
    /// Where the Set-up page has it.
    enum Shelf { Main, Parts, Everywhere, Rare };

    QString key;
    QString name;   // plain text
    QString symbol; // markup
    Parameter range{};
    std::optional<Travel::Feel> feel{}; // places have none, and are dragged on the stage instead
    Shelf shelf = Rare;
    QString owner{};                // the link, track or pair that a number of a world is of
    bool ofBody = false;            // it is the subject's
    bool goesWithoutSaying = false; // in a list of givens
    std::function<double(const RunModel&)> read{};
    std::function<void(RunModel&, double)> write{};
};

class Settings {
    Q_DECLARE_TR_FUNCTIONS(Settings)
public:
    /// Those that the scene has now, in the order of the page. `subject` is the body that is being looked at.
    static std::vector<Setting> of(const RunModel& run, int subject);
    /// The name, the symbol, the range and the feel alone, for the keys of `parameters` and `partParameters`,
    /// and for x, y, vx and vy.
    static Setting described(const QString& key);

private:
    static QList<Setting> table();
    static std::vector<Setting> ofApparatus(const Setup& setup, Ball subject);
    static std::vector<Setting> ofWorld(const Instant& instant, int subject); // in WorldSettings.cpp
};

} // namespace springlab
