#include "app/items/export/Paper.h"

#include <QGuiApplication>
#include <QTextBlock>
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
