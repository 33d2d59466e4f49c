#include "app/io/TextDecoding.h"

#include "app/io/Problem.h"

#include <QCoreApplication>
#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace springlab {
namespace {

class DecodingMessages {
    Q_DECLARE_TR_FUNCTIONS(DecodingMessages)
};

/// UTF-16 with no mark shows in the zero bytes of its ASCII characters.
std::optional<QStringConverter::Encoding> unmarkedUtf16(const QByteArray& bytes)
{
    qsizetype balance = 0;
    for (qsizetype index = 0; index + 1 < bytes.size(); index += 2)
        balance += (bytes[index + 1] == 0 ? 1 : 0) - (bytes[index] == 0 ? 1 : 0);
    if (balance == 0)
        return std::nullopt;
    return balance > 0 ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

std::optional<QString> decodedBy(QStringDecoder decoder, const QByteArray& bytes)
{
    const QString text = decoder.decode(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

std::optional<QString> decodedAsGbk(const QByteArray& bytes)
{
#ifdef Q_OS_WIN // where Qt has no ICU, and so no GBK
    constexpr UINT gbk = 936;
    const auto size = static_cast<int>(bytes.size());
    std::wstring wide(bytes.size(), L'\0');
    wide.resize(MultiByteToWideChar(gbk, MB_ERR_INVALID_CHARS, bytes.constData(), size, wide.data(), size));
    return wide.empty() ? std::nullopt : std::optional(QString::fromStdWString(wide));
#else
    QStringDecoder decoder("GB18030", QStringConverter::Flag::Stateless);
    const std::optional<QString> text =
        decoder.isValid() ? decodedBy(std::move(decoder), bytes) : std::nullopt;
    return text && text->contains(QChar::ReplacementCharacter) ? std::nullopt : text;
#endif
}

} // namespace

QString decodeText(const QByteArray& bytes, const QString& source)
{
    constexpr auto whole = QStringConverter::Flag::Stateless;
    std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes);
    if (!encoding)
        encoding = unmarkedUtf16(bytes);
    std::optional<QString> text =
        decodedBy(QStringDecoder(encoding.value_or(QStringConverter::Utf8), whole), bytes);
    if (!text && !encoding)
        text = decodedAsGbk(bytes);
    const auto isBinary = [](QChar character) { return character < u'\t' || character == u'\x1a'; };
    if (!text || std::any_of(text->cbegin(), text->cend(), isBinary)) {
        throw Problem([source] {
            return DecodingMessages::tr("%1 is not text in a known encoding. Save it as plain text in UTF-8.")
                .arg(source);
        });
    }
    return *text;
}

} // namespace springlab
