#pragma once

#include <QStringList>

namespace springlab {

/// Reads text as Notepad and spreadsheets save it: UTF-8 or UTF-16, with or without a byte-order mark, or
/// GBK. Throws a `Problem` that names `source` for anything else.
QString decodeText(const QByteArray& bytes, const QString& source);

/// The encoding that a table is taken to have where none is given: as above, or Latin-1.
QString encodingOfTable(const QByteArray& bytes);
/// What is not text in this encoding becomes U+FFFD. Throws a `Problem` for an encoding that is not known, or
/// for bytes that are no text at all.
QString decodeLeniently(const QByteArray& bytes, const QString& source, const QString& encoding);

/// The encodings that every platform knows, for a menu.
QStringList commonEncodings();

} // namespace springlab
