// The numbers of a world.

#include "app/models/build/Rebuilding.h"
#include "app/models/scene/Settings.h"
#include "app/models/text/GivenWords.h"

namespace springlab {
namespace {

Travel::Feel feelOf(world::Given::Kind kind, double value)
{
    const GivenWords::Row& row = GivenWords::rowOf(kind);
    if (build::isAngle(kind))
        return {.step = 1, .stride = 5, .most = row.top, .catches = {30, 37, 53, 60}};
    return row.knee > 0 ? Travel::Feel{.knee = row.knee, .most = value > row.top ? row.most : row.top}
                        : Travel::Feel{.step = 0.01, .stride = 0.05, .most = row.top};
}

} // namespace

std::vector<Setting> Settings::ofFigure(const std::shared_ptr<const build::Draft>& draft,
                                        const build::Thing& seenFrom, bool fromStart)
{
    std::vector<Setting> settings;
    for (const build::Measure& measure : draft->measures) {
        const GivenWords::Row& row = GivenWords::rowOf(measure.given.kind);
        const world::Given* shown = draft->shown(measure.given);
        Setting& setting = settings.emplace_back(
            Setting{GivenWords::keyOf(measure.given),
                    GivenWords::name(*draft, measure, measure.isOf(seenFrom) ? seenFrom : build::Thing()),
                    GivenWords::symbol(*draft, measure.given),
                    {{}, row.unit, row.least, row.most, nullptr},
                    feelOf(measure.given.kind, measure.value),
                    shown && measure.set ? Setting::Main : Setting::Unlisted,
                    shown ? *shown : measure.given,
                    shown != nullptr});
        setting.read = [value = GivenWords::typed(measure)](const RunModel&) { return value; };
        if (measure.set) {
            setting.write = [draft, given = measure.given, fromStart](Experiment& experiment, double value) {
                build::retype(experiment, *draft, given, value, fromStart);
            };
        }
    }
    return settings;
}

std::vector<Setting> Settings::ofWorld(const RunModel& run)
{
    using world::World;
    std::vector<Setting> settings = ofFigure(run.draft(), {}, false);
    for (const auto& [key, number] : {std::pair{"gravity", &World::gravity},
                                      {"drag", &World::drag},
                                      {"quadraticDrag", &World::quadraticDrag}}) {
        Setting& setting = settings.emplace_back(described(key));
        setting.range.maximum = number == &World::gravity ? setting.range.maximum : 1e6;
        setting.shelf = number == &World::gravity ? Setting::Main : Setting::Rare;
        setting.read = [number = number](const RunModel& own) { return (*own.instant().world).*number; };
        setting.write = [number = number](Experiment& experiment, double value) {
            experiment.run()->edit([=](world::Edit& edit) { edit.world.*number = value; });
        };
    }
    Setting& zero = settings.emplace_back(described("zeroHeight"));
    zero.range = {{}, "m", -1000, 1000, nullptr};
    zero.read = [](const RunModel& own) { return own.history().zeroHeight(); };
    zero.write = [](Experiment& experiment, double height) { experiment.run()->setZeroHeight(height); };
    return settings;
}

} // namespace springlab
