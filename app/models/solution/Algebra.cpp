#include "app/models/solution/Algebra.h"

#include <QStringList>

#include <bit>
#include <map>
#include <numeric>

namespace springlab::solution {
namespace {

constexpr int mostTogether = 5;      // laws that are solved at once
constexpr std::size_t mostLaws = 12; // that are looked among
constexpr std::size_t mostTerms = 200;

std::pair<qsizetype, int> placeInProduct(const Quantity* quantity)
{
    static const QStringList units{"", "kg", "N/m", "N", "m/s²", "m/s", "m", "s", "J"};
    const bool ratio = quantity->form != Quantity::Plain && quantity->unit.isEmpty();
    return {ratio ? 2 * units.size()
                  : 2 * units.indexOf(quantity->unit) + qsizetype(quantity->form == Quantity::Bracket),
            quantity->serial};
}

Term productOf(Term left, const Term& right, int sign)
{
    left.factor *= sign > 0 ? right.factor : 1 / right.factor;
    for (const auto& [quantity, power] : right.powers) {
        const auto known = std::ranges::find(left.powers, quantity, &std::pair<Quantity*, int>::first);
        (known == left.powers.end() ? left.powers.emplace_back(quantity, 0) : *known).second += sign * power;
    }
    std::erase_if(left.powers, [](const auto& each) { return each.second == 0; });
    std::ranges::sort(left.powers, {}, [](const auto& each) { return placeInProduct(each.first); });
    return left;
}

Sum sumOfTerm(Term term)
{
    Sum sum;
    sum.terms = {std::move(term)};
    return sum;
}

Sum powerOfSum(const Sum& base, int power)
{
    Sum result = 1.0;
    for (int count = 0; count < std::abs(power); ++count)
        result = power > 0 ? result * base : result / base;
    return result;
}

/// Brackets with an unknown in them are multiplied out.
Sum opened(const Sum& sum)
{
    Sum result;
    for (const Term& term : sum.terms) {
        Sum product = term.factor;
        for (const auto& [quantity, power] : term.powers) {
            const bool opens =
                quantity->form == Quantity::Bracket && power > 0 && !quantity->inner.unknowns().empty();
            product = product * powerOfSum(opens ? opened(quantity->inner) : Sum(quantity), power);
        }
        result = result + product;
    }
    return result;
}

/// The coefficient of each power of an unknown, less those that come to nothing.
std::map<int, Sum> byPowers(const Sum& sum, Quantity* unknown)
{
    std::map<int, Sum> parts;
    for (const Term& term : sum.terms)
        parts[term.powerOf(unknown)] =
            parts[term.powerOf(unknown)] + sumOfTerm(term) / powerOfSum(unknown, term.powerOf(unknown));
    std::erase_if(parts, [](const auto& part) {
        return part.first != 0 && part.second.unknowns().empty() &&
               agree(part.second.value(), 0, part.second.scale());
    });
    return parts;
}

/// Uses up one of the laws to put an unknown out of the others. Returns false if none serves.
bool putOut(std::vector<Sum>& zeros, Quantity* unknown)
{
    int step = 0; // its powers are all multiples of this
    for (const Sum& zero : zeros) {
        for (const Term& term : zero.terms)
            step = std::gcd(step, term.powerOf(unknown));
    }
    const auto costOf = [&](const Sum& zero) {
        std::map<int, Sum> parts = byPowers(zero, unknown);
        parts.erase(0);
        const bool serves = parts.size() == 1 && parts.contains(step) && parts[step].unknowns().empty();
        return serves ? 10 * parts[step].terms.size() + zero.terms.size() : mostTerms;
    };
    const auto best = std::ranges::min_element(zeros, {}, costOf);
    if (step == 0 || costOf(*best) >= mostTerms)
        return step == 0;
    std::map<int, Sum> pivot = byPowers(*best, unknown);
    zeros.erase(best);
    for (Sum& zero : zeros) {
        const std::map<int, Sum> parts = byPowers(zero, unknown);
        if (parts.empty() || parts.begin()->first < 0 || zero.terms.size() > mostTerms)
            return false;
        zero = {};
        for (const auto& [power, part] : parts)
            zero = zero + part * powerOfSum(-pivot[0], power / step) *
                              powerOfSum(pivot[step], (parts.rbegin()->first - power) / step);
    }
    return true;
}

std::optional<Isolated> isolateIn(std::vector<Sum> zeros, Quantity* target, std::vector<Quantity*> others)
{
    while (!others.empty() && zeros.size() > 1) {
        const auto goes = [&zeros](Quantity* other) {
            std::vector<Sum> fewer = zeros;
            return putOut(fewer, other) && !(zeros = fewer).empty();
        };
        const auto gone = std::ranges::find_if(others, goes);
        if (gone == others.end())
            return std::nullopt;
        others.erase(gone);
    }
    std::map<int, Sum> parts = byPowers(zeros.front(), target);
    if (zeros.front().unknowns() != std::vector{target} || parts.empty() || parts.rbegin()->first <= 0)
        return std::nullopt;
    const int power = parts.rbegin()->first - (parts.size() == 1 ? 0 : parts.begin()->first);
    if (parts.size() > 2 || power > 2)
        return Isolated();
    return Isolated{parts.rbegin()->second, parts.size() == 1 ? Sum() : -parts.begin()->second, power == 2};
}

} // namespace

double Term::value() const
{
    double product = factor;
    for (const auto& [quantity, power] : powers)
        product *= std::pow(quantity->value, power);
    return product;
}

int Term::powerOf(const Quantity* quantity) const
{
    const auto found = std::ranges::find(powers, quantity, &std::pair<Quantity*, int>::first);
    return found == powers.end() ? 0 : found->second;
}

Sum::Sum(double number) : terms(number == 0 ? 0 : 1, Term{number}) {}

Sum::Sum(Quantity* quantity) : terms(quantity ? 1 : 0, Term{1, {{quantity, 1}}}) {}

double Sum::value() const
{
    return std::accumulate(terms.begin(), terms.end(), 0.0,
                           [](double sum, const Term& term) { return sum + term.value(); });
}

double Sum::scale() const
{
    return std::accumulate(terms.begin(), terms.end(), 0.0,
                           [](double sum, const Term& term) { return sum + std::abs(term.value()); });
}

Quantity* Sum::single() const
{
    const bool is = terms.size() == 1 && std::abs(terms[0].factor) == 1 && terms[0].powers.size() == 1 &&
                    terms[0].powers[0].second == 1;
    return is ? terms[0].powers[0].first : nullptr;
}

std::vector<Quantity*> Sum::quantities() const
{
    std::vector<Quantity*> all;
    for (const Term& term : terms) {
        for (const auto& [quantity, power] : term.powers) {
            std::vector<Quantity*> own = quantity->inner.quantities();
            if (quantity->form != Quantity::Bracket)
                own.push_back(quantity);
            std::ranges::copy_if(own, std::back_inserter(all),
                                 [&all](Quantity* each) { return std::ranges::count(all, each) == 0; });
        }
    }
    return all;
}

std::vector<Quantity*> Sum::unknowns() const
{
    std::vector<Quantity*> all = quantities();
    std::erase_if(all, [](const Quantity* each) { return each->standing != Quantity::Sought; });
    return all;
}

Sum Sum::side(int sign) const
{
    Sum part = *this;
    std::erase_if(part.terms, [sign](const Term& term) { return sign * term.factor < 0; });
    return sign * part;
}

Sum Sum::size() const
{
    return signedAs(value() != 0 || isZero() ? value() : terms.front().factor, *this);
}

Sum operator+(Sum left, const Sum& right)
{
    for (const Term& term : right.terms) {
        const auto like = std::ranges::find(left.terms, term.powers, &Term::powers);
        if (like == left.terms.end())
            left.terms.push_back(term);
        else if (std::abs(like->factor += term.factor) < 1e-12)
            left.terms.erase(like);
    }
    return left;
}

Sum operator-(const Sum& sum)
{
    return -1.0 * sum;
}

Sum operator-(const Sum& left, const Sum& right)
{
    return left + -right;
}

Sum operator*(const Sum& left, const Sum& right)
{
    Sum product;
    for (const Term& one : left.terms) {
        for (const Term& other : right.terms)
            product = std::move(product) + sumOfTerm(productOf(one, other, 1));
    }
    return product;
}

Sum operator/(const Sum& left, const Sum& right)
{
    Sum quotient = left;
    for (Term& term : quotient.terms)
        term = productOf(term, right.isZero() ? Term{0} : right.terms.front(), -1);
    return quotient;
}

bool agree(double one, double other, double scale)
{
    return std::abs(one - other) <= 2e-7 * std::max({std::abs(one), std::abs(other), scale}) + 1e-13;
}

std::optional<Isolated> isolate(Quantity* target, const std::vector<Sum>& zeros)
{
    std::vector<Sum> laws;
    std::vector<std::vector<Quantity*>> unknowns;
    for (const Sum& zero : zeros) {
        if (!zero.unknowns().empty() && laws.size() < mostLaws)
            unknowns.push_back(laws.emplace_back(opened(zero)).unknowns());
    }
    const auto lengthOf = [](const Isolated& each) {
        return each.times.isZero() ? mostTerms : 2 * each.times.terms.size() + each.equals.terms.size();
    };
    std::optional<Isolated> best;
    for (int count = 1; count <= mostTogether && !best; ++count) {
        for (unsigned chosen = 1; chosen < 1U << laws.size(); ++chosen) {
            std::vector<Sum> some;
            std::vector<Quantity*> others;
            for (unsigned rest = std::popcount(chosen) == count ? chosen : 0; rest != 0; rest &= rest - 1) {
                some.push_back(laws[std::countr_zero(rest)]);
                std::ranges::copy_if(
                    unknowns[std::countr_zero(rest)], std::back_inserter(others),
                    [&others](Quantity* each) { return std::ranges::count(others, each) == 0; });
            }
            if (std::ssize(others) != count || std::erase(others, target) == 0)
                continue;
            if (const std::optional<Isolated> found = isolateIn(some, target, others);
                found && (!best || lengthOf(*found) < lengthOf(*best)))
                best = {found->times, found->equals, found->square, count};
        }
    }
    return best;
}

Sum commonFactor(const Sum& sum)
{
    constexpr double parts = 720720; // every small denominator divides it
    Sum common = 1.0;
    long long whole = 0;
    for (const Term& term : sum.terms) {
        whole = std::gcd(whole, std::llround(parts * term.factor));
        for (const auto& each : term.powers) {
            const auto powerIn = [&each](const Term& other) { return other.powerOf(each.first); };
            const int least = powerIn(*std::ranges::min_element(sum.terms, {}, powerIn));
            common = common * powerOfSum(each.first, least - powerIn(common.terms.front()));
        }
    }
    return signedAs(sum.value(), std::max(static_cast<double>(whole), 1.0) / parts * common);
}

} // namespace springlab::solution
