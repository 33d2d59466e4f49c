#pragma once

#include <QString>

namespace springlab {

/// The text of a measurement file, with half-width characters and "\n" between lines. Throws a `Problem` that
/// says what to export instead if the bytes are another kind of file.
QString measurementText(const QByteArray& bytes, const QString& source, const QString& encoding = {});

} // namespace springlab
