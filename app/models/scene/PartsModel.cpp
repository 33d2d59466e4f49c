#include "app/models/scene/PartsModel.h"

#include "app/io/JsonField.h"
#include "app/models/text/Names.h"
#include "app/models/text/Words.h"

namespace springlab {

PartsModel::PartsModel(Experiment& experiment, Playback& playback)
    : m_experiment(experiment), m_playback(playback)
{
    connect(&experiment, &Experiment::wordsChanged, this, &PartsModel::read);
    connect(experiment.view(), &ViewOptions::changed, this, &PartsModel::read);
    read();
}

void PartsModel::cut(int tie)
{
    if (m_ties.value(tie).isEmpty())
        return;
    m_playback.pause();
    m_experiment.cut(m_cuts.at(tie));
}

const Setting* PartsModel::setting(const QString& key) const
{
    const auto found = std::ranges::find(m_settings, key, &Setting::key);
    return found == m_settings.end() ? nullptr : &*found;
}

void PartsModel::read()
{
    const RunModel& run = *m_experiment.run();
    const world::World& world = *run.instant().world;
    const int subject = m_experiment.subject();
    m_bodies = m_mainKeys = m_rareKeys = m_letters = QStringList();
    for (int body = 0; body < bodyCount(world); ++body)
        m_bodies << Names::ofBody(world, body);
    m_settings = Settings::of(run, subject);
    for (const Setting& each : m_settings) {
        // What the class is to measure is not written beside the stage.
        if (each.shelf == Setting::Main && !m_experiment.trials().isMeasured(each.key))
            m_mainKeys << each.key;
        else if (each.shelf == Setting::Main || each.shelf == Setting::Rare)
            m_rareKeys << each.key;
    }
    const world::Figure figure = world.figure.value_or(world::Figure());
    for (const world::Letter& letter : figure.letters)
        m_letters << toQString(letter.name);
    if (const Vec2 extent = run.outlook().reach.high - run.outlook().reach.low; run.time() == 0 || !isWorld())
        m_wide = isWorld() && extent.x > (m_wide ? 3.4 : 3.8) * extent.y;
    m_tethered = tetherOf(run.instant(), subject).link != world::none;
    m_offersScissors = world.make != world::World::Pendulum && !world.links.empty();
    run.apparatus() ? listTies(run.apparatus()->setup) : listTies(run.instant(), subject);
    listLandmarks(run.instant(), subject);
    listLayers(m_experiment.cast());
    emit changed();
}

void PartsModel::listLandmarks(const Instant& now, int subject)
{
    const world::World& world = *now.world;
    const bool own = world.make == world::World::Own;
    const auto hasLink = [&](SpringLaw law) {
        return std::ranges::any_of(world.links, [&](const world::Link& link) {
            return link.law == law && (!own || link.endsOn(subject));
        });
    };
    const std::array possible{
        true,
        true,
        true,
        tetherOf(now, subject).law <= SpringLaw::PushOnly,
        world.bodies.size() > 1 || std::ranges::any_of(build::stretchesOf(world), &build::Stretch::isBelt),
        !world.tracks.empty() || hasLink(SpringLaw::PushOnly) || (own && world.bodies.size() > 1),
        hasLink(SpringLaw::String) || hasLink(SpringLaw::Cord),
        world.make != world::World::Pendulum,
        own && world.bodies.size() + world.tracks.size() > 1};
    m_landmarks.clear();
    for (std::size_t landmark = 0; landmark < possible.size(); ++landmark) {
        if (possible.at(landmark))
            m_landmarks << static_cast<int>(landmark);
    }
}

/// There is room for three, and the subject's own come first.
void PartsModel::listTies(const Instant& now, int subject)
{
    m_ties.clear();
    for (const bool own : {true, false}) {
        for (std::size_t index = 0; index < now.links.size() && m_ties.size() < std::ssize(m_cuts); ++index) {
            const world::Link& link = now.world->links[index];
            if (now.links[index].tied && link.endsOn(subject) == own) {
                m_cuts.at(m_ties.size()) = static_cast<Tie>(index);
                m_ties << tr("Cut %1").arg(PartNames::shown(link.name));
            }
        }
    }
}

void PartsModel::listTies(const Setup& setup)
{
    m_cuts = allTies;
    const bool both = hasTie(setup, Tie::Thread) && hasTie(setup, Tie::AnchorThread);
    const QStringList links{tr("Cut spring"),
                            tr("Cut cord"),
                            tr("Cut spring"),
                            tr("Remove spring"),
                            tr("Cut string"),
                            tr("Cut rod"),
                            {}};
    m_ties =
        QStringList{links.at(static_cast<int>(setup.springLaw)), both ? tr("Cut thread 1") : tr("Cut thread"),
                    both ? tr("Cut thread 2") : tr("Cut thread")};
    for (const Tie tie : allTies) {
        if (!hasTie(setup, tie))
            m_ties[static_cast<int>(tie)].clear();
    }
}

void PartsModel::listLayers(const Cast& cast)
{
    m_layers = m_layerNames = m_layerSymbols = QStringList();
    m_layerHues.clear();
    for (const Vector& own : cast.forces) {
        if (m_layers.contains(layerOf(own)))
            continue;
        const Vector force(own.kind, own.law); // a layer has all of a kind
        m_layers << layerOf(force);
        m_layerNames << Names::of(force);
        m_layerSymbols << Names::symbol(force);
        m_layerHues << static_cast<int>(hueOf(force));
    }
}

} // namespace springlab
