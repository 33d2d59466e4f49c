#include "app/models/Pen.h"

#include <QUndoCommand>

namespace springlab {

class Pen::Step : public QUndoCommand {
public:
    Step(Pen& pen, QList<Stroke> after) : m_pen(pen), m_before(pen.m_strokes), m_after(std::move(after)) {}

    void undo() override { m_pen.show(m_before); }
    void redo() override { m_pen.show(m_after); }

private:
    Pen& m_pen;
    QList<Stroke> m_before;
    QList<Stroke> m_after;
};

Pen::Pen(Experiment& experiment) : m_changes(*experiment.changes())
{
    m_changes.keep([this] { return [this, strokes = m_strokes] { show(strokes); }; });
    connect(&experiment, &Experiment::loaded, this, [this] { show({}); });
}

bool Pen::hasInkOn(const QString& surface) const
{
    return std::ranges::any_of(m_strokes,
                               [&surface](const Stroke& stroke) { return stroke.surface == surface; });
}

QColor Pen::colourOf(int colour, bool dark)
{
    constexpr std::array<std::array<QRgb, 2>, 4> inks{
        {{0xE01E37, 0xFF6B7A}, {0x1A56E8, 0x6FA8FF}, {0x0B8A3C, 0x5BE08A}, {0x17212E, 0xFFE66B}}};
    return QColor::fromRgb(inks.at(static_cast<std::size_t>(colour) % inks.size()).at(dark ? 1 : 0));
}

void Pen::add(const Stroke& stroke)
{
    change(QList(m_strokes) << stroke);
}

void Pen::remove(const QSet<qsizetype>& places)
{
    QList<Stroke> kept;
    for (qsizetype place = 0; place < m_strokes.size(); ++place) {
        if (!places.contains(place))
            kept << m_strokes.at(place);
    }
    change(kept);
}

void Pen::clear()
{
    change({});
}

void Pen::change(QList<Stroke> strokes)
{
    if (strokes.size() != m_strokes.size())
        emit m_changes.stepMade(new Step(*this, std::move(strokes)));
}

void Pen::show(QList<Stroke> strokes)
{
    m_strokes = std::move(strokes);
    emit inkChanged();
}

} // namespace springlab
