#include "app/models/measurement/MeasurementModel.h"

#include "app/io/JsonField.h"
#include "app/io/TypedNumber.h"
#include "app/models/text/Numbers.h"
#include "app/models/text/TypedValue.h"
#include "app/models/text/Words.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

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
    connect(&m_columns, &ColumnsModel::changed, this, &MeasurementModel::changed);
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

bool MeasurementModel::needsMass() const
{
    return !m_mass && (!m_columns.single() || m_columns.bounce());
}

QString MeasurementModel::length() const
{
    return m_length ? shortest(*m_length) : QString();
}

QStringList MeasurementModel::suggestions() const
{
    QStringList labels;
    for (const FitSuggestion& suggestion : m_report ? m_report->suggestions : QList<FitSuggestion>())
        labels << suggestion.label();
    return labels;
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
    if (!m_report || m_report->fit.quality == FitQuality::Unusable)
        return {};
    const auto text = [](const std::optional<Estimate>& estimate, const char* unit) {
        if (!estimate)
            return tr("undetermined");
        const int decimals = std::min(decimalsFor(estimate->error, 2),
                                      decimalsFor(estimate->value, std::abs(estimate->value) < 0.1 ? 4 : 6));
        const double error = std::max(estimate->error, std::pow(10.0, -decimals));
        return QStringLiteral("%1 ± %2 %3")
            .arg(withDecimals(estimate->value, decimals), withDecimals(error, decimals), unit);
    };
    const FitReport& report = *m_report;
    const MotionFit& fit = report.fit;
    const bool smallSwingOnly = fit.swing && fit.swing->periodChanges;
    QStringList rows;
    if (!smallSwingOnly)
        rows << (fit.shape == FitShape::Elastic ? tr("Main period") : tr("Period"))
             << text(report.period, "s");
    if (fit.smallSwingPeriod)
        rows << tr("Small swing") << text(fit.smallSwingPeriod, "s");
    if (!report.isSwing()) {
        rows << "$k$" << text(report.stiffness, "N/m") << "$L_0$" << text(report.restLength, "m");
    } else if (report.gravity) {
        rows << "$g$" << text(report.gravity, "m/s²");
    }
    if (!report.isSwing() || report.drag)
        rows << "$c$" << text(report.drag, "N·s/m");
    const auto seconds = [](double time) { return withDecimals(time, 2); };
    return rows
           << tr("Decay") << text(report.decay, "s⁻¹") << tr("Residual")
           << withFigures(fit.rms, 2) + u' ' + report.unit << tr("Span")
           << tr("%1 s to %2 s").arg(seconds(report.start), seconds(report.start + fit.measured.duration()));
}

QString MeasurementModel::warnings() const
{
    return m_report ? paragraphs(m_report->warnings) : QString();
}

QString MeasurementModel::notes() const
{
    if (!m_report || m_report->fit.quality == FitQuality::Unusable)
        return {};
    const LiveText method = [byMass = m_report->stiffness || m_report->drag] {
        if (!byMass)
            return tr("Each ± is one standard error.");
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

void MeasurementModel::enterLength(const QString& typed)
{
    m_notice.dismiss();
    m_notice.attempt([&] {
        m_length = typed.trimmed().isEmpty()
                       ? std::nullopt
                       : std::optional(TypedValue::read(typed, "restLength", stringLengths));
        fit();
    });
    emit changed();
}

void MeasurementModel::enterEnd(int end, const QString& typed)
{
    m_notice.dismiss();
    const std::optional<double> time = parseTypedNumber(typed.trimmed().remove(QRegularExpression(" *s$")));
    if (!time) {
        m_notice.warn([text = excerpt(typed)] { return tr("“%1” is not a time in seconds.").arg(text); });
        return;
    }
    discardFit();
    m_columns.setEnd(end, *time);
}

void MeasurementModel::chooseEncoding(int index)
{
    m_task.run([this, table = m_columns.table(), encoding = m_columns.encodings().value(index)](
                   const Task::KeepGoing& keepGoing) -> std::function<void()> {
        return [this, reading = ColumnsModel::Reading(
                          parseMeasurements(table->bytes, table->source, keepGoing, encoding))] {
            m_columns.setReading(reading);
        };
    });
}

void MeasurementModel::takeSuggestion(int index)
{
    if (!m_report || index < 0 || index >= m_report->suggestions.size())
        return;
    const ColumnChoice choice = m_report->suggestions[index].columns;
    discardFit();
    m_columns.setChoice(choice);
    fit();
}

void MeasurementModel::fit()
{
    if (needsMass()) {
        m_notice.warn([] { return tr("Type the ball’s mass first, in kilograms."); });
        return;
    }
    constexpr double usualBob = 0.1; // kg, for a swing, whose motion does not depend on it
    m_task.start([this, table = m_columns.table(),
                  request = FitRequest{m_columns.choice(), m_mass.value_or(usualBob), m_gravity, m_length}](
                     const Task::KeepGoing& keepGoing) -> std::function<void()> {
        return [this, report = fitMeasurements(*table, request, keepGoing)] {
            if (report)
                show(*report);
        };
    });
}

void MeasurementModel::show(const FitReport& report)
{
    m_fitted.reset();
    if (report.fit.quality != FitQuality::Unusable && !report.isMendable())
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
    m_length.reset();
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
