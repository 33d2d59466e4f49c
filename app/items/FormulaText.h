#pragma once

#include "app/items/paint/Lettering.h"

#include <QQuickPaintedItem>

namespace springlab {

/// A paragraph of markup with stacked fractions, which rich text cannot set. It is as high as its lines.
class FormulaText : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString markup MEMBER m_markup NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_colour NOTIFY changed)
    Q_PROPERTY(int pixelSize MEMBER m_pixelSize NOTIFY changed)
    Q_PROPERTY(bool strong MEMBER m_strong NOTIFY changed)

public:
    explicit FormulaText(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

protected:
    void componentComplete() override;

private:
    void set();

    QString m_markup;
    QColor m_colour;
    int m_pixelSize = 15;
    bool m_strong = false;
};

} // namespace springlab
