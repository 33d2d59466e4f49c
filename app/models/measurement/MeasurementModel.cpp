#include "app/models/measurement/MeasurementModel.h"

#include "app/models/text/Numbers.h"
#include "app/models/text/TypedValue.h"
#include "app/models/text/Words.h"

#include <QFileInfo>

#include <algorithm>

namespace springlab {

double spanToShow(const FitReport& report)
{
    const double duration = report.fit.measured.duration();
    const double readable = report.period ? 10 * report.period->value : duration;
    return duration < 1.6 * readable ? duration : roundStepAbove(readable);
}

MeasurementModel::MeasurementModel(Experiment& experiment, Playback& playback, Notice& notice)
    : m_experiment(experiment), m_playback(playback), m_notice(notice)
{
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &MeasurementModel::changed);
    connect(this, &MeasurementModel::fitChanged, this, &MeasurementModel::changed);
    connect(&m_task, &Task::failed, this, [this](const Problem& problem) { m_notice.warn(problem.text()); });
}

QString MeasurementModel::fileName() const
{
    return QFileInfo(m_columns.table()->source).fileName();
}

QString MeasurementModel::mass() const
{
    return m_mass ? shortest(*m_mass) : QString();
}

QString MeasurementModel::gravity() const
{
    return shortest(m_gravity);
}

bool MeasurementModel::sound() const
{
    return m_report && m_report->fit.quality <= FitQuality::Fair;
}

QString MeasurementModel::verdict() const
{
    const QStringList verdicts{tr("A good fit"), tr("A fair fit"), tr("A poor fit"),
                               tr("The model does not fit")};
    return m_report ? verdicts.at(static_cast<int>(m_report->fit.quality)) : QString();
}

QStringList MeasurementModel::results() const
{
    if (!m_report)
        return {};
    const auto text = [](const std::optional<Estimate>& estimate, const char* unit) {
        if (!estimate)
            return tr("undetermined");
        const int decimals = std::min(decimalsFor(estimate->error, 2), decimalsFor(estimate->value, 6));
        const double error = std::max(estimate->error, std::pow(10.0, -decimals));
        return QStringLiteral("%1 ± %2 %3")
            .arg(withDecimals(estimate->value, decimals), withDecimals(error, decimals), unit);
    };
    return {m_report->columns.size() > 1 ? tr("Main period") : tr("Period"),
            text(m_report->period, "s"),
            "$k$",
            text(m_report->stiffness, "N/m"),
            "$L_0$",
            text(m_report->restLength, "m"),
            "$c$",
            text(m_report->drag, "N·s/m"),
            tr("Decay"),
            text(m_report->decay, "s⁻¹"),
            tr("Residual"),
            withFigures(m_report->fit.rms, 2) + u' ' + m_report->unit};
}

QString MeasurementModel::warnings() const
{
    return m_report ? paragraphs(m_report->warnings) : QString();
}

QString MeasurementModel::notes() const
{
    if (!m_report)
        return {};
    const LiveText method = [] {
        return tr("Each ± is one standard error. The motion fixes only k/m and c/m, so k and c rest on the "
                  "mass you gave.");
    };
    return paragraphs(QList{method} + m_report->notes + (m_fitted ? m_fitted->notes : QList<LiveText>()));
}

std::vector<Vec2> MeasurementModel::stagePoints() const
{
    if (!m_fitted || m_fitted->points.empty())
        return {};
    constexpr std::ptrdiff_t mostPoints = 800;
    const std::vector<double>& times = m_report->fit.measured.times;
    const double span = spanToShow(*m_report);
    const auto first = std::ranges::lower_bound(times, m_experiment.run()->time() - span) - times.begin();
    const auto last = std::ranges::upper_bound(times, m_experiment.run()->time() + span) - times.begin();
    const std::ptrdiff_t stride =
        1 + static_cast<std::ptrdiff_t>(m_report->fit.measured.countWithin(2 * span)) / mostPoints;
    std::vector<Vec2> points;
    for (std::ptrdiff_t index = first / stride * stride; index < last; index += stride)
        points.push_back(m_fitted->points.at(static_cast<std::size_t>(index)));
    return points;
}

std::optional<ColumnsModel::Reading> MeasurementModel::reading() const
{
    return m_active ? m_columns.reading() : std::nullopt;
}

void MeasurementModel::open(const ColumnsModel::Reading& reading)
{
    discardFit();
    m_playback.pause();
    m_columns.setReading(reading);
    m_active = true;
    emit changed();
}

void MeasurementModel::enterMass(const QString& typed)
{
    m_notice.dismiss();
    m_notice.attempt([&] { m_mass = TypedValue::read(typed, "mass", *findParameter("mass")); });
    emit changed();
}

void MeasurementModel::enterGravity(const QString& typed)
{
    m_notice.dismiss();
    m_notice.attempt([&] { m_gravity = TypedValue::read(typed, "gravity", *findParameter("gravity")); });
    emit changed();
}

void MeasurementModel::fit()
{
    if (!m_mass) {
        m_notice.warn([] { return tr("Type the ball’s mass first, in kilograms."); });
        return;
    }
    m_task.start(
        [this, table = m_columns.table(), request = FitRequest{m_columns.choice(), *m_mass, m_gravity}](
            const Task::KeepGoing& keepGoing) -> std::function<void()> {
            return [this, report = fitMeasurements(*table, request, keepGoing)] {
                if (report)
                    show(*report);
            };
        });
}

void MeasurementModel::show(const FitReport& report)
{
    if (report.fit.quality != FitQuality::Unusable)
        m_notice.attempt([&] { m_fitted = scenarioOf(report); });
    m_report = std::make_shared<FitReport>(report);
    if (m_fitted) {
        const Changes::Scope change(m_experiment.changes(), Changes::Kind::Unrecorded);
        if (!m_borrowed)
            m_borrowed = m_experiment.snapshot();
        Scenario preview = m_fitted->scenario;
        preview.view.show = QStringList{"grid", "trail"};
        m_experiment.load(preview);
        m_playback.setStopTime(report.fit.measured.duration());
        m_playback.play();
    }
    emit fitChanged();
}

void MeasurementModel::clearFit()
{
    m_task.forget();
    if (!m_report)
        return;
    m_playback.setStopTime({});
    m_report.reset();
    m_fitted.reset();
    m_borrowed.reset();
    emit fitChanged();
}

void MeasurementModel::discardFit()
{
    const std::optional<Experiment::Snapshot> borrowed = m_borrowed;
    clearFit();
    if (borrowed)
        m_experiment.restore(*borrowed);
}

void MeasurementModel::adopt()
{
    const Changes::Scope change(m_experiment.changes(), Changes::Kind::Replacement);
    const std::optional<FittedScenario> fitted = m_fitted;
    forget();
    if (fitted) {
        m_experiment.load(fitted->scenario);
        m_experiment.document()->saved.reset();
    }
}

void MeasurementModel::close()
{
    discardFit();
    forget();
}

void MeasurementModel::forget()
{
    clearFit();
    m_active = false;
    emit changed();
}

} // namespace springlab
