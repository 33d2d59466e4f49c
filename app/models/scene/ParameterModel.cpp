#include "app/models/scene/ParameterModel.h"

#include "app/io/JsonField.h"
#include "app/models/text/Markup.h"
#include "app/models/text/Numbers.h"
#include "app/models/text/TypedValue.h"

namespace springlab {

void ParameterModel::setLab(Lab* lab)
{
    m_lab = lab;
    if (lab) {
        connect(lab->run(), &RunModel::momentChanged, this, &ParameterModel::read);
        connect(lab->parts(), &PartsModel::changed, this, &ParameterModel::describe);
        connect(lab->builder(), &Builder::changed, this, &ParameterModel::describe);
        connect(lab->experiment()->changes(), &Changes::interrupted, this, &ParameterModel::interrupted);
    }
    describe();
}

void ParameterModel::setKey(const QString& key)
{
    m_key = key;
    describe();
}

void ParameterModel::setOfFigure(bool ofFigure)
{
    m_ofFigure = ofFigure;
    describe();
}

void ParameterModel::describe()
{
    const Setting* own = !m_lab       ? nullptr
                         : m_ofFigure ? m_lab->builder()->setting(m_key)
                                      : m_lab->parts()->setting(m_key);
    const Setting before = std::exchange(m_setting, own ? *own : Settings::described(m_key));
    const auto looks = [](const Setting& each) {
        return std::tuple(each.key, each.name, each.symbol, each.range.minimum, each.range.maximum,
                          each.given, each.shown);
    };
    read();
    if (looks(before) != looks(m_setting)) {
        emit described();
        emit valueChanged();
    }
}

QString ParameterModel::name() const
{
    return asMarkup(m_setting.name);
}

QString ParameterModel::unit() const
{
    return toQString(m_setting.range.unit);
}

QString ParameterModel::text() const
{
    return shortest(m_setting.range.member || m_value > 1e4 || (slides() && m_setting.range.minimum > 0)
                        ? roundToFigures(m_value, 4)
                        : std::round(m_value * 1000) / 1000);
}

double ParameterModel::position() const
{
    return travel().positionOf(m_value);
}

void ParameterModel::setPressed(bool pressed)
{
    Changes& changes = *m_lab->experiment()->changes();
    pressed ? changes.beginGesture() : changes.endGesture();
}

void ParameterModel::slideTo(double position)
{
    apply(travel().valueAt(position));
}

void ParameterModel::nudge(int direction)
{
    for (int count = 1; count <= 100; ++count) {
        const double value = travel().valueAt(position() + direction * count * 0.005);
        if (direction * (value - m_value) > 0) {
            apply(value);
            return;
        }
    }
}

void ParameterModel::step(int direction)
{
    if (const double next = travel().roundValueAfter(m_value, direction); next != m_value)
        apply(next);
}

bool ParameterModel::enter(const QString& typed)
{
    m_lab->notice()->dismiss();
    double value = 0;
    return m_lab->notice()->attempt([&] {
        value = TypedValue::read(typed, m_key, m_setting.range, m_setting.name);
    }) && apply(value);
}

void ParameterModel::read()
{
    if (const double value = m_setting.read ? m_setting.read(*m_lab->run()) : m_value;
        std::exchange(m_value, value) != value)
        emit valueChanged();
}

bool ParameterModel::apply(double value)
{
    const auto write = m_setting.write; // a copy, since the edit describes it anew
    return !write || m_lab->notice()->attempt([&] { write(*m_lab->experiment(), value); });
}

} // namespace springlab
