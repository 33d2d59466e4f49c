#include "app/models/scene/Pen.h"

#include <QUndoCommand>

namespace springlab {

class Pen::Step : public QUndoCommand {
public:
    Step(Pen& pen, QList<InkStroke> after) : m_pen(pen), m_before(pen.strokes()), m_after(std::move(after)) {}

    void undo() override { m_pen.show(m_before); }
    void redo() override { m_pen.show(m_after); }

private:
    Pen& m_pen;
    QList<InkStroke> m_before;
    QList<InkStroke> m_after;
};

Pen::Pen(Experiment& experiment, Notice& notice) : m_experiment(experiment), m_notice(notice)
{
    connect(&experiment, &Experiment::notesChanged, this, &Pen::inkChanged);
}

bool Pen::hasInkOn(const QString& surface) const
{
    return std::ranges::any_of(strokes(),
                               [&surface](const InkStroke& stroke) { return stroke.surface == surface; });
}

QColor Pen::colourOf(int colour, bool dark)
{
    constexpr std::array<std::array<QRgb, 2>, InkStroke::colours> inks{
        {{0xE01E37, 0xFF6B7A}, {0x1A56E8, 0x6FA8FF}, {0x0B8A3C, 0x5BE08A}, {0x17212E, 0xFFE66B}}};
    return QColor::fromRgb(inks.at(static_cast<std::size_t>(colour) % inks.size()).at(dark ? 1 : 0));
}

void Pen::add(const InkStroke& stroke)
{
    if (m_experiment.notes().pointCount() + stroke.points.size() <= Notes::mostPoints) {
        change(QList(strokes()) << stroke);
        return;
    }
    m_notice.warn(
        [] { return tr("This scene has as much ink as its file can hold. Erase some to draw more."); });
    emit inkChanged();
}

void Pen::remove(const QSet<qsizetype>& places)
{
    QList<InkStroke> kept;
    for (qsizetype place = 0; place < strokes().size(); ++place) {
        if (!places.contains(place))
            kept << strokes().at(place);
    }
    change(kept);
}

void Pen::clear()
{
    change({});
}

void Pen::change(QList<InkStroke> strokes)
{
    if (strokes.size() != this->strokes().size())
        emit m_experiment.changes()->stepMade(new Step(*this, std::move(strokes)));
}

void Pen::show(QList<InkStroke> strokes)
{
    m_experiment.annotate({std::move(strokes), m_experiment.notes().marks});
}

} // namespace springlab
