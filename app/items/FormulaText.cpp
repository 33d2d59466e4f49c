#include "app/items/FormulaText.h"

namespace springlab {
namespace {

constexpr double formulaLeading = 0.14; // of the type's size

} // namespace

FormulaText::FormulaText(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &FormulaText::changed, this, &FormulaText::set);
    connect(this, &FormulaText::widthChanged, this, &FormulaText::set);
}

void FormulaText::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    set();
}

void FormulaText::set()
{
    if (!isComponentComplete() || width() <= 0)
        return;
    double height = 0;
    for (const Lettering& line : Lettering::wrapped(m_markup, m_pixelSize, width() - 2, m_strong))
        height += line.size().height() + formulaLeading * m_pixelSize;
    setImplicitHeight(std::ceil(height));
    update();
}

/// It is set again, since shaped text belongs to the thread that made it.
void FormulaText::paint(QPainter* painter)
{
    double top = 0;
    for (const Lettering& line : Lettering::wrapped(m_markup, m_pixelSize, width() - 2, m_strong)) {
        line.draw(*painter, {1, top}, m_colour);
        top += line.size().height() + formulaLeading * m_pixelSize;
    }
}

} // namespace springlab
