#pragma once

#include <QColor>
#include <QPainter>
#include <QStaticText>

namespace springlab {

/// One line of markup, set and ready to draw.
class Lettering {
public:
    Lettering(const QString& markup, double pixelSize, bool strong = false);

    [[nodiscard]] QSizeF size() const { return m_size; }
    void draw(QPainter& painter, QPointF topLeft, const QColor& colour) const;
    /// `alignment` says which side of the text lies on `point`.
    void draw(QPainter& painter, QPointF point, Qt::Alignment alignment, const QColor& colour) const;

private:
    struct Piece {
        QStaticText text;
        QFont font;
        QPointF offset;
    };

    std::vector<Piece> m_pieces;
    QSizeF m_size;
};

} // namespace springlab
