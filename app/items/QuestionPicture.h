#pragma once

#include <QImage>
#include <QQuickPaintedItem>

namespace springlab {

/// The picture of a lesson's step, as large as fits. Its implicit height suits its width.
class QuestionPicture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QByteArray png MEMBER m_png WRITE setPng NOTIFY changed)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY changed)

public:
    explicit QuestionPicture(QQuickItem* parent = nullptr);

    [[nodiscard]] bool isEmpty() const { return m_image.isNull(); }
    void setPng(const QByteArray& png);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    void suitHeight();

    QByteArray m_png;
    QImage m_image;
};

} // namespace springlab
