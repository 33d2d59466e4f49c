#pragma once

#include <QImage>

namespace springlab {

// Each throws a `Problem` that names the cause.

/// As a PNG within a lesson's limits, made smaller if it must be.
QByteArray pictureForStep(const QImage& image);
QImage readPicture(const QString& path);
bool isPictureFile(const QString& path);

} // namespace springlab
