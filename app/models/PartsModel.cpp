#include "app/models/PartsModel.h"

#include "app/models/PartEdits.h"
#include "app/models/text/Names.h"
#include "app/models/text/Words.h"
#include "physics/Equilibrium.h"
#include "physics/PartParameters.h"

namespace springlab {

PartsModel::PartsModel(Experiment& experiment, Playback& playback, Notice& notice)
    : m_experiment(experiment), m_playback(playback), m_notice(notice)
{
    connect(&experiment, &Experiment::wordsChanged, this, &PartsModel::read);
    connect(experiment.view(), &ViewOptions::changed, this, &PartsModel::read);
    read();
}

int PartsModel::anchorKind() const
{
    return static_cast<int>(anchorKindOf(m_experiment.run()->setup()));
}

void PartsModel::setAnchorKind(int kind)
{
    if (kind == anchorKind())
        return;
    const Changes::Scope change(m_experiment.changes(), Changes::Kind::Edit);
    m_notice.dismiss();
    m_experiment.run()->edit(withAnchor(m_experiment.run()->setup(), static_cast<AnchorKind>(kind)));
    if (const QStringList charts = m_experiment.view()->charts();
        twoBalls() && charts.at(1) == View().charts.at(1))
        m_experiment.view()->showChart(1, "velocities");
    else if (!twoBalls() && charts.at(1) == "velocities")
        m_experiment.view()->showChart(1, View().charts.at(1));
}

void PartsModel::toggle(int part)
{
    m_notice.dismiss();
    m_experiment.run()->edit(withPart(m_experiment.run()->setup(), m_experiment.subject(),
                                      static_cast<Part>(part), !m_present.contains(part)));
}

void PartsModel::cut(int tie)
{
    m_playback.pause();
    m_experiment.cut(static_cast<Tie>(tie));
}

void PartsModel::placeAtRest()
{
    m_playback.pause();
    m_experiment.work()->run([this, setup = m_experiment.run()->restartSetup()](const KeepGoing& keepGoing) {
        constexpr std::int64_t mostSteps = 400'000;
        return [this, rest = placedAtRest(setup, mostSteps, keepGoing)] {
            if (rest && !faultOf(*rest))
                m_experiment.restartFrom(drawnOntoParts(*rest));
            else
                m_notice.say(
                    [] { return tr("Without friction, these forces balance nowhere within reach."); });
        };
    });
}

void PartsModel::read()
{
    const Setup& setup = m_experiment.run()->setup();
    const Ball subject = m_experiment.subject();
    m_present.clear();
    for (int part = 0; part <= static_cast<int>(Part::Wall); ++part) {
        if (hasPart(setup, subject, static_cast<Part>(part)))
            m_present << part;
    }
    const bool thread = hasTie(setup, Tie::Thread) || hasTie(setup, Tie::AnchorThread);
    const std::array possible{true,
                              true,
                              true,
                              hasSpring(setup),
                              setup.anchor.has_value(),
                              setup.floor || setup.wall || setup.springLaw == SpringLaw::PushOnly,
                              thread || setup.springLaw == SpringLaw::String ||
                                  setup.springLaw == SpringLaw::Cord,
                              !isPlain(setup)};
    m_landmarks.clear();
    for (std::size_t landmark = 0; landmark < possible.size(); ++landmark) {
        if (possible.at(landmark))
            m_landmarks << static_cast<int>(landmark);
    }
    m_offersScissors = !isPlain(setup);
    listKeys(setup, subject);
    listTies(setup);
    listLayers(m_experiment.cast());
    emit changed();
}

void PartsModel::listKeys(const Setup& setup, Ball subject)
{
    m_mainKeys = QStringList{"mass", "stiffness", "restLength"};
    m_rareKeys = QStringList{"x", "y", "vx", "vy"};
    m_partKeys.clear();
    if (!hasSpring(setup))
        m_mainKeys.removeAll("stiffness");
    if (setup.springLaw == SpringLaw::None)
        m_mainKeys.removeAll("restLength");
    const AnchorKind kind = anchorKindOf(setup);
    Setup probe = setup;
    for (const PartParameter& parameter : partParameters()) {
        const QString key = QString::fromStdString(parameter.key);
        const bool own = key.contains("rail") || key.contains("push") || key.contains("thread");
        if (!parameter.in(probe) || (own && parameter.ball != subject))
            continue;
        const bool shakes = key.contains("frequency") || key.contains("amplitude");
        const bool rare =
            key.contains("thread") || key.contains("static") || key == "floor" || key == "wall" ||
            (shakes && kind != AnchorKind::Shaken) || (!shakes && !own && kind == AnchorKind::Shaken) ||
            (key.contains("velocity") && kind != AnchorKind::Free) || key == "anchor.velocity.y";
        if (key == "anchor.mass")
            m_mainKeys.insert(1, key);
        else
            (rare ? m_rareKeys : m_partKeys) << key;
    }
    m_rareKeys << "zeroHeight"
               << "quadraticDrag";
}

void PartsModel::listTies(const Setup& setup)
{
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
    for (const Vector force : cast.forces) {
        m_layers << layerOf(force);
        m_layerNames << Names::of(force, cast.link);
        m_layerSymbols << Names::symbol(force, {}, cast.link);
        m_layerHues << static_cast<int>(hueOf(force));
    }
}

} // namespace springlab
