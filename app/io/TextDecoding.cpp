#include "app/io/TextDecoding.h"

#include "app/io/Problem.h"

#include <QCoreApplication>
#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <optional>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace springlab {
namespace {

class DecodingMessages {
    Q_DECLARE_TR_FUNCTIONS(DecodingMessages)
};

struct NamedEncoding {
    const char* name;
    const char* nameInQt;
    unsigned codePage; // on Windows; zero for one that Qt always has
};

constexpr std::array namedEncodings{
    NamedEncoding{"UTF-8", "UTF-8", 0},
    NamedEncoding{"GBK", "GB18030", 936},
    NamedEncoding{"Big5", "Big5", 950},
    NamedEncoding{"Shift_JIS", "Shift_JIS", 932},
    NamedEncoding{"EUC-KR", "EUC-KR", 949},
    NamedEncoding{"Latin-1", "ISO-8859-1", 0},
    NamedEncoding{"Windows-1250", "windows-1250", 1250},
    NamedEncoding{"Windows-1251", "windows-1251", 1251},
    NamedEncoding{"Windows-1252", "windows-1252", 1252},
};

const NamedEncoding* findEncoding(const QString& name)
{
    for (const NamedEncoding& encoding : namedEncodings) {
        const QStringList spellings{encoding.name, encoding.nameInQt,
                                    "cp" + QString::number(encoding.codePage)};
        if (spellings.contains(name, Qt::CaseInsensitive))
            return &encoding;
    }
    return nullptr;
}

bool isHighByte(char byte)
{
    return static_cast<unsigned char>(byte) >= 0x80;
}

/// UTF-16 with no mark shows in the zero bytes of its ASCII characters.
std::optional<QString> unicodeEncodingOf(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringConverter::nameForEncoding(*marked);
    qsizetype balance = 0;
    for (qsizetype index = 0; index + 1 < bytes.size(); index += 2)
        balance += (bytes[index + 1] == 0 ? 1 : 0) - (bytes[index] == 0 ? 1 : 0);
    if (balance != 0)
        return balance > 0 ? "UTF-16LE" : "UTF-16BE";
    return bytes.isValidUtf8() ? std::optional<QString>("UTF-8") : std::nullopt;
}

/// Common Chinese characters are two high bytes in GBK, while "µ", "²" and accents in a Western code page
/// mostly stand alone. Many such files are valid in both.
bool hasPairedHighBytes(const QByteArray& bytes)
{
    qsizetype balance = 0;
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        if (!isHighByte(bytes[i]))
            continue;
        const bool paired = i + 1 < bytes.size() && isHighByte(bytes[i + 1]);
        balance += paired ? 2 : -1;
        i += paired ? 1 : 0;
    }
    return balance > 0;
}

struct DecodedText {
    QString text;
    bool whole = true;
};

#ifdef Q_OS_WIN // where Qt has no ICU, and so no code pages
/// A word at a time, so that a broken character cannot take a separator with it.
DecodedText decodedByWindows(const QByteArray& bytes, unsigned codePage)
{
    DecodedText decoded;
    const auto endsWord = [](char byte) { return static_cast<unsigned char>(byte) < '@'; };
    for (const char* at = bytes.begin(); at != bytes.end();) {
        const char* word = std::find_if(at, bytes.end(), isHighByte);
        decoded.text += QLatin1String(at, word);
        at = std::find_if(word, bytes.end(), endsWord);
        if (at == word)
            break;
        const auto size = static_cast<int>(at - word);
        std::wstring wide(size, L'\0');
        wide.resize(MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, word, size, wide.data(), size));
        decoded.whole = decoded.whole && !wide.empty();
        decoded.text += wide.empty() ? QString(QChar::ReplacementCharacter) : QString::fromStdWString(wide);
    }
    return decoded;
}
#endif

/// Gives nothing for an encoding that this system lacks.
std::optional<DecodedText> decodedAs(const QByteArray& bytes, const QString& encoding)
{
    const NamedEncoding* named = findEncoding(encoding);
#ifdef Q_OS_WIN
    if (named && named->codePage != 0)
        return decodedByWindows(bytes, named->codePage);
#endif
    const QByteArray name = named ? QByteArray(named->nameInQt) : encoding.toUtf8();
    QStringDecoder decoder(name.constData(), QStringConverter::Flag::Stateless);
    if (!decoder.isValid())
        return std::nullopt;
    QString text = decoder.decode(bytes);
    if (QStringConverter::encodingForName(name.constData()))
        return DecodedText{text, !decoder.hasError()};
    if (!bytes.contains('\x1a')) // ICU's stand-in for a single bad byte
        text.replace(u'\x1a', QChar::ReplacementCharacter);
    return DecodedText{text, !text.contains(QChar::ReplacementCharacter)};
}

bool isBinary(const QString& text)
{
    return std::any_of(text.begin(), text.end(),
                       [](QChar character) { return character < u'\t' || character == u'\x1a'; });
}

Problem notText(const QString& source)
{
    return Problem([source] {
        return DecodingMessages::tr("%1 is not text in a known encoding. Save it as plain text in UTF-8.")
            .arg(source);
    });
}

} // namespace

QString decodeText(const QByteArray& bytes, const QString& source)
{
    const std::optional<DecodedText> decoded = decodedAs(bytes, unicodeEncodingOf(bytes).value_or("GBK"));
    if (!decoded || !decoded->whole || isBinary(decoded->text))
        throw notText(source);
    return decoded->text;
}

QString encodingOfTable(const QByteArray& bytes)
{
    if (const std::optional<QString> unicode = unicodeEncodingOf(bytes))
        return *unicode;
    return hasPairedHighBytes(bytes) ? "GBK" : "Latin-1";
}

QString decodeLeniently(const QByteArray& bytes, const QString& source, const QString& encoding)
{
    const std::optional<DecodedText> decoded = decodedAs(bytes, encoding);
    if (!decoded) {
        throw Problem([source, name = encoding.left(40)] {
            return DecodingMessages::tr("%1: The encoding “%2” is not known here. The usual ones are %3.")
                .arg(source, name, commonEncodings().join(", "));
        });
    }
    if (isBinary(decoded->text))
        throw notText(source);
    return decoded->text;
}

QStringList commonEncodings()
{
    QStringList names;
    for (const NamedEncoding& encoding : namedEncodings)
        names << encoding.name;
    return names;
}

} // namespace springlab
