#include "app/items/QuestionPicture.h"

#include <QPainter>

namespace springlab {

QuestionPicture::QuestionPicture(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    connect(this, &QuestionPicture::widthChanged, this, &QuestionPicture::suitHeight);
}

void QuestionPicture::setPng(const QByteArray& png)
{
    if (std::exchange(m_png, png) == png)
        return;
    m_image = QImage::fromData(png, "PNG");
    suitHeight();
    update();
    emit changed();
}

void QuestionPicture::suitHeight()
{
    setImplicitHeight(isEmpty() ? 0 : std::ceil(width() * m_image.height() / m_image.width()));
}

void QuestionPicture::paint(QPainter* painter)
{
    QRectF box({}, QSizeF(m_image.size()).scaled(size(), Qt::KeepAspectRatio));
    box.moveCenter(boundingRect().center());
    // QPainter's own scaling skips pixels, which breaks small print.
    if (const QSize pixels = painter->deviceTransform().mapRect(box).size().toSize();
        !isEmpty() && !pixels.isEmpty())
        painter->drawImage(box, m_image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace springlab
