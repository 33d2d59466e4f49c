#include "app/models/ParameterModel.h"

#include "app/io/JsonField.h"
#include "app/models/text/Names.h"
#include "app/models/text/Numbers.h"
#include "app/models/text/TypedValue.h"
#include "app/models/text/Words.h"

#include <algorithm>

namespace springlab {
namespace {

/// The value above which a slider is logarithmic, or zero for a linear one. Below it the slider runs
/// evenly to its minimum, so that it can reach zero.
double kneeOf(const Parameter& parameter)
{
    if (parameter.key == "drag")
        return 0.005;
    if (parameter.key == "restLength")
        return 0.5;
    return std::max(parameter.minimum, 0.0);
}

} // namespace

ParameterModel::ParameterModel(QObject* parent) : QObject(parent)
{
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &ParameterModel::described);
}

void ParameterModel::setLab(Lab* lab)
{
    m_lab = lab;
    if (lab) {
        connect(lab->run(), &RunModel::momentChanged, this, &ParameterModel::read);
        connect(lab->experiment()->changes(), &Changes::interrupted, this, &ParameterModel::interrupted);
    }
    read();
}

void ParameterModel::setKey(const QString& key)
{
    m_key = key;
    const Parameter* parameter = findParameter(key.toStdString());
    m_parameter =
        parameter
            ? *parameter
            : Parameter{{}, key.startsWith(u'v') ? "m/s" : "m", -coordinateLimit, coordinateLimit, nullptr};
    emit described();
    read();
}

QString ParameterModel::name() const
{
    return Names::ofParameter(m_key);
}

QString ParameterModel::symbol() const
{
    return Names::parameterSymbol(m_key);
}

QString ParameterModel::unit() const
{
    return toQString(m_parameter.unit);
}

QString ParameterModel::text() const
{
    return shortest(m_parameter.member ? roundToFigures(m_value, 4) : std::round(m_value * 1000) / 1000);
}

double& ParameterModel::valueIn(Setup& setup) const
{
    if (m_parameter.member)
        return setup.*m_parameter.member;
    Vec2& pair = m_key.startsWith(u'v') ? setup.velocity : setup.position;
    return m_key.endsWith(u'x') ? pair.x : pair.y;
}

double ParameterModel::position() const
{
    const double knee = kneeOf(m_parameter);
    const double above = std::max(m_value - m_parameter.minimum, 0.0);
    const double range = m_parameter.maximum - m_parameter.minimum;
    return knee > 0 ? std::log1p(above / knee) / std::log1p(range / knee) : above / range;
}

double ParameterModel::valueAt(double position) const
{
    const double knee = kneeOf(m_parameter);
    const double range = m_parameter.maximum - m_parameter.minimum;
    const double above = knee > 0 ? knee * std::expm1(position * std::log1p(range / knee)) : position * range;
    const double value = m_parameter.minimum + above;
    const double rounded =
        knee > 0 ? roundToFigures(std::round(value * 1e4) / 1e4, 2) : std::round(10 * value) / 10;
    return std::clamp(rounded, m_parameter.minimum, m_parameter.maximum);
}

void ParameterModel::setPressed(bool pressed)
{
    Changes& changes = *m_lab->experiment()->changes();
    pressed ? changes.beginGesture() : changes.endGesture();
}

void ParameterModel::slideTo(double position)
{
    apply(valueAt(position));
}

void ParameterModel::nudge(int direction)
{
    for (int count = 1; count <= 100; ++count) {
        const double value = valueAt(position() + direction * count * 0.005);
        if (direction * (value - m_value) > 0) {
            apply(value);
            return;
        }
    }
}

bool ParameterModel::enter(const QString& typed)
{
    m_lab->notice()->dismiss();
    return m_lab->notice()->attempt([&] { apply(TypedValue::read(typed, m_key, m_parameter)); });
}

void ParameterModel::read()
{
    if (!m_lab || m_key.isEmpty())
        return;
    Setup setup = m_lab->run()->setup();
    if (std::exchange(m_value, valueIn(setup)) != valueIn(setup))
        emit valueChanged();
}

void ParameterModel::apply(double value)
{
    RunModel& run = *m_lab->run();
    if (m_parameter.member == &Setup::zeroHeight) {
        run.setZeroHeight(value);
        return;
    }
    Setup setup = run.setup();
    // Before the start, a ball that waits at the natural length stays at it.
    if (m_parameter.member == &Setup::restLength && run.time() == 0 &&
        std::abs(run.moment().extension) < 1e-9)
        setup.position = value * (setup.restLength > 0 ? springlab::unit(setup.position) : Vec2{1, 0});
    valueIn(setup) = value;
    run.edit(setup);
}

} // namespace springlab
