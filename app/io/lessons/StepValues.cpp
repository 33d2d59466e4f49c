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

namespace springlab {
namespace {

std::optional<Event> eventNamed(const QString& name)
{
    for (std::size_t event = 0; event < eventIds.size(); ++event) {
        if (foldedName(name) == foldedName(toQString(eventIds.at(event))))
            return static_cast<Event>(event);
    }
    return std::nullopt;
}

bool isPeriodName(const QString& name)
{
    return name == "bouncePeriod" || name == "swingPeriod";
}

bool isSpanName(const QString& name)
{
    return QStringList{"max", "min", "whenMax", "whenMin"}.contains(name.section(u'.', 0, 0)) &&
           readingNamed(name.section(u'.', 1));
}

/// What a formula asks about: one body of one run.
struct Asked {
    History& run;
    int body;
    Extremes& extremes;
};

std::optional<double> parameterOf(const Asked& asked, const QString& name, std::optional<double> time)
{
    const Parameter* parameter = findParameter(name.toStdString());
    if (const Run* run = asked.run.apparatus(); run && parameter)
        return (time ? run->setupAt(*time) : run->origin()).*parameter->member;
    if (!parameter)
        return std::nullopt;
    const Instant now = asked.run.at(time.value_or(0));
    const world::Tether tether = tetherOf(now, asked.body);
    const QHash<QString, double> values{
        {"mass", now.massOf(asked.body < std::ssize(now.bodies) ? asked.body : world::none)},
        {"gravity", now.world->gravity},
        {"stiffness", tether.stiffness},
        {"restLength", tether.restLength},
        {"drag", now.world->drag},
        {"quadraticDrag", now.world->quadraticDrag},
        {"zeroHeight", asked.run.zeroHeight()}};
    return values.contains(name) ? std::optional(values[name]) : std::nullopt;
}

/// `NAME(time)`: a reading, a parameter as the edits have left it, a measured period, or the time of the next
/// event.
std::optional<double> valueAtTime(const Asked& asked, const QString& name, double time,
                                  const KeepGoing& keepGoing)
{
    if (const MomentReading reading = readingNamed(name))
        return reading(asked.run.at(time), asked.body);
    if (isPeriodName(name) && asked.run.apparatus()) {
        const Quantity quantity = name == "bouncePeriod" ? Quantity::BouncePeriod : Quantity::SwingPeriod;
        const std::vector<Comparison> rows = compareWithTheory(*asked.run.apparatus(), time);
        const auto row = std::ranges::find(rows, quantity, &Comparison::quantity);
        return row == rows.end() ? std::nullopt : row->measured;
    }
    const std::optional<Event> event = eventNamed(name);
    return event ? findEvent(asked.run, *event, time, Direction::Forward, keepGoing, asked.body)
                 : parameterOf(asked, name, time);
}

/// `max.READING(from, to)` and `min.`; `whenMax.` and `whenMin.` give the time instead.
std::optional<double> valueOverSpan(const Asked& asked, const QString& name, double from, double to,
                                    const KeepGoing& keepGoing)
{
    if (!isSpanName(name) || from > to)
        return std::nullopt;
    const QString kind = name.section(u'.', 0, 0);
    const MomentReading reading = readingNamed(name.section(u'.', 1));
    const Instant best =
        asked.extremes.find(asked.run, reading, kind.endsWith("ax") ? 1 : -1, from, to, keepGoing);
    return kind.startsWith("when") ? best.time : reading(best, asked.body);
}

std::optional<double> valueOfRun(const Asked& asked, const QString& name, const std::vector<double>& times,
                                 const KeepGoing& keepGoing)
{
    if (times.empty())
        return parameterOf(asked, name, std::nullopt);
    if (times.size() > 2 || times.front() < 0 || times.back() > Run::historyLength ||
        !asked.run.extendTo(times.back(), partOf(keepGoing, 0, 0.5)))
        return std::nullopt;
    return times.size() == 1 ? valueAtTime(asked, name, times[0], partOf(keepGoing, 0.5, 1))
                             : valueOverSpan(asked, name, times[0], times[1], partOf(keepGoing, 0.5, 1));
}

} // namespace

StepValues::StepValues(const Scenario& scene, const QJsonObject& named, const QString& source,
                       KeepGoing keepGoing, qsizetype questions)
    : m_keepGoing(std::move(keepGoing)), m_shares(questions + 1),
      m_runs(historiesOf(scene, source, nextShare())), m_body(scene.world ? scene.view.ball : 0),
      m_unsolved(named)
{
    checkIn(m_share, 1);
}

const KeepGoing& StepValues::nextShare()
{
    const auto shares = static_cast<double>(m_shares);
    const auto done = static_cast<double>(std::min(m_sharesBegun++, m_shares - 1));
    return m_share = partOf(m_keepGoing, done / shares, (done + 1) / shares);
}

qsizetype StepValues::searchesIn(const QString& formula)
{
    static const QRegularExpression call(R"((?<![\w.])(?:A\.)?(?:bodies\.\w+\.)?([\w.]+)\s*\()");
    QHash<QString, qsizetype> calls;
    for (const QRegularExpressionMatch& match : call.globalMatch(formula))
        ++calls[match.captured(1)];
    qsizetype count = 0;
    for (auto name = calls.begin(); name != calls.end(); ++name)
        count += isSpanName(name.key()) || isPeriodName(name.key()) || eventNamed(name.key()) ? *name : 0;
    return count;
}

double StepValues::evaluate(const QString& formula)
{
    if (m_depth == 0)
        nextShare();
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
    const bool compared = name.startsWith("A.");
    History& run = compared ? m_runs.front() : m_runs.back();
    QString rest = name.mid(compared ? 2 : 0);
    int body = m_body;
    if (run.world() && rest.startsWith("bodies.")) {
        body = world::indexOf(run.world()->origin().bodies, rest.section(u'.', 1, 1).toStdString());
        rest = rest.section(u'.', 2);
    }
    if (body == world::none || (compared && m_runs.size() == 1))
        return std::nullopt;
    Extremes& extremes = m_extremes.try_emplace({compared, body}, body).first->second;
    const std::optional<double> value = valueOfRun({run, body, extremes}, rest, arguments, m_share);
    checkIn(m_share, 0);
    return value;
}

QString StepValues::fill(const QString& text)
{
    return withFiguresPutIn(text, [this](const QString& formula) { return lessonFigure(evaluate(formula)); });
}

const History* StepValues::haltedBefore(double time)
{
    nextShare();
    const auto reaches = [&](History& run) {
        const bool reached = run.extendTo(time, m_share);
        checkIn(m_share, 0);
        return reached;
    };
    if (!reaches(m_runs.back()))
        return &m_runs.back();
    const auto failed = std::ranges::find_if_not(m_runs, reaches);
    return failed == m_runs.end() ? nullptr : &*failed;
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
