#include "app/io/measurements/Workbook.h"

#include "app/io/measurements/Cells.h"
#include "app/io/measurements/MeasurementTable.h"
#include "app/io/measurements/Words.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <cmath>
#include <memory>
#include <zip.h>

namespace springlab {
namespace {

constexpr int lastSheetRow = 1 << 20;

QString attributeOf(const QXmlStreamReader& xml, QStringView name)
{
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name) // whatever its namespace
            return attribute.value().toString();
    }
    return {};
}

/// Of a string or a cell, without the readings that Japanese text carries.
QString textWithin(QXmlStreamReader& xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            depth -= int(xml.isEndElement());
        else if (xml.name() == u"t" || xml.name() == u"v")
            text += xml.readElementText();
        else if (xml.name() == u"r" || xml.name() == u"is")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    return text;
}

/// From 0, of a reference such as "AB12".
qsizetype columnOfReference(const QString& reference)
{
    qsizetype column = 0;
    for (const QChar letter : reference.left(3)) {
        if (letter < u'A' || letter > u'Z')
            break;
        column = 26 * column + letter.unicode() - u'A' + 1;
    }
    return column - 1;
}

/// A spreadsheet counts time in days.
QString asTimeOfDay(double days)
{
    const qint64 milliseconds = std::llround(86'400'000 * std::fmod(std::abs(days), 1));
    return QString::asprintf("%lld:%02lld:%02lld.%03lld", milliseconds / 3'600'000,
                             milliseconds / 60'000 % 60, milliseconds / 1000 % 60, milliseconds % 1000);
}

class WorkbookReader {
public:
    WorkbookReader(const QByteArray& bytes, const QString& source, const KeepGoing& keepGoing)
        : m_source(source), m_keepGoing(keepGoing)
    {
        zip_source_t* buffer =
            zip_source_buffer_create(bytes.data(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr);
        m_archive.reset(buffer ? zip_open_from_source(buffer, ZIP_RDONLY, nullptr) : nullptr);
        if (!m_archive) {
            zip_source_free(buffer);
            throw damaged();
        }
    }

    std::vector<WorkbookSheet> sheets()
    {
        QHash<QString, QString> parts;
        visit("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            const QString part = QDir::cleanPath(QDir("/xl").filePath(attributeOf(xml, u"Target"))).mid(1);
            parts.insert(attributeOf(xml, u"Id"), part);
            parts.insert(attributeOf(xml, u"Type").section(u'/', -1), part);
        });
        std::vector<WorkbookSheet> all;
        QStringList ids;
        visit("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"sheet" &&
                !attributeOf(xml, u"state").contains("hidden", Qt::CaseInsensitive)) {
                all.push_back({attributeOf(xml, u"name"), {}});
                ids << attributeOf(xml, u"id");
            }
        });
        if (parts.contains("styles"))
            readStyles(parts.value("styles"));
        if (parts.contains("sharedStrings")) {
            visit(parts.value("sharedStrings"), [this](QXmlStreamReader& xml) {
                if (xml.name() == u"si")
                    m_strings << textWithin(xml);
            });
        }
        for (qsizetype place = 0; WorkbookSheet & sheet : all)
            sheet.text = textOfSheet(parts.value(ids[place++]));
        return all;
    }

private:
    [[nodiscard]] Problem damaged() const
    {
        return problemIn(m_source, [] {
            return MeasurementWords::tr(
                "This workbook is damaged. Open it in the spreadsheet, and save it again.");
        });
    }

    void spend(qint64& budget, qint64 bytes) const
    {
        if ((budget -= bytes) < 0)
            throw problemIn(m_source, [] {
                return MeasurementWords::
                    tr("Unpacked, this workbook is over %1 MB. Save the sheet with the measurements as CSV.")
                        .arg(mostMeasurementBytes / 1'000'000);
            });
    }

    /// Calls `take` at the start of each element of a part.
    void visit(const QString& part, const std::function<void(QXmlStreamReader&)>& take)
    {
        zip_stat_t entry;
        if (zip_stat(m_archive.get(), part.toUtf8().constData(), ZIP_FL_NOCASE, &entry) != 0)
            throw damaged();
        spend(m_bytesLeft, static_cast<qint64>(std::min<zip_uint64_t>(entry.size, 2 * mostMeasurementBytes)));
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(m_archive.get(), entry.index, 0), zip_fclose);
        QByteArray bytes(static_cast<qsizetype>(entry.size), Qt::Uninitialized);
        char beyond = 0; // reading past the end checks the sum
        if (!file || zip_fread(file.get(), bytes.data(), entry.size) != bytes.size() ||
            zip_fread(file.get(), &beyond, 1) != 0)
            throw damaged();
        QXmlStreamReader xml(bytes);
        while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::DTD) { // whose entities could swell it
            if (xml.isStartElement())
                take(xml);
        }
        if (!xml.isEndDocument())
            throw damaged();
    }

    void readStyles(const QString& part)
    {
        static const QRegularExpression literal(R"("[^"]*"|\\.|\[[^\]]{3,}\])");
        static const QRegularExpression clock(R"([hm]\]?:[ms])", QRegularExpression::CaseInsensitiveOption);
        QSet<int> clocks{18, 19, 20, 21, 22, 45, 46, 47}; // the built-in formats that show a time
        bool ofCells = false;
        visit(part, [&](QXmlStreamReader& xml) {
            const int format = attributeOf(xml, u"numFmtId").toInt();
            ofCells = ofCells || xml.name() == u"cellXfs";
            if (xml.name() == u"numFmt" &&
                attributeOf(xml, u"formatCode").left(255).remove(literal).contains(clock))
                clocks << format;
            if (ofCells && xml.name() == u"xf")
                m_showsTime << clocks.contains(format);
        });
    }

    QString textOfCell(QXmlStreamReader& xml) const
    {
        const QString type = attributeOf(xml, u"t");
        const bool isTime = m_showsTime.value(attributeOf(xml, u"s").toInt());
        const QString value = textWithin(xml);
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        if (isNumber && std::isfinite(number) && (type.isEmpty() || type == "n"))
            return isTime ? asTimeOfDay(number) : QString::number(number, 'g', 15);
        QString text = (type == "s"   ? m_strings.value(value.toInt())
                        : type == "b" ? "TRUE"
                                      : value)
                           .simplified();
        return text.contains(u'"') ? u'"' + text.replace(u'"', "\"\"") + u'"' : text;
    }

    QString textOfSheet(const QString& part)
    {
        QList<QStringList> rows;
        qsizetype width = 0;
        qsizetype column = -1;
        visit(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"row") {
                const qsizetype number = std::max<qsizetype>(attributeOf(xml, u"r").toInt(), rows.size() + 1);
                if (number > lastSheetRow)
                    throw damaged();
                spend(m_textLeft, number - rows.size());
                rows.resize(number);
                column = -1;
                checkIn(m_keepGoing, 0);
            } else if (xml.name() == u"c" && !rows.isEmpty()) {
                column = std::max(column + 1, columnOfReference(attributeOf(xml, u"r")));
                // One column past the limit is enough for the table's reader to refuse it.
                if (const QString text = textOfCell(xml); !text.isEmpty()) {
                    const qsizetype size = std::min<qsizetype>(column, mostColumns) + 1;
                    spend(m_textLeft, text.size() + 8 * (size - rows.last().size()));
                    rows.last().resize(size);
                    rows.last().last() = text;
                    width = std::max(width, size);
                }
            }
        });
        QString text;
        for (const QStringList& row : std::as_const(rows)) {
            const qsizetype padding = row.isEmpty() ? 0 : width - row.size();
            spend(m_textLeft, padding);
            text += row.join(u'\t') + QString(padding, u'\t') + u'\n';
        }
        return text;
    }

    QString m_source;
    KeepGoing m_keepGoing;
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_archive{nullptr, zip_discard};
    qint64 m_bytesLeft = mostMeasurementBytes;
    qint64 m_textLeft = mostMeasurementBytes; // a few bytes can name a long text, or a far cell
    QStringList m_strings;
    QList<bool> m_showsTime; // by style
};

} // namespace

bool isWorkbook(const QByteArray& bytes)
{
    return bytes.startsWith("PK\x03\x04") &&
           bytes.contains("xl/workbook.xml"); // a ZIP holds its names unpacked
}

std::vector<WorkbookSheet> sheetsOf(const QByteArray& bytes, const QString& source,
                                    const KeepGoing& keepGoing)
{
    return WorkbookReader(bytes, source, keepGoing).sheets();
}

} // namespace springlab
