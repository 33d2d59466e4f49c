#include "app/io/world/NamedWorld.h"

#include "physics/Apparatus.h"

namespace springlab {

QString PartNames::shown(const std::string& name)
{
    const std::string stem = name.substr(0, name.find(' '));
    const std::string rest = name.substr(stem.size());
    return rest.find_first_not_of(" 0123456789") == std::string::npos
               ? QCoreApplication::translate("PartNames", stem.c_str()) + toQString(rest)
               : toQString(name);
}

QString PartNames::inSentence(const std::string& name)
{
    const QString own = shown(name);
    const bool isNoun = own.size() > 2 && own.front().isLower() && !own.back().isDigit();
    return isNoun ? tr("the %1").arg(own) : own;
}

world::World namedWorldOf(const Setup& setup)
{
    world::World world = worldOf(setup);
    world.make = world::World::Own;
    for (char letter = 'A'; world::Body & body : world.bodies) {
        body.name = letter++;
        body.mass = body.mass > 0 ? body.mass : 1e-3; // a driven anchor had none
        body.look = body.rail ? world::Look::Ring : world::Look::Ball;
    }
    const QString thread = PartNames::tr("thread");
    for (world::Link& link : world.links)
        link.name = (link.to.body == TheBall ? thread : thread + " 2").toStdString();
    world::Link& main = world.links.front();
    main.name = (main.law == SpringLaw::Cord  ? PartNames::tr("cord")
                 : main.isSpring()            ? PartNames::tr("spring")
                 : main.law == SpringLaw::Rod ? PartNames::tr("rod")
                                              : PartNames::tr("string"))
                    .toStdString();
    std::erase_if(world.links, [](const world::Link& link) { return link.law == SpringLaw::None; });
    return world;
}

WorldScene worldSceneOf(const History& given)
{
    const History run = given.remembersAll() ? given : given.restarted(given.endTime());
    if (const world::Run* own = run.world())
        return {own->origin(), own->edits().value_or(std::vector<world::Edit>())};
    WorldScene scene{namedWorldOf(run.apparatus()->origin())};
    for (const Edit& stage : run.apparatus()->stages()) {
        if (stage.time == 0)
            continue;
        world::Edit& edit = scene.edits.emplace_back(world::Edit{stage.time, namedWorldOf(stage.setup)});
        edit.gives.fill({true, true, true, true});
    }
    return scene;
}

} // namespace springlab
