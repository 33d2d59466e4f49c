#include "app/models/build/Builder.h"

#include "app/io/world/WorldFields.h"
#include "app/models/build/Adding.h"
#include "app/models/build/Naming.h"
#include "app/models/build/Rebuilding.h"
#include "app/models/text/GivenWords.h"
#include "app/models/text/Names.h"
#include "app/models/text/Words.h"

namespace springlab {

using build::Thing;
using build::Tool;

namespace {

bool isIn(const world::World& world, const Thing& thing)
{
    switch (thing.kind) {
    case Thing::Body:
    case Thing::Pair:
        return std::max(thing.index, thing.other) < std::ssize(world.bodies);
    case Thing::Piece:
        return thing.index < std::ssize(world.tracks) &&
               thing.other < std::ssize(world.tracks[thing.index].pieces);
    case Thing::Link:
        return thing.index < std::ssize(world.links);
    default:
        return world.figure && thing.index < std::ssize(world.figure->letters);
    }
}

QString adviceFor(Tool tool)
{
    switch (tool) {
    case Tool::Spring:
        return Builder::tr("Tap where the spring stands, or draw it from one thing to another.");
    case Tool::String:
    case Tool::Rod:
        return Builder::tr("Draw it from one thing to another, or tap where it hangs from.");
    case Tool::Pulley:
        return Builder::tr("Tap an edge, a place in the air, or a weight that is to hang from it.");
    case Tool::Letter:
        return Builder::tr("Tap a point of a track.");
    default:
        return Builder::tr("Tap a body, or draw from it the way that the arrow points.");
    }
}

} // namespace

Builder::Builder(Experiment& experiment, Playback& playback, Notice& notice)
    : m_experiment(experiment), m_playback(playback), m_notice(notice)
{
    const RunModel& run = *experiment.run();
    const auto openIfBare = [this, &run](bool anotherScene) {
        if (const bool bare = run.instant().bodies.empty(); bare || anotherScene)
            setActive(bare);
    };
    connect(&experiment, &Experiment::loaded, this, [openIfBare] { openIfBare(true); });
    connect(&experiment, &Experiment::restored, this, openIfBare);
    connect(&experiment, &Experiment::loaded, this, [this] { choose({}); });
    connect(&run, &RunModel::parametersChanged, this, &Builder::read);
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &Builder::read);
    connect(&run, &RunModel::momentChanged, this, [this, &run] { setActive(m_active && run.time() == 0); });
    connect(&playback, &Playback::playingChanged, this, [this] {
        if (m_playback.playing()) {
            setActive(false);
            ask({});
        }
    });
}

void Builder::setActive(bool active)
{
    if (active == m_active)
        return;
    if (active) {
        m_playback.pause();
        if (m_experiment.run()->time() > 0)
            m_experiment.restart();
    }
    m_active = active;
    m_chosen = {};
    m_tool.reset();
    read();
    emit activeChanged();
}

void Builder::ask(const QString& key)
{
    if (std::exchange(m_asked, key) == key)
        return;
    read();
    emit askedChanged();
}

void Builder::read()
{
    const RunModel& run = *m_experiment.run();
    const bool wanted = m_active || (!m_asked.isEmpty() && run.draft());
    if (!wanted && !m_draft)
        return;
    m_draft = wanted ? run.figure() : nullptr;
    m_trial.reset();
    m_chosen = m_draft && isIn(m_draft->world, m_chosen) ? m_chosen : Thing();
    show(m_draft);
    listCard();
}

void Builder::show(std::shared_ptr<const build::Draft> draft)
{
    m_shown = std::move(draft);
    m_instant = m_shown ? world::Run(m_shown->world).at(0) : Instant();
    emit tried();
}

void Builder::listCard()
{
    m_settings = m_draft ? Settings::ofFigure(m_draft, m_chosen, true) : std::vector<Setting>();
    m_choices = m_draft ? build::Choices::of(*m_draft, m_chosen) : std::vector<build::Choice>();
    std::array<QStringList, 3> keys;
    for (const build::Measure& each :
         m_draft ? std::span(m_draft->measures) : std::span<const build::Measure>()) {
        const bool rare = each.minor && each.given.kind != world::Given::Friction &&
                          each.given.kind != world::Given::Angle &&
                          each.given.kind != world::Given::ForceAngle && m_chosen.kind != Thing::Pair &&
                          m_chosen.kind != Thing::Link && !m_draft->shown(each.given);
        if (each.isOf(m_chosen))
            keys.at(each.given.isLive() ? 2 : int(rare)) << GivenWords::keyOf(each.given);
    }
    m_keys = keys[0].join(u' ');
    m_rareKeys = keys[1].join(u' ');
    m_liveKeys = keys[2].join(u' ');
    m_choiceKeys = m_choiceHeadings = m_choiceLabels = QStringList();
    m_choicesMade.clear();
    for (const build::Choice& choice : m_choices) {
        m_choiceKeys << choice.key;
        m_choiceHeadings << choice.heading;
        m_choiceLabels << choice.labels.join(u'\n');
        m_choicesMade << choice.current;
    }
    emit changed();
}

const Setting* Builder::setting(const QString& key) const
{
    const auto found = std::ranges::find(m_settings, key, &Setting::key);
    return found == m_settings.end() ? nullptr : &*found;
}

QString Builder::advice() const
{
    if (m_tool)
        return adviceFor(*m_tool);
    const bool blank = m_shown && m_shown->world.bodies.empty() && m_shown->world.tracks.empty();
    return blank ? tr("Drag a part up from the tray, or tap it.") : QString();
}

QString Builder::title() const
{
    if (!m_draft || m_chosen.kind == Thing::Nothing)
        return tr("The scene");
    const world::World& world = m_draft->world;
    if (m_chosen.kind == Thing::Pair)
        return tr("%1 and %2")
            .arg(toQString(world.bodies[m_chosen.index].name), toQString(world.bodies[m_chosen.other].name));
    return m_chosen.kind == Thing::Letter ? tr("Point") : tr("Name");
}

std::string Builder::storedName() const
{
    if (!m_draft || m_chosen.kind == Thing::Nothing || m_chosen.kind == Thing::Pair)
        return {};
    const world::World& world = m_draft->world;
    return m_chosen.kind == Thing::Body    ? world.bodies[m_chosen.index].name
           : m_chosen.kind == Thing::Piece ? world.tracks[m_chosen.index].name
           : m_chosen.kind == Thing::Link  ? world.links[m_chosen.index].name
                                           : m_draft->figure().letters[m_chosen.index].name;
}

QString Builder::name() const
{
    return PartNames::shown(storedName());
}

void Builder::choose(const Thing& thing)
{
    m_chosen = m_draft && isIn(m_draft->world, thing) ? thing : Thing();
    if (m_chosen.kind == Thing::Body && m_experiment.run()->draft())
        m_experiment.view()->setSubject(m_chosen.index);
    listCard();
    emit tried();
}

void Builder::take(Tool tool, const build::Stroke& stage)
{
    const bool again = std::exchange(m_tool, std::nullopt) == tool;
    if (!again && m_active &&
        !make([&](world::World& world) { return build::addUnasked(world, tool, stage, m_chosen); }))
        m_tool = tool;
    emit changed();
    emit tried();
}

void Builder::attempt(const Change& change)
{
    if (!m_active)
        return;
    world::World world = m_draft->world;
    try {
        const Thing thing = change(world);
        if (thing.kind == Thing::Nothing || (m_trial && world == m_trial->first))
            return;
        build::checkStart(world);
        m_trial = {world, thing};
        show(std::make_shared<const build::Draft>(world));
    } catch (const Problem& problem) {
        m_refusal = problem.text();
    }
}

void Builder::tryAdding(Tool tool, const build::Stroke& stroke)
{
    m_refusal = [tool] { return adviceFor(tool); };
    attempt([&](world::World& world) { return build::add(world, tool, stroke); });
}

void Builder::tryDragging(const build::Grip& grip, const build::Stroke& stroke)
{
    if (m_draft && isIn(m_draft->world, grip.thing))
        attempt([&](world::World& world) { return build::drag(*m_draft, world, grip, stroke); });
}

void Builder::keep()
{
    const LiveText refusal = std::exchange(m_refusal, {});
    if (const auto trial = std::exchange(m_trial, std::nullopt)) {
        m_tool.reset();
        make([&](world::World& world) {
            world = trial->first;
            return trial->second;
        });
    } else if (refusal) {
        m_notice.warn(refusal);
    }
    read();
}

void Builder::abandon()
{
    m_refusal = {};
    if (std::exchange(m_trial, std::nullopt))
        show(m_draft);
}

bool Builder::make(const Change& change)
{
    const std::shared_ptr<const build::Draft> was = m_draft;
    bool sensible = true;
    m_notice.attempt([&] {
        world::World world = was->world;
        const Thing thing = change(world);
        sensible = world != was->world;
        if (sensible)
            build::commit(m_experiment, *was, world);
        if (sensible || thing.kind != Thing::Nothing)
            choose(thing);
    });
    return sensible;
}

void Builder::pick(int choice, int place)
{
    if (m_active && choice < std::ssize(m_choices) && place != m_choices[choice].current)
        make([pick = m_choices[choice].pick, place](world::World& world) { return pick(world, place); });
}

void Builder::rename(const QString& typed)
{
    const std::string wanted = typed.simplified().toStdString();
    if (name().isEmpty() || toQString(wanted) == name())
        return;
    make([&](world::World& world) {
        std::vector<world::Letter>& letters = world.figure.value().letters;
        if (wanted.empty() || typed.contains(u'.') || toQString(wanted).size() > longestPartName)
            throw Problem(
                [] { return tr("A name has 1 to %1 characters, and no dot.").arg(longestPartName); });
        if (m_chosen.kind == Thing::Letter ? world::indexOf(letters, wanted) != world::none
                                           : build::isTaken(world, wanted))
            throw Problem(
                [wanted] { return tr("Something else is called “%1” already.").arg(toQString(wanted)); });
        if (m_chosen.kind == Thing::Letter)
            letters[m_chosen.index].name = wanted;
        else
            build::rename(world, storedName(), wanted);
        return m_chosen;
    });
}

void Builder::remove()
{
    if (!name().isEmpty()) {
        make([this](world::World& world) {
            build::remove(world, m_chosen);
            return Thing();
        });
    }
}

void Builder::cycleShown(const QString& key)
{
    const Setting* own = setting(key);
    if (!own || !own->given)
        return;
    make([this, given = *own->given](world::World& world) mutable {
        const world::Given* shown = m_draft->shown(given);
        given.asLetter = shown != nullptr;
        shown && (shown->asLetter || given.isLive()) ? build::hide(world, given) : build::show(world, given);
        return m_chosen;
    });
}

} // namespace springlab
