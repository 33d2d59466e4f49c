#include "app/items/paint/Lettering.h"

#include "app/items/paint/Strokes.h"

#include <QCache>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QTextBoundaryFinder>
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

/// What lies between two places at which a line may break.
struct TextWord {
    QList<TextRun> runs;
    bool relates = false; // it begins with an equals sign
    bool endsLine = false;
};

std::vector<TextWord> wordsOfMarkup(const QString& markup)
{
    // A fraction or a root stands in the text as one letter.
    QString text;
    std::vector<qsizetype> starts;
    const QList<TextRun> runs = textRuns(markup);
    for (int depth = 0; const TextRun& run : runs) {
        const bool opens = run.kind == TextRun::Fraction || run.kind == TextRun::Root;
        starts.push_back(depth == 0 ? text.size() : -1);
        text += depth > 0 ? QString() : opens ? QStringLiteral("x") : run.text;
        depth += opens ? 1 : run.kind == TextRun::End && depth > 0 ? -1 : 0;
    }
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    std::vector<TextWord> words(1);
    for (std::size_t index = 0; TextRun run : runs) {
        const qsizetype start = starts[index++];
        const QString whole = run.text;
        for (qsizetype done = 0; done == 0 || done < whole.size();) {
            breaks.setPosition(start + done);
            if (start >= 0 && !run.subscript && !run.superscript && breaks.isAtBoundary() &&
                !words.back().runs.isEmpty())
                words.push_back({{}, whole.mid(done).startsWith(u'=') || whole.mid(done).startsWith(u'≈')});
            const qsizetype length =
                start < 0 ? whole.size() + 1 : std::max<qsizetype>(breaks.toNextBoundary() - start - done, 1);
            run.text = whole.mid(done, length);
            words.back().endsLine = run.text.endsWith(u'\n');
            run.text.remove(u'\n').remove(QChar(0x2060));
            words.back().runs << run;
            done += length;
        }
    }
    return words;
}

} // namespace

Lettering::Lettering(QList<TextRun>& runs, double pixelSize, bool strong)
    : m_type(pixelSize), m_above(0.84 * pixelSize), m_below(0.2 * pixelSize)
{
    std::optional<double> subscriptAt; // a power stands over it
    while (!runs.isEmpty()) {
        const TextRun run = runs.takeFirst();
        if (run.kind == TextRun::Over || run.kind == TextRun::End)
            break;
        const std::optional<double> under = std::exchange(
            subscriptAt, run.subscript ? std::optional(subscriptAt.value_or(m_width)) : std::nullopt);
        if (run.kind == TextRun::Root) {
            addRoot({runs, pixelSize, strong});
        } else if (run.kind == TextRun::Fraction) {
            const Lettering above(runs, 0.94 * pixelSize, strong);
            addFraction(above, {runs, 0.94 * pixelSize, strong});
        } else {
            const ShapedRun piece =
                shaped(run, qRound(run.subscript || run.superscript ? 0.74 * pixelSize : pixelSize), strong);
            const double x = run.superscript ? under.value_or(m_width) + 0.08 * pixelSize : m_width;
            const double drop = (run.subscript ? 0.18 : run.superscript ? -0.44 : 0) * pixelSize;
            m_pieces.push_back({piece.text, piece.font, {x, drop - piece.ascent}});
            m_width = std::max(m_width, x + piece.width);
            m_above = std::max(m_above, 0.58 * pixelSize - drop);
            m_below = std::max(m_below, 0.1 * pixelSize + drop);
        }
    }
}

Lettering::Lettering(const QString& markup, double pixelSize, bool strong) : m_type(0), m_above(0), m_below(0)
{
    QList<TextRun> runs = textRuns(markup);
    *this = {runs, pixelSize, strong};
    addLeading();
}

void Lettering::addLeading()
{
    m_above = std::max(m_above, 1.02 * m_type);
    m_below = std::max(m_below, 0.34 * m_type);
}

void Lettering::include(const Lettering& part, QPointF at)
{
    for (const Piece& piece : part.m_pieces)
        m_pieces.push_back({piece.text, piece.font, piece.offset + at});
    for (const QPolygonF& bar : part.m_bars)
        m_bars.push_back(bar.translated(at));
    m_width = std::max(m_width, at.x() + part.m_width);
    m_above = std::max(m_above, part.m_above - at.y());
    m_below = std::max(m_below, part.m_below + at.y());
}

void Lettering::addFraction(const Lettering& above, const Lettering& below)
{
    const double gap = 0.11 * m_type;
    const double width = std::max(above.m_width, below.m_width) + 2 * gap;
    const QPointF left(m_width + gap, -0.34 * m_type);
    include(above, left + QPointF((width - above.m_width) / 2, -gap - above.m_below));
    include(below, left + QPointF((width - below.m_width) / 2, gap + below.m_above));
    m_bars.push_back({left, left + QPointF(width, 0)});
    m_width = left.x() + width + gap;
}

void Lettering::addRoot(const Lettering& inner)
{
    const double top = -inner.m_above - 0.1 * m_type;
    const double hook = inner.m_below - 0.5 * m_type;
    const auto at = [x = m_width, this](double share, double y) { return QPointF(x + share * m_type, y); };
    m_bars.push_back({at(0.04, hook + 0.08 * m_type), at(0.16, hook), at(0.36, inner.m_below), at(0.62, top),
                      at(0.78 + inner.m_width / m_type, top)});
    include(inner, at(0.68, 0));
    m_width += 0.14 * m_type;
    m_above = std::max(m_above, 0.1 * m_type - top);
}

std::vector<Lettering> Lettering::wrapped(const QString& markup, double pixelSize, double width, bool strong)
{
    const std::vector<TextWord> words = wordsOfMarkup(markup);
    std::vector<Lettering> set;
    for (TextWord word : words) {
        set.push_back({word.runs, pixelSize, strong});
        if (set.back().m_width > width + 0.3 * pixelSize && pixelSize > 8)
            return wrapped(markup, 0.92 * pixelSize, width, strong);
    }
    const Lettering empty(QString(), pixelSize);
    std::vector<Lettering> lines{empty};
    const auto firstSign =
        static_cast<std::size_t>(std::ranges::find_if(words, &TextWord::relates) - words.begin());
    const auto lastSign = static_cast<std::size_t>(
        words.rend() - std::find_if(words.rbegin(), words.rend(), std::mem_fn(&TextWord::relates)));
    for (std::size_t index = 0; index < words.size(); ++index) {
        // A chain of equations would rather have a line of its own, and each side would rather stay whole.
        const bool opens = index + 1 == firstSign && lastSign > firstSign + 1;
        double needs = set[index].m_width;
        for (std::size_t next = index + 1;
             next < lastSign && (opens || (words[index].relates && !words[next].relates)); ++next)
            needs += set[next].m_width;
        const double used = lines.back().m_width;
        const bool full =
            used > 0 &&
            used + (used > 2 * pixelSize && (opens || needs < width) ? needs : set[index].m_width) >
                width + 0.2 * pixelSize;
        if (full || (index > 0 && words[index - 1].endsLine))
            lines.push_back(empty);
        lines.back().include(set[index], {lines.back().m_width, 0});
    }
    return lines;
}

void Lettering::draw(QPainter& painter, QPointF topLeft, const QColor& colour) const
{
    if (!mayShow(painter, {topLeft, size()}, size().height() / 2))
        return;
    const QPointF corner(topLeft.toPoint());
    painter.setPen(colour);
    for (const Piece& piece : m_pieces) {
        painter.setFont(piece.font);
        painter.drawStaticText(corner + QPointF(piece.offset.x(), std::round(m_above + piece.offset.y())),
                               piece.text);
    }
    for (const QPolygonF& bar : m_bars) {
        const double width = std::max(1.0, std::round(m_type / 18));
        const double level = m_above + bar.last().y();
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
        painter.drawPolyline(
            bar.translated(corner + QPointF(0, m_above + std::floor(level) - level + width / 2)));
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
         point - QPointF(share(Qt::AlignLeft, Qt::AlignRight) * m_width,
                         share(Qt::AlignTop, Qt::AlignBottom) * size().height()),
         colour);
}

} // namespace springlab
