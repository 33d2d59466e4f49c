#include "app/models/scene/Experiment.h"

#include "app/io/JsonField.h"
#include "app/io/Translations.h"
#include "app/io/trials/TrialColumns.h"
#include "app/models/analysis/System.h"
#include "app/models/text/Difference.h"
#include "app/models/text/Names.h"
#include "app/models/text/Numbers.h"
#include "app/models/text/Words.h"

#include <QFileInfo>
#include <QScopedValueRollback>

#include <bit>

namespace springlab {
namespace {

/// An experiment that is about varying a key stays itself while that, the unknown or the start is changed.
bool keepsToPlan(const Scenario& scenario, const Setup& present)
{
    QStringList changed = differingKeys(std::array{Trial{scenario.setup}, Trial{present}});
    changed.removeAll(scenario.trials.plan.key);
    changed.removeAll(scenario.trials.unknown);
    if (scenario.trials.isLab()) // a lab may be done again with other damping
        changed.removeAll("drag");
    return changed.isEmpty() && sameParts(scenario.setup, present);
}

/// A lab's masses, heights and speeds are there to be changed.
bool keepsToLab(const Scenario& scenario, const world::World& present)
{
    const world::World& given = scenario.world->world;
    return scenario.trials.isLab() && given.bodies.size() == present.bodies.size() &&
           given.tracks == present.tracks && given.contacts == present.contacts &&
           given.drag == present.drag &&
           std::ranges::equal(given.links, present.links, {}, &world::Link::law, &world::Link::law);
}

} // namespace

Experiment::Experiment()
{
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &Experiment::wordsChanged);
    connect(&m_changes, &Changes::stepBeginning, &m_task, &Task::forget);
    connect(&m_view, &ViewOptions::changed, this, &Experiment::coverForUnknown);
    connect(&m_run, &RunModel::outlookChanged, this, &Experiment::suggestView);
    connect(&m_run, &RunModel::outlookChanged, this, &Experiment::outlookChanged);
    connect(&m_run, &RunModel::rewritten, this, &Experiment::followEdit);
    connect(&m_run, &RunModel::cutShort, this, [this] {
        showNotes({m_notes.ink, m_notes.marks.within(m_run.endTime())});
    });
    connect(&m_run, &RunModel::parametersChanged, this, [this] {
        for (const auto& other : m_compared) // one chart, one zero
            other->setZeroHeight(m_run.history().zeroHeight());
        emit wordsChanged();
    });
}

std::vector<const RunModel*> Experiment::runs() const
{
    std::vector<const RunModel*> all;
    all.reserve(m_compared.size() + 1);
    for (const auto& other : m_compared)
        all.push_back(other.get());
    all.push_back(&m_run);
    return all;
}

Worlds Experiment::worlds() const
{
    Worlds all;
    std::vector<const RunModel*> each = runs();
    std::ranges::reverse(each); // the main one names the link
    for (const RunModel* run : each)
        std::ranges::copy(run->history().worlds(), std::back_inserter(all));
    return all;
}

unsigned Experiment::system() const
{
    const unsigned members =
        static_cast<unsigned>(m_view.system()) & ((1U << bodyCount(*m_run.instant().world)) - 1);
    return std::popcount(members) > 1 && (members >> subject() & 1U) != 0 ? members : 0;
}

Instant Experiment::seen() const
{
    return system() != 0 ? asOne(m_run.instant(), system(), subject()) : m_run.instant();
}

Cast Experiment::cast() const
{
    Survey survey = m_run.outlook().survey;
    for (const auto& other : m_compared)
        std::ranges::copy(other->outlook().survey.felt, std::back_inserter(survey.felt));
    Worlds all = worlds();
    if (m_run.history().world()) // the subject counts in this one
        all.insert(all.begin(), m_run.instant().world);
    return {all, subject(), survey};
}

void Experiment::followEdit()
{
    const QStringList had =
        std::exchange(m_partLayers, m_run.apparatus() ? partLayers(m_run.apparatus()->setup) : QStringList());
    if (m_replacing)
        return;
    const Changes::Scope change(&m_changes, Changes::Kind::Unrecorded);
    for (const QString& layer : std::as_const(m_partLayers)) {
        if (!had.contains(layer) && !m_view.layers().contains(layer)) // a new part shows its force
            m_view.showLayer(layer, true);
    }
    for (const auto& other : m_compared)
        other->follow(m_run.history().cuts());
}

void Experiment::suggestView()
{
    const Outlook& outlook = m_run.outlook();
    const int bodies = bodyCount(*m_run.instant().world);
    const Vec2 sway = outlook.survey.sway.front();
    const bool inLine = outlook.survey.inclineOf(0) || sway.x < 1e-9 * sway.y || sway.y <= 1e-9 * sway.x;
    if (m_run.history().world())
        m_view.suggest({bodies > 1 || inLine ? "velocities" : "velocity",
                        outlook.story.collides ? "momentum" : "energy"},
                       outlook.story.span);
}

QString Experiment::letterOf(const RunModel* run) const
{
    const std::vector<const RunModel*> all = runs();
    return comparing() ? Names::ofRun(run->history(), std::ranges::find(all, run) - all.begin()) : QString();
}

bool Experiment::altered() const
{
    const Scenario& given = m_opening->scenario;
    const bool planned = !given.trials.plan.key.isEmpty() && m_compared.size() == given.compare.size();
    if (given.world && m_run.history().world() && keepsToLab(given, m_run.history().world()->origin()))
        return false;
    if (m_ownWords || (planned && m_run.apparatus() && keepsToPlan(given, m_run.apparatus()->setup)))
        return false;
    return !std::ranges::equal(runs(), m_opening->runs, &History::movesAs, &RunModel::history);
}

QString Experiment::difference() const
{
    if (!comparing())
        return {};
    std::vector<History> starts;
    QString failures;
    for (const RunModel* run : runs()) {
        starts.push_back(run->restarted());
        if (const std::optional<double> halt = run->history().haltTime()) {
            failures += u'\n' + (run->isRough() ? tr("%1 blew up at %2 s.") : tr("%1 stopped at %2 s."))
                                    .arg(letterOf(run), withDecimals(*halt, 2));
        }
    }
    return Difference::between(starts, hiddenKey()) + failures;
}

QString Experiment::title() const
{
    const QString own = m_ownWords ? m_ownWords->title : m_opening->scenario.title.in(installedLanguage());
    const QString given = own.isEmpty() ? m_opening->fileName : own;
    return altered() || given.isEmpty() ? tr("Your own set-up") : given;
}

QString Experiment::description() const
{
    return m_ownWords ? m_ownWords->description : m_opening->scenario.description.in(installedLanguage());
}

void Experiment::setWords(const QString& title, const QString& description)
{
    if (!altered() && title == this->title() && description == this->description())
        return;
    const Changes::Scope change(&m_changes, Changes::Kind::Edit);
    m_ownWords = {title, description};
    emit wordsChanged();
}

void Experiment::setTrials(TrialTable trials)
{
    if (trials == *m_trials)
        return;
    const Changes::Scope change(&m_changes, Changes::Kind::Edit);
    showTrials(std::make_shared<TrialTable>(std::move(trials)));
}

void Experiment::showTrials(std::shared_ptr<const TrialTable> trials)
{
    const bool hid = !hiddenKey().isEmpty();
    m_trials = std::move(trials);
    if (const bool hides = !hiddenKey().isEmpty(); hides != hid) {
        m_view.setProperty("valuesCovered", hides);
        m_view.setProperty("curvesCovered", hides && m_trials->isLab());
    }
    emit trialsChanged();
    emit wordsChanged();
}

void Experiment::annotate(const Notes& notes)
{
    if (notes == m_notes)
        return;
    const Changes::Scope change(&m_changes, Changes::Kind::Unrecorded);
    showNotes(notes);
    emit annotated();
}

void Experiment::showNotes(const Notes& notes)
{
    m_notes = notes;
    emit notesChanged();
}

void Experiment::coverForUnknown()
{
    if (!hiddenKey().isEmpty())
        m_view.setProperty("valuesCovered", true);
    if (!hiddenKey().isEmpty() && m_trials->isLab()) // a chart of force would do the class's work
        m_view.setProperty("curvesCovered", true);
}

Scenario Experiment::scenario() const
{
    Scenario now;
    const bool edits = m_run.history().remembersAll();
    if (m_ownWords) {
        now.title.original = m_ownWords->title;
        now.description.original = m_ownWords->description;
    } else if (!altered() && (edits || !m_opening->scenario.hasEdits())) {
        now.title = m_opening->scenario.title;
        now.description = m_opening->scenario.description;
    }
    now.setRun(edits ? m_run.history() : m_run.restarted());
    now.view = m_view.view();
    now.trials = *m_trials;
    now.notes = m_notes;
    if (!edits || m_notes.marks.last() > Run::historyLength) // the file would not hold their run
        now.notes.marks = {};
    if (cast().make == world::World::Pendulum) { // so that an older copy still opens the file
        const QStringList newer = toQStringList(std::span(layerIds).subspan(firstLayers));
        now.view.show.removeIf([&newer](const QString& layer) { return newer.contains(layer); });
    }
    for (const auto& other : m_compared)
        now.addCompared(other->restarted());
    return now;
}

Experiment::Snapshot Experiment::snapshot() const
{
    Snapshot now{m_opening, m_document, {}, m_view.view(), m_trials, m_ownWords, m_notes, m_sitting};
    for (const RunModel* run : runs())
        now.runs.push_back(run->snapshot());
    return now;
}

void Experiment::restore(const Snapshot& snapshot)
{
    const Changes::Scope change(&m_changes, Changes::Kind::Unrecorded);
    m_task.forget();
    const bool anotherScene = std::exchange(m_opening, snapshot.opening) != snapshot.opening;
    m_document = snapshot.document;
    m_ownWords = snapshot.ownWords;
    m_sitting = snapshot.sitting;
    setRuns(snapshot.runs);
    showNotes(snapshot.notes);
    showTrials(snapshot.trials);
    if (snapshot.view != m_view.view())
        m_view.setView(snapshot.view);
    emit restored(anotherScene);
}

std::vector<History> Experiment::records() const
{
    std::vector<History> all;
    for (const RunModel* run : runs())
        all.push_back(run->history());
    return all;
}

void Experiment::grow(const std::vector<History>& records)
{
    for (std::size_t index = 0; index < m_compared.size(); ++index)
        m_compared[index]->grow(records.at(index));
    m_run.grow(records.back());
    emit wordsChanged();
}

void Experiment::load(Opening opening, const QString& path)
{
    const Changes::Scope change(&m_changes, Changes::Kind::Replacement);
    opening.fileName = QFileInfo(path).completeBaseName();
    m_opening = std::make_shared<Opening>(std::move(opening));
    m_document = std::make_shared<Document>(Document{path, {}});
    begin();
    m_document->saved = scenario();
}

void Experiment::reset()
{
    const Changes::Scope change(&m_changes, Changes::Kind::Replacement);
    begin();
}

void Experiment::begin()
{
    std::vector<RunModel::Snapshot> runs;
    for (const History& run : m_opening->runs)
        runs.push_back({run, run.endTime(), run.endTime() < m_opening->runs.back().endTime()});
    m_ownWords.reset();
    m_sitting = QUuid::createUuid();
    setRuns(std::move(runs));
    showNotes(m_opening->scenario.notes);
    showTrials(std::make_shared<TrialTable>(m_opening->scenario.trials));
    m_view.setView(m_opening->scenario.view);
    emit restarted();
    emit loaded();
}

void Experiment::restart()
{
    restartAs(m_run.restarted());
}

void Experiment::rebuild(const world::World& start)
{
    const Changes::Scope change(&m_changes, Changes::Kind::Edit);
    m_task.forget();
    if (m_run.apparatus()) {
        View view = m_view.view();
        view.show << View::ofWorld().show.sliced(3);
        view.show.removeDuplicates();
        view.charts.clear();
        view.timeSpan = 0;
        setRuns({{History(world::Run(start))}});
        showTrials(std::make_shared<TrialTable>());
        m_view.setView(view);
    } else {
        for (const auto& other : m_compared)
            other->show(0);
        m_run.restore({History(world::Run(start))});
    }
    showNotes({m_notes.ink, {}});
    emit restarted();
}

void Experiment::compare(const world::World& other, const world::World& main)
{
    const Changes::Scope change(&m_changes, Changes::Kind::Replacement);
    rebuild(main);
    compareWith({{History(world::Run(other))}});
}

void Experiment::cut(Tie tie)
{
    const Changes::Scope change(&m_changes, Changes::Kind::Replacement);
    if (m_run.instant().time == 0) {
        const double soonest = m_run.isRough() ? m_run.history().tickAt(0) : earliestCut;
        solveTo(soonest);
        show(soonest);
    }
    m_run.cut(tie);
}

void Experiment::restartAs(const History& start)
{
    const bool loses = m_run.endTime() > 0 || !start.startsAs(m_run.restarted());
    const Changes::Scope change(&m_changes, loses ? Changes::Kind::Replacement : Changes::Kind::Unrecorded);
    const QScopedValueRollback replacing(m_replacing, true);
    m_changes.interruptGesture();
    m_task.forget();
    for (const auto& other : m_compared)
        other->restore({other->restarted()});
    m_run.restore({start});
    showNotes(
        {m_notes.ink, m_opening->scenario.notes.marks}); // those placed since were of the run that has gone
    emit restarted();
}

void Experiment::pin()
{
    const Changes::Scope change(&m_changes, Changes::Kind::Replacement);
    restart();
    compareWith({m_run.snapshot()});
    if (!m_view.charts().contains("distance"))
        m_view.showChart(1, "distance");
}

void Experiment::unpin()
{
    const Changes::Scope change(&m_changes, Changes::Kind::Replacement);
    compareWith({});
    if (const qsizetype place = m_view.charts().indexOf("distance"); place >= 0)
        m_view.showChart(static_cast<int>(place), View().charts.at(place));
}

void Experiment::setRuns(std::vector<RunModel::Snapshot> runs)
{
    const QScopedValueRollback replacing(m_replacing, true);
    if (comparing() &&
        !runs.back().run.world() != !m_run.history().world()) // no view meets runs of both kinds
        compareWith({});
    m_run.restore(std::move(runs.back()));
    runs.pop_back();
    compareWith(std::move(runs));
}

void Experiment::compareWith(std::vector<RunModel::Snapshot> runs)
{
    // The old runs outlive the signal, for the views that still point at them.
    const auto old = std::exchange(m_compared, {});
    for (RunModel::Snapshot& run : runs) {
        m_compared.push_back(std::make_unique<RunModel>(std::move(run)));
        connect(m_compared.back().get(), &RunModel::outlookChanged, this, &Experiment::outlookChanged);
    }
    emit runsChanged();
    emit outlookChanged();
    emit wordsChanged();
}

const RunModel* Experiment::solveTo(double time)
{
    const RunModel* failed = m_run.solveTo(time) ? nullptr : &m_run;
    for (const auto& other : m_compared) {
        if (!other->history().haltTime() && !other->solveTo(std::min(time, m_run.endTime())) && !failed)
            failed = other.get();
    }
    if (failed)
        emit wordsChanged();
    return failed;
}

void Experiment::show(double time)
{
    for (const auto& other : m_compared)
        other->show(std::min(time, m_run.endTime()));
    m_run.show(std::min(time, m_run.endTime()));
}

} // namespace springlab
