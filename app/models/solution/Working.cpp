#include "app/models/solution/Working.h"

namespace springlab::solution {
namespace {

/// A longer formula is not worth writing out.
constexpr std::size_t mostFormulaTerms = 6;

bool holdsInRun(const Sum& left, const Sum& right)
{
    return agree(left.value(), right.value(), std::max(left.scale(), right.scale()));
}

bool hasFraction(const Sum& sum)
{
    return std::ranges::any_of(sum.terms, [](const Term& term) {
        return std::ranges::any_of(term.powers, [](const auto& each) { return each.second < 0; });
    });
}

} // namespace

Quantity* Working::add(Quantity quantity)
{
    quantity.serial = static_cast<int>(m_quantities.size());
    return &m_quantities.emplace_back(std::move(quantity));
}

Sum Working::bracket(const Sum& sum)
{
    if (sum.terms.size() < 2)
        return sum;
    Sum inner = sum.size().side(1) - sum.size().side(-1);
    if (std::ranges::all_of(inner.terms,
                            [](const Term& term) { return term.factor > 0 && term.powers.size() == 1; }))
        std::ranges::stable_sort(inner.terms, {},
                                 [](const Term& term) { return term.powers.front().first->serial; });
    const auto same = std::ranges::find_if(m_quantities, [&inner](const Quantity& each) {
        return each.form == Quantity::Bracket && (each.inner - inner).isZero();
    });
    const auto longest =
        std::ranges::max_element(inner.terms, {}, [](const Term& term) { return term.powers.size(); });
    Quantity made{
        .value = inner.value(), .standing = Quantity::Found, .form = Quantity::Bracket, .inner = inner};
    made.unit = longest->powers.empty() ? QString() : longest->powers.front().first->unit;
    return signedAs((sum - inner).isZero() ? 1 : -1, same == m_quantities.end() ? add(made) : &*same);
}

Quantity* Working::ratio(Quantity::Form form, Quantity* angle)
{
    const auto same = std::ranges::find_if(
        m_quantities, [&](const Quantity& each) { return each.form == form && each.inner == Sum(angle); });
    if (same != m_quantities.end())
        return &*same;
    return add({.value = form == Quantity::Sine ? std::sin(angle->value) : std::cos(angle->value),
                .standing = Quantity::Found,
                .form = form,
                .inner = angle});
}

void Working::turnTo(std::size_t phase)
{
    m_phase = phase;
    head({});
}

void Working::head(const QString& heading, const QString& clause, const QString& since)
{
    m_since = since;
    m_heading = heading;
    m_occasion = clause;
    m_lead.clear();
}

void Working::write(Step step)
{
    if (!m_heading.isEmpty())
        m_steps.push_back({.kind = WorkedLine::Heading,
                           .phase = m_phase,
                           .words = std::exchange(m_heading, {}),
                           .occasion = m_occasion});
    if (!m_lead.isEmpty() && step.kind != WorkedLine::FromRun)
        m_steps.push_back({WorkedLine::Words, m_phase, std::exchange(m_lead, {})});
    step.phase = m_phase;
    step.occasion = m_occasion;
    step.since = m_since;
    m_steps.push_back(std::move(step));
}

void Working::say(const QString& sentence)
{
    m_lead.clear();
    write({.words = sentence});
}

bool Working::law(const Sum& left, const Sum& right, const QString& label)
{
    if ((left - right).isZero() || !holdsInRun(left, right))
        return false;
    m_zeros.push_back(left - right);
    const bool turns = left.isZero() || (left.side(1).isZero() && right.side(1).isZero());
    const auto ordered = [](const Sum& sum) { return sum.side(1) - sum.side(-1); };
    if (!turns)
        write({WorkedLine::Law, 0, label, ordered(left), ordered(right)});
    else if (left.isZero())
        write({WorkedLine::Law, 0, label, left, ordered(right)});
    else
        write({WorkedLine::Law, 0, label, -left, -right});
    return true;
}

void Working::imply(const Sum& left, const Sum& right)
{
    m_implied = holdsInRun(left, right);
    if (m_implied)
        m_zeros.insert(m_zeros.begin(), left - right);
}

Sum Working::factored(const Sum& sum)
{
    const Sum common = commonFactor(sum);
    return sum.terms.size() < 2 ? sum : common * bracket(sum / common);
}

void Working::conclude(Quantity* target, const Sum& formula, bool root, bool solved)
{
    m_lead.clear();
    target->standing = Quantity::Found;
    const bool holds = agree(formula.value(), std::pow(target->value, root ? 2 : 1),
                             target->value == 0 ? formula.scale() : 0);
    // A law that is its own solution is not written twice.
    const bool repeats = solved && holds && !root && m_steps.back().kind == WorkedLine::Law &&
                         m_steps.back().left == Sum(target) && (m_steps.back().right - formula).isZero();
    if (repeats)
        m_steps.pop_back();
    write({WorkedLine::Result,
           0,
           {},
           target,
           holds ? formula : Sum(),
           root,
           solved && !repeats && m_steps.back().kind == WorkedLine::Law});
}

void Working::conclude(Quantity* target, const Isolated& found)
{
    Sum formula;
    if (!found.times.isZero() && found.times.terms.size() + found.equals.terms.size() <= mostFormulaTerms) {
        formula = found.equals / found.times;
        if (found.times.terms.size() > 1 || (hasFraction(formula) && !hasFraction(found.equals)))
            formula = factored(found.equals) / factored(found.times);
    }
    const std::vector<Quantity*> parts = formula.quantities();
    if (found.square && parts.size() == 1 && formula == squared(parts.front()))
        conclude(target, parts.front(), false, true);
    else
        conclude(target, formula.side(1) - formula.side(-1), found.square, true);
}

bool Working::findAmong(const std::vector<Quantity*>& targets)
{
    std::vector<std::pair<Quantity*, Isolated>> fixed;
    for (Quantity* target : targets) {
        if (const std::optional<Isolated> found = isolate(target, m_zeros))
            fixed.emplace_back(target, *found);
    }
    std::ranges::stable_sort(fixed, {}, [](const auto& each) { return each.second.laws; });
    fixed.resize(std::min(fixed.size(), std::exchange(m_implied, false) ? fixed.size() : 1));
    for (const auto& [target, found] : fixed) {
        if (target->standing == Quantity::Sought)
            conclude(target, found);
    }
    return !fixed.empty();
}

std::vector<Quantity*> Working::unknowns() const
{
    std::vector<Quantity*> all;
    for (const Sum& zero : m_zeros)
        std::ranges::copy(zero.unknowns(), std::back_inserter(all));
    std::ranges::sort(all, {}, &Quantity::serial);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

void Working::solveSome()
{
    while (findAmong(unknowns())) {
    }
}

void Working::solve(std::vector<Quantity*> first)
{
    std::ranges::copy(unknowns(), std::back_inserter(first));
    for (;;) {
        std::erase_if(first,
                      [](const Quantity* each) { return !each || each->standing != Quantity::Sought; });
        if (first.empty())
            break;
        if (!findAmong(first))
            fromRun(first.front());
    }
    m_zeros.clear();
    m_lead.clear();
}

Sum Working::define(Quantity* target, const Sum& formula, bool root)
{
    if (!target || target->standing != Quantity::Sought)
        return target;
    if (!formula.unknowns().empty() || !agree(formula.value(), std::pow(target->value, root ? 2 : 1),
                                              target->value == 0 ? formula.scale() : 0))
        return fromRun(target);
    if (!m_lead.isEmpty())
        say(QString(m_lead));
    conclude(target, formula.side(1) - formula.side(-1), root, false);
    return target;
}

Sum Working::fromRun(Quantity* target)
{
    if (target && target->standing == Quantity::Sought) {
        target->standing = Quantity::Found;
        write({WorkedLine::FromRun, 0, {}, target});
    }
    return target;
}

void Working::ask(const Sum& found, int interest)
{
    for (Step& step : m_steps) {
        if (step.kind == WorkedLine::Result && step.left == found.size())
            step.interest = std::max(step.interest, interest);
    }
}

} // namespace springlab::solution
