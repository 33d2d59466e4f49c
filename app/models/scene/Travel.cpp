#include "app/models/scene/Travel.h"

#include "app/models/text/Numbers.h"

#include <algorithm>

namespace springlab {
namespace {

constexpr double catchWidth = 0.038; // of the travel: about a centimetre on a board

} // namespace

Travel::Travel(const Feel& feel, const Parameter& range)
    : m_low(feel.most > 0 ? std::max(range.minimum, -feel.most) : range.minimum),
      m_high(feel.most > 0 ? std::min(range.maximum, feel.most) : range.maximum),
      m_knee(feel.knee > 0 ? feel.knee : std::max(range.minimum, 0.0)), m_step(feel.step),
      m_stride(feel.stride),
      m_finest(m_knee > 0 && m_knee < 0.1 ? std::min(0.01, range.minimum > 0 ? range.minimum : 1) : 0.1),
      m_catches(feel.catches)
{
}

double Travel::stretched(double value) const
{
    const double from = value - std::max(m_low, 0.0);
    return m_knee > 0 ? std::copysign(std::log1p(std::abs(from) / m_knee), from) : from;
}

double Travel::evenPositionOf(double value) const
{
    return (stretched(std::clamp(value, m_low, m_high)) - stretched(m_low)) /
           (stretched(m_high) - stretched(m_low));
}

double Travel::evenValueAt(double position) const
{
    const double along = stretched(m_low) + position * (stretched(m_high) - stretched(m_low));
    if (m_knee == 0)
        return std::clamp(std::round((std::max(m_low, 0.0) + along) / m_step) / std::round(1 / m_step), m_low,
                          m_high);
    const double value = std::max(m_low, 0.0) + std::copysign(m_knee * std::expm1(std::abs(along)), along);
    return std::clamp(roundToFigures(std::round(value * 1e4) / 1e4, 2), m_low, m_high);
}

double Travel::positionOf(double value) const
{
    double position = evenPositionOf(value) * (1 - catchWidth * static_cast<double>(m_catches.size()));
    for (const double caught : m_catches)
        position += value > caught ? catchWidth : value == caught ? catchWidth / 2 : 0;
    return position;
}

double Travel::valueAt(double position) const
{
    double passed = 0;
    for (const double caught : m_catches) {
        if (std::abs(position - positionOf(caught)) <= catchWidth / 2)
            return caught;
        passed += position > positionOf(caught) ? catchWidth : 0;
    }
    return evenValueAt((position - passed) / (1 - catchWidth * static_cast<double>(m_catches.size())));
}

double Travel::roundValueAfter(double value, int direction) const
{
    std::vector<double> values = m_catches;
    values.insert(values.end(), {m_low, 0, m_high});
    for (int count = -1; m_stride > 0 && count <= 1; ++count)
        values.push_back(roundToFigures((std::round(value / m_stride) + count) * m_stride, 6));
    for (int power = 0; m_stride == 0 && m_finest * std::pow(10.0, power) < m_high; ++power) {
        for (const double digits : {1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0}) {
            const double size = roundToFigures(digits * m_finest * std::pow(10.0, power), 6);
            values.insert(values.end(), {size, -size});
        }
    }
    std::erase_if(values, [&](double each) {
        return each < m_low || each > m_high || direction * (each - value) < 1e-9;
    });
    return values.empty() ? value : direction > 0 ? std::ranges::min(values) : std::ranges::max(values);
}

} // namespace springlab
