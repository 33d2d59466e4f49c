#include "app/io/TextDecoding.h"

#include "app/io/Problem.h"

#include <QCoreApplication>
#include <QStringDecoder>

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
    if (!decoder.isValid()) // GBK needs a Qt built with ICU
        return std::nullopt;
    const QString text = decoder.decode(bytes);
    const auto isBinary = [](QChar character) { return character < u'\t' || character == u'\x1a'; };
    if (decoder.hasError() || std::any_of(text.begin(), text.end(), isBinary))
        return std::nullopt;
    return text;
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
    if (!text && !encoding) {
        text = decodedBy(QStringDecoder("GB18030", whole), bytes);
        if (text && text->contains(QChar::ReplacementCharacter))
            text.reset();
    }
    if (!text) {
        throw Problem([source] {
            return DecodingMessages::tr("%1 is not text in a known encoding. Save it as plain text in UTF-8.")
                .arg(source);
        });
    }
    return *text;
}

} // namespace springlab
