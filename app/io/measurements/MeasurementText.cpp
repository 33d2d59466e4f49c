#include "app/io/measurements/MeasurementText.h"

#include "app/io/TextDecoding.h"
#include "app/io/measurements/Words.h"

#include <algorithm>

namespace springlab {
namespace {

QString trackerProjectAdvice()
{
    return MeasurementWords::tr("This is a Tracker project, not its data. In Tracker, choose File > Export > "
                                "Data File, with the columns t, x and y.");
}

QString workbookAdvice()
{
    return MeasurementWords::tr(
        "This workbook is not an .xlsx file, or has a password. Save it as .xlsx with none, or as CSV.");
}

QString archiveAdvice()
{
    return MeasurementWords::tr("This is a ZIP or another archive. Unpack it and open the CSV file inside; "
                                "phyphox calls it “Raw Data.csv”.");
}

QString pictureAdvice()
{
    return MeasurementWords::tr(
        "This is a video, a picture or a PDF, not a table. Track the ball in Tracker and "
        "export t, x and y as a data file.");
}

QString markupAdvice()
{
    return MeasurementWords::tr("This is XML, HTML or JSON, not a table. Export the measurements as CSV.");
}

QString scenarioAdvice()
{
    return MeasurementWords::tr(
        "This is a scenario, not measurements. Open it as a scenario, or choose a CSV "
        "file of times and positions.");
}

LiveText adviceOnBinary(const QByteArray& bytes)
{
    const auto startsWithAny = [&](std::initializer_list<QByteArrayView> marks) {
        return std::any_of(marks.begin(), marks.end(), [&](auto mark) { return bytes.startsWith(mark); });
    };
    if (startsWithAny({"PK\x03\x04", "PK\x05\x06"})) { // a ZIP holds its files' names unpacked
        if (bytes.contains("xl/workbook") || bytes.contains("opendocument.spreadsheet"))
            return workbookAdvice;
        return bytes.contains(".trk") ? trackerProjectAdvice : archiveAdvice;
    }
    if (startsWithAny({"\xD0\xCF\x11\xE0"}))
        return workbookAdvice;
    if (startsWithAny({"\x1F\x8B", "Rar!", "7z\xBC\xAF"}))
        return archiveAdvice;
    if (startsWithAny({"%PDF", "\x89PNG", "\xFF\xD8\xFF", "GIF8", "RIFF", "\x1A\x45\xDF\xA3"}) ||
        bytes.mid(4, 4) == "ftyp")
        return pictureAdvice;
    return {};
}

LiveText adviceOnMarkup(QStringView text)
{
    const QStringView opening = text.left(4096).trimmed();
    if (opening.startsWith(u'<') && (opening.startsWith(u"<?") || opening.contains(u"</"))) {
        if (opening.contains(u"cabrillo.tracker"))
            return trackerProjectAdvice;
        return opening.contains(u"<Workbook") ? workbookAdvice : markupAdvice;
    }
    if ((opening.startsWith(u'{') || opening.startsWith(u'[')) && opening.contains(u"\":"))
        return opening.contains(u"springlab-scenario") ? scenarioAdvice : markupAdvice;
    return {};
}

/// What a Chinese input method or a word processor puts in place of ASCII.
QChar plainCharacter(QChar character)
{
    const char16_t code = character.unicode();
    if (code >= u'！' && code <= u'～')
        return QChar(code - u'！' + u'!');
    if (code == u'−' || code == u'–')
        return u'-';
    if (code == u'\r')
        return u'\n';
    const bool oddSpace = code > 0x7F && (character.isSpace() || code == 0xFEFF || code == 0x200B);
    return oddSpace ? QChar(u' ') : character;
}

} // namespace

QString measurementText(const QByteArray& bytes, const QString& source, const QString& encoding)
{
    if (const LiveText advice = adviceOnBinary(bytes))
        throw problemIn(source, advice);
    QString text = decodeLeniently(bytes, source, encoding.isEmpty() ? encodingOfTable(bytes) : encoding);
    if (const LiveText advice = adviceOnMarkup(text))
        throw problemIn(source, advice);
    text.replace("\r\n", "\n");
    for (QChar& character : text)
        character = plainCharacter(character);
    return text;
}

} // namespace springlab
