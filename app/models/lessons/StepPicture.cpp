#include "app/models/lessons/StepPicture.h"

#include "app/io/Files.h"
#include "app/io/lessons/LessonDraft.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

namespace springlab {
namespace {

class StepPictures {
    Q_DECLARE_TR_FUNCTIONS(StepPictures)
};

constexpr qint64 largestPictureFile = 30'000'000; // bytes
constexpr qint64 mostPicturePixels = 30'000'000;

QByteArray asPng(const QImage& image)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

QByteArray pictureForStep(const QImage& image)
{
    for (int side = LessonLimits::pictureSide;; side = side * 5 / 6) {
        const QImage fitted =
            std::max(image.width(), image.height()) > side
                ? image.scaled(image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}),
                               Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                : image;
        // On white, as on paper, and without whatever a camera wrote into the file.
        QImage paper(fitted.size(), QImage::Format_RGB32);
        paper.fill(Qt::white);
        QPainter(&paper).drawImage(paper.rect(), fitted);
        QByteArray bytes = asPng(paper);
        if (bytes.size() >
            LessonLimits::pictureBytes) // a photograph of a page needs its size more than its shades
            bytes = asPng(paper.convertToFormat(QImage::Format_Indexed8, Qt::ThresholdDither));
        if (bytes.size() <= LessonLimits::pictureBytes)
            return bytes;
    }
}

QImage readPicture(const QString& path)
{
    refuseSpecialFile(path);
    QByteArray bytes = readFile(path, largestPictureFile);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true); // a phone stores which way is up
    const QString name = QFileInfo(path).fileName();
    if (qint64{reader.size().width()} * reader.size().height() > mostPicturePixels)
        throw Problem([name] {
            return StepPictures::tr("“%1” has over 30 million pixels. Crop it to the question.").arg(name);
        });
    const QImage image = reader.read();
    if (image.isNull())
        throw Problem([name] {
            return StepPictures::tr("“%1” cannot be read as a picture. Use a PNG or a JPEG file.").arg(name);
        });
    return image;
}

bool isPictureFile(const QString& path)
{
    return QStringList{"png", "jpg", "jpeg", "bmp", "gif", "webp", "heic"}.contains(
        QFileInfo(path).suffix().toLower());
}

} // namespace springlab
