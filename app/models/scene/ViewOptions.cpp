#include "app/models/scene/ViewOptions.h"

#include <bit>

namespace springlab {

void ViewOptions::setView(const View& view)
{
    m_view = view;
    m_system = 0;
    m_arrowsCovered = m_valuesCovered = m_curvesCovered = false;
    emit changed();
}

void ViewOptions::suggest(const QStringList& charts, double timeSpan)
{
    const auto before = std::pair(this->charts(), this->timeSpan());
    m_suggested.charts = charts;
    m_suggested.timeSpan = timeSpan;
    if (before != std::pair(this->charts(), this->timeSpan()))
        emit changed();
}

void ViewOptions::setTimeSpan(double span)
{
    View view = m_view;
    view.timeSpan = span;
    change(view);
}

void ViewOptions::setSubject(int body)
{
    if (body == m_view.ball)
        return;
    const Changes::Scope scope(m_changes,
                               Changes::Kind::Unrecorded); // taking hold of a ball is no step to undo
    m_view.ball = body;
    m_system = (m_system >> body & 1) != 0 ? m_system : 0;
    emit changed();
}

void ViewOptions::setSystem(int members)
{
    const auto bits = static_cast<unsigned>(members);
    if (bits != 0 && (bits >> subject() & 1U) == 0)
        setSubject(std::countr_zero(bits));
    const int system = std::popcount(bits) > 1 ? members : 0;
    m_apart = m_apart && system == 0;
    if (std::exchange(m_system, system) != system)
        emit changed();
}

void ViewOptions::setApart(bool apart)
{
    m_system = apart ? 0 : m_system;
    if (std::exchange(m_apart, apart) != apart)
        emit changed();
}

void ViewOptions::coverCurves(bool covered)
{
    m_curvesCovered = covered;
    emit changed();
}

void ViewOptions::showLayer(const QString& id, bool shown)
{
    View view = m_view;
    view.show.removeAll(id);
    if (shown)
        view.show.append(id);
    change(view);
}

void ViewOptions::showChart(int place, const QString& id)
{
    View view = m_view;
    view.charts = charts();
    view.charts[place] = id;
    change(view);
}

void ViewOptions::change(const View& view)
{
    if (view == m_view)
        return;
    const Changes::Scope scope(m_changes, Changes::Kind::Edit);
    m_view = view;
    emit changed();
}

} // namespace springlab
