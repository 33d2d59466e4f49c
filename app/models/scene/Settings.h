#pragma once

#include "app/models/scene/Experiment.h"
#include "app/models/scene/Travel.h"

#include <QCoreApplication>

namespace springlab {

/// One number of a scene: all that a slider, a typed field or a list of givens needs to know of it.
struct Setting {
    /// Where the Set-up page has it.
    enum Shelf { Main, Everywhere, Rare, Unlisted };

    QString key;
    QString name;   // plain text
    QString symbol; // markup
    Parameter range{};
    std::optional<Travel::Feel> feel{}; // places have none, and are dragged on the stage instead
    Shelf shelf = Rare;
    std::optional<world::Given> given{}; // if it is of a figure
    bool shown = false;                  // there
    std::function<double(const RunModel&)> read{};
    std::function<void(Experiment&, double)> write{}; // it may throw a `Problem`
};

class Settings {
    Q_DECLARE_TR_FUNCTIONS(Settings)
public:
    /// Those that the scene has now, in the order of the page. `subject` is the body that is being looked at.
    static std::vector<Setting> of(const RunModel& run, int subject);
    /// The name, the symbol, the range and the feel alone, for the keys of `parameters` and `partParameters`,
    /// and for x, y, vx and vy.
    static Setting described(const QString& key);
    /// Every number of a figure, named as among those of `seenFrom`. The givens are on the main shelf.
    static std::vector<Setting> ofFigure(const std::shared_ptr<const build::Draft>& draft,
                                         const build::Thing& seenFrom, bool fromStart);

private:
    static QList<Setting> table();
    static std::vector<Setting> ofApparatus(const Setup& setup, Ball subject);
    static std::vector<Setting> ofWorld(const RunModel& run); // in WorldSettings.cpp
};

} // namespace springlab
