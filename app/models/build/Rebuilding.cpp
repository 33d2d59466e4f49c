#include "app/models/build/Rebuilding.h"

#include "app/io/world/WorldJson.h"
#include "app/io/world/WorldWords.h"
#include "app/models/build/Attachments.h"
#include "app/models/build/Naming.h"
#include "app/models/scene/Experiment.h"
#include "app/models/text/GivenWords.h"
#include "app/models/text/Numbers.h"
#include "physics/world/Start.h"

namespace springlab::build {
namespace {

class Rebuilding {
    Q_DECLARE_TR_FUNCTIONS(Rebuilding)
};

/// The first spring that would be squeezed flat along its own line, where no length is given for it.
int flattenedSpring(const World& world)
{
    const auto isOpen = [&world](const world::Link& link) {
        return (link.law == SpringLaw::Hooke || link.law == SpringLaw::PushOnly) && link.over.empty() &&
               !shows(world, {Given::NaturalLength, link.name});
    };
    if (std::ranges::none_of(world.links, isOpen))
        return none;
    const History run{world::Run(world)};
    for (const Instant& now : run.ahead(0, std::min(0.02, 0.3 / run.quickestRate(0)), 300, 1500)) {
        for (int index = 0; const world::Link& link : world.links) {
            const Vec2 way = unit(pointOf(world, link.to) - pointOf(world, link.from));
            const Vec2 span = now.at(link.to).position - now.at(link.from).position;
            if (isOpen(link) && areParallel(way, span) && dot(way, span) < 0.25 * now.links[index].restLength)
                return index;
            ++index;
        }
    }
    return none;
}

/// A paper seldom gives a spring's length, and takes it to be long enough.
World withSpringsLongEnough(World world)
{
    for (int tries = 0; tries < 4; ++tries) {
        const int link = flattenedSpring(world);
        const Draft draft(world);
        const Measure* length =
            link == none ? nullptr : draft.find({Given::NaturalLength, world.links[link].name});
        const std::optional<World> longer =
            length ? retyped(draft, length->given, roundStepAbove(1.2 * length->value)) : std::nullopt;
        if (!longer || world::Start(*longer).halt)
            break;
        world = *longer;
    }
    return world;
}

} // namespace

void checkStart(const World& world)
{
    if (const std::optional<world::Halt> halt = world::Start(world).halt) {
        if (halt->cause != world::Halt::Overlap)
            throw Problem(wordsFor(*halt));
        throw Problem(
            [] { return Rebuilding::tr("There is no room for that: two things would be in one place."); });
    }
    worldFromJson(worldToJson(world), Rebuilding::tr("That is past a limit"));
}

void commit(Experiment& experiment, const Draft& was, World world)
{
    checkStart(world);
    if (was.world.zeroHeight == groundOf(was.world))
        world.zeroHeight = groundOf(world);
    experiment.rebuild(withSpringsLongEnough(std::move(world)));
}

void retype(Experiment& experiment, const Draft& draft, const Given& given, double value, bool fromStart)
{
    RunModel& run = *experiment.run();
    const Measure& measure = *draft.find(given);
    const std::optional<double> stop = run.outlook().story.stop;
    if (!fromStart && !isOfStart(given.kind) && run.time() > 0 && run.time() != stop) {
        run.edit([&](world::Edit& edit) {
            edit.world.figure = draft.world.figure;
            if (edit.world.bodies.size() == draft.world.bodies.size() &&
                edit.world.links.size() == draft.world.links.size() &&
                edit.world.tracks.size() == draft.world.tracks.size())
                measure.set(edit.world,
                            isAngle(given.kind) && draft.figure().schoolAngles ? schoolAngle(value) : value);
        });
        return;
    }
    std::optional<World> world = retyped(draft, given, value);
    if (!world) {
        throw Problem([name = GivenWords::rowOf(given.kind).name, value] {
            return Rebuilding::tr("%1 cannot be %2 here: the figure has no room for that.")
                .arg(GivenWords::tr(name), shortest(value));
        });
    }
    show(*world, draft.shown(given) ? *draft.shown(given) : given);
    if (const World sized = isOfStart(given.kind) ? resized(Draft(*world)) : *world;
        !world::Start(sized).halt)
        world = sized;
    commit(experiment, draft, *world);
}

} // namespace springlab::build
