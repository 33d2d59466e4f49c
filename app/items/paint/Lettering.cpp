#include "app/items/paint/Lettering.h"

#include "app/items/paint/Strokes.h"
#include "app/models/text/Markup.h"

#include <QCache>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QThreadStorage>

namespace springlab {
namespace {

struct ShapedRun {
    QStaticText text;
    QFont font;
    double width;
    double ascent;
};

/// Shaping text is the dear part of a frame, and most of it is the same as in the last one.
ShapedRun shaped(const TextRun& run, int pixelSize, bool strong)
{
    using Key = std::pair<QString, int>;
    // Not thread_local: MinGW frees such an object's storage before it runs the destructor.
    static QThreadStorage<QCache<Key, ShapedRun>*> caches;
    if (!caches.hasLocalData())
        caches.setLocalData(new QCache<Key, ShapedRun>(300));
    QCache<Key, ShapedRun>& cache = *caches.localData();
    const Key key{run.text, 8 * pixelSize + (run.italic ? 4 : 0) + (run.bold ? 2 : 0) + (strong ? 1 : 0)};
    if (const ShapedRun* known = cache.object(key))
        return *known;

    QFont font = QGuiApplication::font();
    font.setPixelSize(pixelSize);
    font.setItalic(run.italic);
    font.setWeight(strong ? QFont::Medium : QFont::Normal);
    if (run.bold)
        font.setWeight(QFont::Bold);
    QStaticText text(run.text);
    text.setTextFormat(Qt::PlainText);
    const QFontMetricsF metrics(font);
    ShapedRun made{text, font, metrics.horizontalAdvance(run.text), metrics.ascent()};
    cache.insert(key, new ShapedRun(made));
    return made;
}

} // namespace

Lettering::Lettering(const QString& markup, double pixelSize, bool strong)
{
    double x = 0;
    for (const TextRun& run : textRuns(markup)) {
        const ShapedRun piece = shaped(run, qRound(run.subscript ? 0.74 * pixelSize : pixelSize), strong);
        const double baseline = (run.subscript ? 1.2 : 1.02) * pixelSize;
        m_pieces.push_back({piece.text, piece.font, {x, std::round(baseline - piece.ascent)}});
        x += piece.width;
    }
    m_size = {x, 1.36 * pixelSize};
}

void Lettering::draw(QPainter& painter, QPointF topLeft, const QColor& colour) const
{
    if (!mayShow(painter, {topLeft, m_size}, m_size.height() / 2))
        return;
    painter.setPen(colour);
    for (const Piece& piece : m_pieces) {
        painter.setFont(piece.font);
        painter.drawStaticText(QPointF(topLeft.toPoint()) + piece.offset, piece.text);
    }
}

void Lettering::draw(QPainter& painter, QPointF point, Qt::Alignment alignment, const QColor& colour) const
{
    const auto share = [alignment](Qt::AlignmentFlag start, Qt::AlignmentFlag end) {
        if (alignment.testFlag(start))
            return 0.0;
        return alignment.testFlag(end) ? 1.0 : 0.5;
    };
    draw(painter,
         point - QPointF(share(Qt::AlignLeft, Qt::AlignRight) * m_size.width(),
                         share(Qt::AlignTop, Qt::AlignBottom) * m_size.height()),
         colour);
}

} // namespace springlab
