#pragma once

#include <QQuickPaintedItem>

namespace springlab {

/// A line icon on a 24-unit grid, sharp at any size.
class Icon : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_colour NOTIFY changed)

public:
    explicit Icon(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QString m_name;
    QColor m_colour;
};

} // namespace springlab
