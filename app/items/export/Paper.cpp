#include "app/items/export/Paper.h"

#include "app/items/paint/Lettering.h"
#include "app/models/lessons/Typesetter.h"

#include <QGuiApplication>
#include <QTextBlock>
#include <QTextBoundaryFinder>
#include <QTextDocument>
#include <QTextLayout>

namespace springlab {
namespace {

double indentOnPaper(const Paper::Paragraph& paragraph)
{
    return paragraph.label.isEmpty() ? 0 : 1.7 * paragraph.size * Paper::unit;
}

/// Returns its height.
double layOutOnPaper(QTextDocument& document, const QString& html, double size, double width)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(qRound(size * Paper::unit));
    document.setDefaultFont(font);
    document.setDocumentMargin(0);
    document.setHtml("<p style='line-height:120%'>" + html + "</p>");
    document.setTextWidth(width);
    return document.size().height();
}

/// A longer title ends after a whole word.
QString withinTwoLines(const QString& title)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(14 * Paper::unit);
    const QString cut = QFontMetricsF(font).elidedText(title, Qt::ElideRight, 1.8 * Paper::width);
    if (cut == title)
        return title;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, title);
    breaks.setPosition(cut.size());
    const qsizetype end = breaks.toPreviousBoundary();
    return end > 0 ? title.left(end).trimmed() + u'…' : cut;
}

} // namespace

Paper::Paper(const QString& title)
{
    m_buffer.open(QIODevice::WriteOnly);
    m_writer.setPageSize(QPageSize(QPageSize::A4));
    m_writer.setPageMargins({});
    m_writer.setResolution(96 * unit);
    m_writer.setTitle(title);
    m_writer.setCreator("SpringLab");
    m_painter.begin(&m_writer);
}

void Paper::newPage()
{
    m_writer.newPage();
    m_top = head;
    ++m_page;
}

void Paper::makeRoom(double height)
{
    if (m_top > head && m_top + height > foot)
        newPage();
}

double Paper::heightOf(const Paragraph& paragraph, double columnWidth)
{
    QTextDocument document;
    return layOutOnPaper(document, paragraph.html, paragraph.size, columnWidth - indentOnPaper(paragraph)) +
           paragraph.gapAfter * unit;
}

void Paper::write(const Paragraph& paragraph, double columnWidth)
{
    const double indent = indentOnPaper(paragraph);
    QTextDocument document;
    const double height = layOutOnPaper(document, paragraph.html, paragraph.size, columnWidth - indent);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QTextLayout& layout = *block.layout();
        for (int index = 0; index < layout.lineCount(); ++index) {
            const QTextLine line = layout.lineAt(index);
            const double down = layout.position().y() + line.y();
            if (m_top + down + line.height() > foot + 12 * unit) { // a last line may hang into the margin
                newPage();
                m_top -= down;
            }
            m_painter.setPen(Qt::black);
            line.draw(&m_painter, QPointF(margin + indent, m_top + layout.position().y()));
            if (index == 0 && block == document.begin() && indent > 0) {
                m_painter.setFont(document.defaultFont());
                m_painter.drawText(QPointF(margin, m_top + down + line.ascent()), paragraph.label);
            }
        }
    }
    m_top += height + paragraph.gapAfter * unit;
}

void Paper::writeFormulas(const QString& markup, double size, double indent, bool strong)
{
    for (const Lettering& line : Lettering::wrapped(markup, size * unit, width - indent * unit, strong)) {
        makeRoom(line.size().height());
        line.draw(m_painter, {margin + indent * unit, m_top}, Qt::black);
        m_top += line.size().height() + 0.25 * size * unit;
    }
}

void Paper::writeTitle(const QString& heading, const QString& title)
{
    write({"<b>" + heading + "</b>", 22, 2});
    write({Typesetter::withUnitsKept(withinTwoLines(title.simplified())).toHtmlEscaped(), 14, 8});
}

void Paper::writeNameLine()
{
    write({tr("Name ______________________  Class ____________  Date ____________")
               .replace("  ", " &nbsp; &nbsp; "),
           14, 10});
}

void Paper::drawFrame(const QRectF& bounds)
{
    m_painter.setPen(QPen(Qt::black, 0.7 * unit));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRect(bounds);
}

QByteArray Paper::finish()
{
    m_painter.end();
    return m_buffer.data();
}

} // namespace springlab
