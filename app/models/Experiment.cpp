#include "app/models/Experiment.h"

#include "app/io/Translations.h"
#include "app/models/text/Difference.h"
#include "app/models/text/Words.h"

namespace springlab {

Experiment::Experiment()
{
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &Experiment::wordsChanged);
    connect(&m_run, &RunModel::outlookChanged, this, &Experiment::outlookChanged);
    connect(&m_run, &RunModel::parametersChanged, this, [this] {
        for (const auto& other : m_compared) // one chart, one zero
            other->setZeroHeight(m_run.setup().zeroHeight);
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

QString Experiment::letterOf(const RunModel* run) const
{
    const std::vector<const RunModel*> all = runs();
    return comparing() ? QString(QStringView(u"ABC").at(std::ranges::find(all, run) - all.begin()))
                       : QString();
}

bool Experiment::altered() const
{
    Setup start = m_run.history().origin();
    start.zeroHeight = m_scenario.setup.zeroHeight;
    const double lastEdit = m_scenario.edits.empty() ? m_run.startTime() : m_scenario.edits.back().time;
    return start != m_scenario.setup || m_run.history().undisturbedSince(m_run.endTime()) > lastEdit ||
           m_compared.size() != m_scenario.compare.size();
}

QString Experiment::difference() const
{
    std::vector<Setup> setups;
    for (const RunModel* run : runs())
        setups.push_back(run->restartSetup());
    return comparing() ? Difference::between(setups) : QString();
}

QString Experiment::title() const
{
    return m_scenario.title.in(installedLanguage());
}

QString Experiment::description() const
{
    return m_scenario.description.in(installedLanguage());
}

Scenario Experiment::scenario() const
{
    Scenario now = m_scenario;
    const std::optional<std::vector<Edit>> edits = m_run.history().edits();
    now.setup = edits ? m_run.history().origin() : m_run.restartSetup();
    now.edits = edits.value_or(std::vector<Edit>());
    now.view = m_view.view();
    now.compare.clear();
    for (const auto& other : m_compared)
        now.compare.push_back(other->restartSetup());
    return now;
}

void Experiment::load(const Scenario& scenario)
{
    m_scenario = scenario;
    m_run.start(m_scenario.setup, m_scenario.edits);
    compareWith(m_scenario.compare);
    solveTo(m_run.time());
    show(m_run.time());
    m_view.setView(m_scenario.view);
    emit restarted();
    emit loaded();
}

void Experiment::restart()
{
    for (const auto& other : m_compared)
        other->start(other->restartSetup());
    m_run.start(m_run.restartSetup());
    emit restarted();
}

void Experiment::pin()
{
    restart();
    compareWith({m_run.setup()});
    if (!m_view.charts().contains("distance"))
        m_view.showChart(1, "distance");
}

void Experiment::unpin()
{
    compareWith({});
    if (const qsizetype place = m_view.charts().indexOf("distance"); place >= 0)
        m_view.showChart(static_cast<int>(place), View().charts.at(place));
}

void Experiment::compareWith(const std::vector<Setup>& setups)
{
    // The old runs outlive the signal, for the views that still point at them.
    const auto old = std::exchange(m_compared, {});
    for (Setup setup : setups) {
        setup.zeroHeight = m_run.setup().zeroHeight;
        m_compared.push_back(std::make_unique<RunModel>(setup));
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
        if (!other->solveTo(std::min(time, m_run.endTime())))
            failed = other.get();
    }
    return failed;
}

void Experiment::show(double time)
{
    for (const auto& other : m_compared)
        other->show(std::min(time, m_run.endTime()));
    m_run.show(time);
}

} // namespace springlab
