#include "app/models/ParameterModel.h"

#include "app/io/JsonField.h"
#include "app/models/PartEdits.h"
#include "app/models/Travel.h"
#include "app/models/text/Names.h"
#include "app/models/text/Numbers.h"
#include "app/models/text/TypedValue.h"
#include "app/models/text/Words.h"

#include <algorithm>

namespace springlab {

ParameterModel::ParameterModel(QObject* parent) : QObject(parent)
{
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &ParameterModel::described);
    connect(this, &ParameterModel::described, this, &ParameterModel::named);
}

void ParameterModel::setLab(Lab* lab)
{
    m_lab = lab;
    if (lab) {
        connect(lab->run(), &RunModel::momentChanged, this, &ParameterModel::read);
        connect(lab->run(), &RunModel::parametersChanged, this, &ParameterModel::named);
        connect(lab->experiment()->changes(), &Changes::interrupted, this, &ParameterModel::interrupted);
    }
    read();
}

void ParameterModel::setKey(const QString& key)
{
    m_key = key;
    m_part = findPartParameter(key.toStdString());
    const Parameter* parameter = m_part ? &m_part->range : findParameter(key.toStdString());
    m_parameter =
        parameter
            ? *parameter
            : Parameter{{}, key.startsWith(u'v') ? "m/s" : "m", -coordinateLimit, coordinateLimit, nullptr};
    emit described();
    read();
}

QString ParameterModel::name() const
{
    const bool rigid = m_lab && m_key == "restLength" && hasRigidLink(m_lab->run()->setup());
    return rigid ? tr("Length") : Names::ofParameter(m_key);
}

QString ParameterModel::symbol() const
{
    if (m_lab && m_key == "mass" && hasFreeAnchor(m_lab->run()->setup()))
        return QStringLiteral("$m_1$");
    if (m_lab && m_key == "restLength" && hasRigidLink(m_lab->run()->setup()))
        return QStringLiteral("$L$");
    // Its own row is folded away, but it may be what holds the body still.
    if (const auto& rail =
            m_lab && m_part ? fittingsOf(m_lab->run()->setup(), m_part->ball).rail : std::nullopt;
        rail && m_key.endsWith(".friction") && rail->staticFriction != rail->friction)
        return tr("%1 (%2)").arg(Names::parameterSymbol(m_key),
                                 "$μ_s$\u00a0=\u00a0" + shortest(rail->staticFriction));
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

bool ParameterModel::slides() const
{
    if (m_part)
        return !m_key.contains("thread") && m_key != "floor" && m_key != "wall";
    return m_parameter.member && m_parameter.member != &Setup::zeroHeight;
}

double* ParameterModel::valueIn(Setup& setup) const
{
    if (m_part)
        return m_part->in(setup);
    if (m_parameter.member)
        return &(setup.*m_parameter.member);
    Vec2& pair = m_key.startsWith(u'v') ? setup.velocity : setup.position;
    return m_key.endsWith(u'x') ? &pair.x : &pair.y;
}

double ParameterModel::position() const
{
    return Travel(m_key, m_parameter).positionOf(m_value);
}

double ParameterModel::valueAt(double position) const
{
    return Travel(m_key, m_parameter).valueAt(position);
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

void ParameterModel::step(int direction)
{
    if (const double next = Travel(m_key, m_parameter).roundValueAfter(m_value, direction); next != m_value)
        apply(next);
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
    if (const double* value = valueIn(setup); value && std::exchange(m_value, *value) != *value)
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
    double* place = valueIn(setup);
    if (!place)
        return;
    if (m_part && m_key.endsWith("angle")) {
        run.edit(withRailAngle(setup, m_part->ball, value));
        return;
    }
    std::optional<Rail>& rail = fittingsOf(setup, m_part ? m_part->ball : TheBall).rail;
    const bool oneCoefficient = rail && (rail->friction == rail->staticFriction || value == 0); // 0 is smooth
    *place = value;
    if (rail && place == &rail->staticFriction)
        rail->friction = std::min(rail->friction, value);
    else if (rail && place == &rail->friction)
        rail->staticFriction = oneCoefficient ? value : std::max(rail->staticFriction, value);
    run.edit(setup);
}

} // namespace springlab
