#pragma once

#include <QString>

namespace springlab {

/// Reads text as Notepad and spreadsheets save it: UTF-8 or UTF-16, with or without a byte-order mark, or
/// GBK. Throws a `Problem` that names `source` for anything else.
QString decodeText(const QByteArray& bytes, const QString& source);

} // namespace springlab
