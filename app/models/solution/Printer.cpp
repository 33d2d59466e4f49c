#include "app/models/solution/Printer.h"

#include "app/io/phases/PhaseWords.h"
#include "app/models/build/Draft.h"
#include "app/models/text/Numbers.h"

#include <numbers>

namespace springlab::solution {
namespace {

constexpr int usualFigures = 3;
constexpr int exactFigures = 5; // a value that has no more is printed whole
constexpr int mostQuestions = 4;
constexpr double degree = std::numbers::pi / 180;

double asPrinted(double value, int figures)
{
    const double whole = roundToFigures(value, std::max(figures, exactFigures));
    return std::abs(whole - value) <= 1e-7 * std::abs(value) ? whole : roundToFigures(value, figures);
}

/// A rounded value keeps its trailing zeros, which say how far it is right.
QString printedNumber(double value, int figures)
{
    const double shown = asPrinted(value, figures);
    return agree(shown, value) && figures <= 6 ? shortest(shown) : withFigures(shown, figures);
}

bool isWholeAngle(const Quantity& ratio)
{
    const double degrees = ratio.inner.value() / degree;
    return ratio.form >= Quantity::Sine && ratio.inner.single()->standing != Quantity::Found &&
           agree(degrees, std::round(degrees));
}

/// What a pupil's calculator makes of the printed numbers.
double calculated(const Sum& sum, int figures)
{
    double total = 0;
    for (const Term& term : sum.terms) {
        double product = term.factor;
        for (const auto& [quantity, power] : term.powers) {
            product *= std::pow(quantity->form == Quantity::Bracket ? calculated(quantity->inner, figures)
                                : isWholeAngle(*quantity)           ? quantity->value
                                                                    : asPrinted(quantity->value, figures),
                                power);
        }
        total += product;
    }
    return total;
}

QString unitText(const Quantity& quantity)
{
    return quantity.unit.isEmpty() ? QString()
                                   : "$\u00a0" + QString(quantity.unit).replace("/", "/\u2060") + u'$';
}

QString valueText(const Quantity& quantity)
{
    if (quantity.unit != "°")
        return quantity.value == 0 ? "0" : printedNumber(quantity.value, usualFigures) + unitText(quantity);
    const double degrees = quantity.value / degree;
    return (agree(build::schoolAngle(std::round(degrees)), degrees) ? shortest(std::round(degrees))
                                                                    : printedNumber(degrees, usualFigures)) +
           u'°';
}

QString inBrackets(const QString& sum)
{
    return sum.contains(u'(') ? u'[' + sum + u']' : u'(' + sum + u')';
}

QString relation(bool exact)
{
    return exact ? QStringLiteral(" =\u00a0") : QStringLiteral(" ≈\u00a0");
}

/// In Chinese it may begin with a user's name.
QString withCapital(QString words)
{
    return words.isEmpty() || words.back().script() == QChar::Script_Han
               ? words
               : words.replace(0, 1, words.front().toUpper());
}

} // namespace

Printer::Printer(const std::vector<Step>& steps, QStringList taken) : m_steps(steps)
{
    for (const Step& step : steps) {
        for (const Sum* side : {&step.left, &step.right}) {
            std::ranges::copy_if(side->quantities(), std::back_inserter(m_used), [this](Quantity* each) {
                return each->form == Quantity::Plain && std::ranges::count(m_used, each) == 0;
            });
        }
    }
    for (const Quantity* quantity : m_used) {
        if (quantity->standing == Quantity::Shown) {
            m_symbols[quantity] = quantity->letter;
            continue;
        }
        const auto symbolWith = [quantity](const QString& tag) {
            return tag.isEmpty() ? quantity->letter : quantity->letter + "_{" + tag + u'}';
        };
        const auto isRival = [quantity](const Quantity* other) {
            return other != quantity && other->letter == quantity->letter && other->tag.isEmpty();
        };
        QString symbol = symbolWith(quantity->tag);
        if (taken.contains(symbol) && !quantity->tag.isEmpty())
            symbol += u'′';
        const bool numbered = quantity->tag.isEmpty() && std::ranges::any_of(m_used, isRival);
        const QString stem = quantity->tag == "0" ? QString() : quantity->tag;
        for (int number = stem.isEmpty() ? 1 : 3; taken.contains(symbol) || (numbered && number == 1);
             ++number)
            symbol = symbolWith(stem + QString::number(number));
        taken << symbol;
        m_symbols[quantity] = symbol;
    }
}

QString Printer::written(const Quantity& quantity, int power, int figures, bool alone) const
{
    const QString exponent = power == 1 ? QString() : u'^' + QString::number(power);
    if (quantity.form == Quantity::Bracket)
        return alone && power == 1
                   ? written(quantity.inner, figures)
                   : inBrackets(written(quantity.inner, figures).replace(u' ', u'\u00a0')) + exponent;
    if (figures > 0 && !isWholeAngle(quantity)) {
        const QString number = printedNumber(quantity.value, figures);
        return (number.contains(u'×') && power != 1 ? u'(' + number + u')' : number) + exponent;
    }
    if (quantity.form == Quantity::Plain)
        return m_symbols[&quantity] + exponent;
    return (quantity.form == Quantity::Sine ? "$sin$" : "$cos$") + exponent + u'\u00a0' +
           (figures > 0 ? valueText(*quantity.inner.single()) : written(quantity.inner));
}

QString Printer::written(const std::vector<std::pair<Quantity*, int>>& factors, double number, int figures,
                         bool alone) const
{
    QString text = number == 1 && !factors.empty() ? QString() : shortest(number);
    for (const auto& [quantity, power] : factors) {
        const QString gap = figures > 0 ? "\u00a0×\u00a0" : quantity->form >= Quantity::Sine ? "\u00a0" : "";
        text += (text.isEmpty() ? QString() : gap) +
                written(*quantity, power, figures, alone && factors.size() == 1 && number == 1);
    }
    return text;
}

/// Without its sign.
QString Printer::written(const Term& term, int figures) const
{
    int divisor = 1;
    while (divisor < 100 && !agree(divisor * term.factor, std::round(divisor * term.factor)))
        ++divisor;
    const double times = std::abs(std::round(divisor * term.factor));
    std::vector<std::pair<Quantity*, int>> above;
    std::vector<std::pair<Quantity*, int>> below;
    for (const auto& [quantity, power] : term.powers)
        (power > 0 ? above : below).emplace_back(quantity, std::abs(power));
    if (below.empty() && divisor == 1)
        return written(above, times, figures, false);
    if (!below.empty() || above.empty())
        return u'⟦' + written(above, times, figures, true) + u'¦' + written(below, divisor, figures, true) +
               u'⟧';
    return u'⟦' + shortest(times) + u'¦' + shortest(divisor) + u'⟧' + (figures > 0 ? "\u00a0×\u00a0" : "") +
           written(above, 1, figures, false);
}

QString Printer::written(const Sum& sum, int figures) const
{
    if (const Quantity* only = sum.single(); only && sum.terms.front().factor > 0)
        return written(*only, 1, figures, true);
    QString text;
    for (const Term& term : sum.terms)
        text += (text.isEmpty()    ? term.factor < 0 ? "−" : ""
                 : term.factor < 0 ? " −\u00a0"
                                   : " +\u00a0") +
                written(term, figures);
    return text.isEmpty() ? "0" : text;
}

QString Printer::equationOf(const Step& step) const
{
    if (step.kind == WorkedLine::Law)
        return u'$' + written(step.left) + relation(true) + written(step.right) + u'$';
    const Quantity& target = *step.left.single();
    const double result = target.unit == "°" ? target.value : asPrinted(target.value, usualFigures);
    const auto rooted = [&](int figures) {
        return step.root ? "√⟦" + written(step.right, figures) + u'⟧' : written(step.right, figures);
    };
    QString text = written(step.left) + (step.right.isZero() ? QString() : relation(true) + rooted(0));
    double before = target.value;
    const bool isCopy = !step.root && step.right.single() && step.right.single()->form != Quantity::Bracket;
    // The numbers that go in have the fewest figures that give the result's last.
    for (int figures = usualFigures; figures < 9 && !step.right.isZero() && !isCopy; ++figures) {
        const double got =
            step.root ? std::sqrt(calculated(step.right, figures)) : calculated(step.right, figures);
        const double digit =
            std::min(std::pow(10.0, -decimalsFor(result, usualFigures)), 0.01 * std::abs(result));
        const bool isLong = result != roundToFigures(result, usualFigures);
        if (!agree(got, result, result == 0 ? step.right.scale() : 0) &&
            !(std::abs(got - result) < (isLong ? 0.005 : 0.4999) * digit))
            continue;
        const bool isSum =
            !step.root && !target.unit.isEmpty() && (step.right.terms.size() > 1 || step.right.single());
        text += relation(agree(got, target.value) || result == 0) +
                (isSum ? inBrackets(rooted(figures)) : rooted(figures)) + unitText(target);
        before = result == 0 ? 0 : got;
        break;
    }
    const bool exact = target.unit == "°"
                           ? !valueText(target).contains(u'.') ||
                                 agree(asPrinted(result / degree, usualFigures) * degree, result)
                           : agree(before, result);
    return u'$' + text + relation(exact) + valueText(target) + u'$';
}

WorkedLine Printer::lineOf(const Step& step) const
{
    if (step.kind < WorkedLine::Law)
        return {step.kind, step.words};
    const QString maths = equationOf(step);
    if (step.kind == WorkedLine::Law)
        return {step.kind, step.words.isEmpty() ? maths : tr("%1: %2", "a law").arg(step.words, maths),
                maths};
    const Quantity& target = *step.left.single();
    const QString text = step.kind == WorkedLine::FromRun
                             ? tr("From the run, the %1: %2").arg(target.meaning, maths)
                         : step.solved ? tr("So the %1: %2").arg(target.meaning, maths)
                                       : tr("%1: %2", "a result").arg(withCapital(target.meaning), maths);
    return {step.kind,
            target.direction.isEmpty() || target.value == 0
                ? text
                : tr("%1, %2", "with a direction").arg(text, target.direction),
            maths};
}

/// In order.
std::vector<const Step*> Printer::askedSteps() const
{
    std::vector<const Step*> asked;
    QStringList occasions; // a question is of the first time that one comes
    bool again = false;
    for (const Step& step : m_steps) {
        if (step.kind == WorkedLine::FromRun && asked.size() > 1)
            break;
        if (step.kind == WorkedLine::Heading) {
            again =
                occasions.count(step.occasion) > int(occasions.value(occasions.size() - 1) == step.occasion);
            occasions << step.occasion;
        }
        if (step.interest > 0 && step.left.value() != 0 &&
            (step.occasion.isEmpty() ? step.phase == 0 : !again))
            asked.push_back(&step);
    }
    std::ranges::stable_sort(asked, std::greater(), [](const Step* step) {
        return 3 * step->interest - static_cast<int>(step->phase);
    });
    asked.resize(std::min<std::size_t>(asked.size(), mostQuestions));
    std::ranges::sort(asked);
    return asked;
}

QString Printer::questionOn(const Step& step) const
{
    const Quantity& target = *step.left.single();
    const auto comesAgain = [&step](const Step& each) {
        return each.kind == WorkedLine::Heading && each.phase > step.phase && each.occasion == step.occasion;
    };
    const QString when = std::ranges::any_of(m_steps, comesAgain)
                             ? tr("%1 for the first time").arg(step.occasion)
                             : step.occasion;
    if (step.occasion.isEmpty())
        return tr("Find the %1 at the start.").arg(target.meaning);
    if (target.span == Quantity::Instant)
        return tr("Find the %1, when %2.").arg(target.meaning, when);
    return target.span == Quantity::Whole || step.since.isEmpty()
               ? tr("Find the %1, from the start until %2.").arg(target.meaning, when)
               : tr("Find the %1, from when %3 until %2.").arg(target.meaning, when, step.since);
}

/// A pupil has no run to read from, so a question gives what the working takes from it.
QString Printer::datumOf(Quantity* quantity, const Step& step) const
{
    const QString maths = equationOf({.kind = WorkedLine::Data, .left = quantity});
    if (!step.occasion.isEmpty() && quantity->span == Quantity::Leg) {
        return step.since.isEmpty()
                   ? tr("%1 until %3: %2").arg(withCapital(quantity->meaning), maths, step.occasion)
                   : tr("%1 from when %4 until %3: %2")
                         .arg(withCapital(quantity->meaning), maths, step.occasion, step.since);
    }
    const bool passing = !step.occasion.isEmpty() && (step.kind == WorkedLine::FromRun ||
                                                      quantity->letter == "x" || quantity->unit == "°");
    return passing ? tr("%1 when %3: %2").arg(withCapital(quantity->meaning), maths, step.occasion)
                   : tr("%1: %2", "a result").arg(withCapital(quantity->meaning), maths);
}

void Printer::print(Solution& solution) const
{
    const std::vector<const Step*> asked = askedSteps();
    std::vector<const Quantity*> stated;
    for (const Step& step : m_steps) {
        std::vector<WorkedLine>& lines = solution.phases.at(step.phase).lines;
        const bool needed = asked.empty() ? step.kind != WorkedLine::FromRun : &step <= asked.back();
        // They go above the words that lead to this line.
        auto place = static_cast<std::ptrdiff_t>(lines.size());
        while (place > 0 &&
               (lines[place - 1].kind == WorkedLine::Words || lines[place - 1].kind == WorkedLine::Law))
            --place;
        for (Quantity* quantity : (step.left + 2 * step.right).quantities()) {
            if (quantity->standing != Quantity::Stated || std::ranges::count(stated, quantity) > 0)
                continue;
            stated.push_back(quantity);
            if (needed)
                solution.data << datumOf(quantity, step);
            if (const QString maths = equationOf({.kind = WorkedLine::Data, .left = quantity});
                quantity->letter != "g")
                lines.insert(
                    lines.begin() + place++,
                    {WorkedLine::Data, tr("Given, the %1: %2").arg(quantity->meaning, maths), maths});
        }
        if (needed && step.kind == WorkedLine::FromRun)
            solution.data << datumOf(step.left.single(), step);
        lines.push_back(lineOf(step));
    }
    for (const Step* step : asked) {
        solution.questions << questionOn(*step);
        solution.answers << lineOf({.kind = WorkedLine::Result, .left = step->left}).text;
    }
    for (WorkedPhase& phase : solution.phases) {
        for (WorkedLine& line : phase.lines)
            line.text = PhaseWords::sentence(line.text);
    }
    for (const Quantity* quantity : m_used)
        solution.symbols[m_symbols[quantity]] = quantity->value;
    const auto isSchoolAngle = [](const Quantity* each) {
        return each->unit == "°" && isOfSchoolTriangle(each->value);
    };
    if (std::ranges::any_of(m_used, isSchoolAngle))
        solution.data << "sin 37° = cos 53° = 0.6"
                      << "cos 37° = sin 53° = 0.8";
}

} // namespace springlab::solution
