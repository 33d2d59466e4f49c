#pragma once

#include "app/models/text/Markup.h"

#include <QColor>
#include <QPainter>
#include <QStaticText>

namespace springlab {

/// Markup, set and ready to draw. Fractions are stacked, and roots have their bar.
class Lettering {
public:
    /// On one line.
    Lettering(const QString& markup, double pixelSize, bool strong = false);
    /// In lines no wider than `width`. An equation breaks before its equals signs if it can, and the type
    /// shrinks for what cannot break.
    static std::vector<Lettering> wrapped(const QString& markup, double pixelSize, double width,
                                          bool strong = false);

    [[nodiscard]] QSizeF size() const { return {m_width, m_above + m_below}; }
    void draw(QPainter& painter, QPointF topLeft, const QColor& colour) const;
    /// `alignment` says which side of the text lies on `point`.
    void draw(QPainter& painter, QPointF point, Qt::Alignment alignment, const QColor& colour) const;

private:
    struct Piece {
        QStaticText text;
        QFont font;
        QPointF offset; // from the start of the baseline
    };

    /// Takes runs off the front, as far as the end of the part that they are in.
    Lettering(QList<TextRun>& runs, double pixelSize, bool strong);
    void addFraction(const Lettering& above, const Lettering& below);
    void addRoot(const Lettering& inner);
    void include(const Lettering& part, QPointF at);
    void addLeading();

    double m_type; // px
    double m_width = 0;
    double m_above; // the baseline
    double m_below;
    std::vector<Piece> m_pieces;
    std::vector<QPolygonF> m_bars;
};

} // namespace springlab
