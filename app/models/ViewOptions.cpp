#include "app/models/ViewOptions.h"

namespace springlab {

void ViewOptions::setView(const View& view)
{
    m_view = view;
    m_arrowsCovered = m_valuesCovered = m_curvesCovered = false;
    emit changed();
}

void ViewOptions::setTimeSpan(double span)
{
    m_view.timeSpan = span;
    emit changed();
}

void ViewOptions::coverCurves(bool covered)
{
    m_curvesCovered = covered;
    emit changed();
}

void ViewOptions::showLayer(const QString& id, bool shown)
{
    m_view.show.removeAll(id);
    if (shown)
        m_view.show.append(id);
    emit changed();
}

void ViewOptions::showChart(int place, const QString& id)
{
    m_view.charts[place] = id;
    emit changed();
}

} // namespace springlab
