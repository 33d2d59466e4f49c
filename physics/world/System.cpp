#include "physics/world/System.h"

namespace springlab::world {
namespace {

double coupling(const Gradient& one, const Gradient& other, const Lightness& lightness)
{
    double sum = 0;
    one.forEach([&](int body, Vec2 way) { sum += lightness[body] * dot(way, other.of(body)); },
                other.bodies());
    return sum;
}

} // namespace

/// Gaussian elimination in the order given, so that of two demands that repeat each other the later gives
/// way. Most pairs share no body, and their zeros are passed over.
bool System::eliminate(double leastPivot)
{
    const std::size_t count = m_demands.size();
    m_matrix.resize(count * count);
    bool independent = true;
    for (std::size_t row = 0; row < count; ++row) {
        Row& demand = m_demands[row];
        double* entries = &m_matrix[row * count];
        for (std::size_t column = 0; column < count; ++column)
            entries[column] = coupling(demand.gradient, m_demands[column].effect, m_lightness);
        for (std::size_t above = 0; above < row; ++above) {
            if (entries[above] == 0)
                continue;
            const double* pivots = &m_matrix[above * count];
            const double factor = entries[above] =
                m_demands[above].repeats ? 0 : entries[above] / pivots[above];
            for (std::size_t column = above + 1; column < count; ++column)
                entries[column] -= factor * pivots[column];
        }
        demand.repeats =
            !(std::abs(entries[row]) > leastPivot * coupling(demand.gradient, demand.gradient, m_lightness));
        independent = independent && !demand.repeats;
    }
    return independent;
}

bool System::factor(const Model& model, double leastPivot)
{
    m_lightness = model.lightness;
    m_lopsided = model.lopsided;
    return eliminate(leastPivot);
}

void System::factorEvenly(const Model& model, double leastPivot)
{
    for (int body = 0; body < model.bodyCount(); ++body)
        m_lightness[body] = model.isDriven(body) ? 0 : 1;
    m_lopsided = false;
    eliminate(leastPivot);
}

void System::meet(PerBody& vectors)
{
    for (Row& demand : m_demands)
        demand.size = 0;
    improve(vectors);
    if (m_lopsided)
        improve(vectors);
}

void System::improve(PerBody& vectors)
{
    const std::size_t count = m_demands.size();
    for (std::size_t row = 0; row < count; ++row) {
        Row& demand = m_demands[row];
        demand.change = -demand.gradient.along(vectors) - demand.offset;
        for (std::size_t column = 0; column < row; ++column)
            demand.change -= m_matrix[row * count + column] * m_demands[column].change;
    }
    for (std::size_t row = count; row-- > 0;) {
        Row& demand = m_demands[row];
        for (std::size_t column = row + 1; column < count; ++column)
            demand.change -= m_matrix[row * count + column] * m_demands[column].change;
        demand.change = demand.repeats ? 0 : demand.change / m_matrix[row * count + row];
        demand.size += demand.change;
        demand.effect.forEach([&](int body, Vec2 way) {
            vectors[body] = vectors[body] + m_lightness[body] * demand.change * way;
        });
    }
}

} // namespace springlab::world
