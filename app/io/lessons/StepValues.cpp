#include "app/io/lessons/StepValues.h"

#include "app/io/JsonField.h"
#include "app/io/lessons/Formula.h"
#include "app/io/lessons/LessonText.h"
#include "physics/Events.h"
#include "physics/analysis/Theory.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QScopedValueRollback>

#include <algorithm>
#include <numbers>

namespace springlab {
namespace {

using MomentReading = double (*)(const Moment&);

double degreesBetween(Vec2 one, Vec2 other)
{
    return std::abs(std::atan2(dot(perpendicular(one), other), dot(one, other))) * 180 / std::numbers::pi;
}

MomentReading readingNamed(const QString& name)
{
    static const QMap<QString, MomentReading> readings{
        {"x", [](const Moment& now) { return now.state.position.x; }},
        {"y", [](const Moment& now) { return now.state.position.y; }},
        {"vx", [](const Moment& now) { return now.state.velocity.x; }},
        {"vy", [](const Moment& now) { return now.state.velocity.y; }},
        {"speed", [](const Moment& now) { return norm(now.state.velocity); }},
        {"ax", [](const Moment& now) { return now.acceleration.x; }},
        {"ay", [](const Moment& now) { return now.acceleration.y; }},
        {"acceleration", [](const Moment& now) { return norm(now.acceleration); }},
        {"turn", [](const Moment& now) { return degreesBetween(now.state.velocity, now.acceleration); }},
        {"length", [](const Moment& now) { return now.length; }},
        {"extension", [](const Moment& now) { return now.extension; }},
        {"sideways", [](const Moment& now) { return std::abs(now.state.position.x); }},
        {"tension", [](const Moment& now) { return now.tension; }},
        {"dragForce", [](const Moment& now) { return norm(now.forces.drag); }},
        {"netForce", [](const Moment& now) { return norm(now.forces.net); }},
        {"normal", [](const Moment& now) { return norm(now.forces.normal); }},
        {"friction", [](const Moment& now) { return norm(now.forces.friction); }},
        {"thread", [](const Moment& now) { return norm(now.forces.thread); }},
        {"anchorVx", [](const Moment& now) { return now.state.anchorVelocity.x; }},
        {"anchorAx", [](const Moment& now) { return now.anchorAcceleration.x; }},
        {"anchorAy", [](const Moment& now) { return now.anchorAcceleration.y; }},
        {"momentum", [](const Moment& now) { return now.momentum.x; }},
        {"kinetic", [](const Moment& now) { return now.energy.kinetic; }},
        {"gravitational", [](const Moment& now) { return now.energy.gravitational; }},
        {"elastic", [](const Moment& now) { return now.energy.elastic; }},
        {"heat", [](const Moment& now) { return now.energy.heat; }},
        {"mechanical", [](const Moment& now) { return now.energy.mechanical(); }},
        {"total", [](const Moment& now) { return now.energy.total(); }},
        {"ledgerError", [](const Moment& now) { return now.ledgerError; }},
    };
    return readings.value(name);
}

/// `NAME(time)`: a reading, a parameter as the edits have left it, a measured period, or the time of the next
/// event.
std::optional<double> valueAtTime(Run& run, const QString& name, double time, const KeepGoing& keepGoing)
{
    if (const MomentReading reading = readingNamed(name))
        return reading(run.at(time));
    if (const Parameter* parameter = findParameter(name.toStdString()))
        return run.setupAt(time).*parameter->member;
    if (name == "bouncePeriod" || name == "swingPeriod") {
        const Quantity quantity = name == "bouncePeriod" ? Quantity::BouncePeriod : Quantity::SwingPeriod;
        const std::vector<Comparison> rows = compareWithTheory(run, time);
        const auto row = std::ranges::find(rows, quantity, &Comparison::quantity);
        return row == rows.end() ? std::nullopt : row->measured;
    }
    for (std::size_t event = 0; event < eventIds.size(); ++event) {
        if (foldedName(name) == foldedName(toQString(eventIds.at(event))))
            return findEvent(run, static_cast<Event>(event), time, Direction::Forward, keepGoing);
    }
    return std::nullopt;
}

/// `max.READING(from, to)` and `min.`; `whenMax.` and `whenMin.` give the time instead.
std::optional<double> valueOverSpan(const Run& run, const QString& name, double from, double to)
{
    const QString kind = name.section(u'.', 0, 0);
    const MomentReading reading = readingNamed(name.section(u'.', 1));
    if (!reading || from > to || !QStringList{"max", "min", "whenMax", "whenMin"}.contains(kind))
        return std::nullopt;
    const double sign = kind.endsWith("ax") ? 1 : -1;
    Moment best = run.at(to);
    for (Run::Index index = run.indexAt(from); index <= run.indexAt(to); ++index) {
        if (const Moment moment = run.momentOf(index); sign * reading(moment) > sign * reading(best))
            best = moment;
    }
    return kind.startsWith("when") ? best.time : reading(best);
}

std::optional<double> valueOfRun(Run& run, const QString& name, const std::vector<double>& times,
                                 const KeepGoing& keepGoing)
{
    if (times.empty()) {
        const Parameter* parameter = findParameter(name.toStdString());
        return parameter ? std::optional(run.origin().*parameter->member) : std::nullopt;
    }
    if (times.size() > 2 || times.front() < 0 || times.back() > Run::historyLength ||
        !run.extendTo(times.back(), keepGoing))
        return std::nullopt;
    return times.size() == 1 ? valueAtTime(run, name, times[0], keepGoing)
                             : valueOverSpan(run, name, times[0], times[1]);
}

} // namespace

StepValues::StepValues(const Scenario& scene, const QJsonObject& named, const QString& source,
                       KeepGoing keepGoing)
    : m_keepGoing(std::move(keepGoing)), m_main(scene.setup), m_compared(runsOf(scene, source, m_keepGoing)),
      m_unsolved(named)
{
    checkIn(m_keepGoing, 0);
    m_main = m_compared.back();
    m_compared.pop_back();
}

double StepValues::evaluate(const QString& formula)
{
    return evaluateFormula(formula, std::bind_front(&StepValues::lookUp, this));
}

std::optional<double> StepValues::lookUp(const QString& name, const std::vector<double>& arguments)
{
    if (arguments.empty() && m_unsolved.contains(name)) {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        if (m_depth > deepestFormula) {
            throw Problem([name = excerpt(name)] {
                return QCoreApplication::translate("Lessons",
                                                   "“%1” is reached through more than %2 other values.")
                    .arg(name, QString::number(deepestFormula));
            });
        }
        // While it is being solved a name is unknown, so one that is defined by itself is refused.
        const QJsonValue definition = m_unsolved.take(name);
        m_solved.remove(name);
        const double value = definition.isDouble() ? definition.toDouble() : evaluate(definition.toString());
        m_solved.insert(name, value);
    }
    if (arguments.empty() && m_solved.contains(name))
        return m_solved.value(name);
    std::optional<double> value;
    if (!name.startsWith("A."))
        value = valueOfRun(m_main, name, arguments, m_keepGoing);
    else if (!m_compared.empty())
        value = valueOfRun(m_compared.front(), name.mid(2), arguments, m_keepGoing);
    checkIn(m_keepGoing, 0);
    return value;
}

QString StepValues::fill(const QString& text)
{
    return withFiguresPutIn(text, [this](const QString& formula) { return lessonFigure(evaluate(formula)); });
}

std::optional<double> StepValues::blowUpBefore(double time)
{
    const auto reaches = [&](Run& run) {
        const bool reached = run.extendTo(time, m_keepGoing);
        checkIn(m_keepGoing, 0);
        return reached;
    };
    if (!reaches(m_main))
        return m_main.endTime();
    const auto failed = std::ranges::find_if_not(m_compared, reaches);
    return failed == m_compared.end() ? std::nullopt : std::optional(failed->endTime());
}

QString lessonFigure(double value)
{
    const double size = std::abs(value);
    if (size < 1e-6)
        return "0";
    const double rounded = QString::number(size, 'e', 2).toDouble(); // 9.996 has the decimals of 10.0
    const int decimals = std::max(0, 2 - static_cast<int>(std::floor(std::log10(rounded) + 1e-9)));
    QString figure = QString::number(size, 'f', decimals);
    if (decimals > 0 && std::abs(figure.toDouble() - size) < 1e-8 * size) {
        static const QRegularExpression trailingZeros(R"(\.?0+$)");
        figure.remove(trailingZeros);
    }
    return value < 0 ? QChar(0x2212) + figure : figure;
}

} // namespace springlab
