#include "app/io/JsonField.h"

#include "app/io/TypedNumber.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <numeric>

namespace springlab {
namespace {

class FieldMessages {
    Q_DECLARE_TR_FUNCTIONS(FieldMessages)
};

constexpr qsizetype longestExcerpt = 60;

qsizetype editDistance(const QString& from, const QString& to)
{
    QList<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar character : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column < row.size(); ++column) {
            const qsizetype replaced = diagonal + (character == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.last();
}

qsizetype placeAmong(const QString& name, const QStringList& known)
{
    const QString folded = foldedName(name);
    for (qsizetype place = 0; place < known.size(); ++place) {
        if (foldedName(known[place]) == folded)
            return place;
    }
    return -1;
}

QString asWritten(const QJsonValue& value)
{
    if (value.isDouble())
        return exactNumber(value.toDouble());
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return excerpt(QString::fromUtf8(list.mid(1, list.size() - 2)));
}

} // namespace

JsonField::JsonField(QJsonValue value, QString source, QString path)
    : m_value(std::move(value)), m_source(std::move(source)), m_path(std::move(path))
{
}

QMap<QString, JsonField> JsonField::members() const
{
    if (!m_value.isObject())
        throw mustBe([] { return FieldMessages::tr("keys and values between { and }"); });
    const QJsonObject object = m_value.toObject();
    QMap<QString, JsonField> fields;
    for (auto member = object.begin(); member != object.end(); ++member)
        fields.insert(member.key(), {member.value(), m_source, pathTo(member.key())});
    return fields;
}

QMap<QString, JsonField> JsonField::members(const QStringList& known) const
{
    const QMap<QString, JsonField> written = members();
    QMap<QString, JsonField> fields;
    for (auto member = written.begin(); member != written.end(); ++member) {
        const qsizetype place = placeAmong(member.key(), known);
        if (place < 0)
            throw unknownKey(member.key(), known);
        if (fields.contains(known[place])) {
            throw Problem([source = m_source, path = member->m_path] {
                return FieldMessages::tr("%1: the key “%2” appears twice. Keep one.").arg(source, path);
            });
        }
        fields.insert(known[place], member.value());
    }
    return fields;
}

QList<JsonField> JsonField::items(qsizetype fewest, qsizetype most) const
{
    const QJsonArray array = m_value.toArray();
    if (!m_value.isArray() || array.size() < fewest || array.size() > most) {
        throw mustBe([=] {
            return fewest == most
                       ? FieldMessages::tr("a list of %1 items between [ and ]").arg(most)
                       : FieldMessages::tr("a list of %1 to %2 items between [ and ]").arg(fewest).arg(most);
        });
    }
    QList<JsonField> fields;
    for (const auto& item : array)
        fields.append({item, m_source, m_path + u'[' + QString::number(fields.size()) + u']'});
    return fields;
}

QList<JsonField> JsonField::countedItems(qsizetype fewest, qsizetype most) const
{
    QList<JsonField> fields = items(fewest, most);
    for (qsizetype place = 0; place < fields.size(); ++place)
        fields[place].m_path = pathTo(QString::number(place + 1));
    return fields;
}

QString JsonField::text() const
{
    if (!m_value.isString())
        throw mustBe([] { return FieldMessages::tr("text in quotes"); });
    return m_value.toString();
}

QString JsonField::text(qsizetype longest) const
{
    if (text().size() > longest)
        throw mustBe([longest] { return FieldMessages::tr("text of at most %1 characters").arg(longest); });
    return text();
}

bool JsonField::flag() const
{
    if (!m_value.isBool())
        throw mustBe([] { return FieldMessages::tr("true or false, without quotes"); });
    return m_value.toBool();
}

double JsonField::number(double minimum, double maximum, const QString& unit) const
{
    if (hasAmbiguousComma(m_value.toString()))
        throw mustBe([] { return FieldMessages::tr("written with a decimal point and no thousands mark"); });
    const std::optional<double> number =
        m_value.isDouble() ? m_value.toDouble() : parseTypedNumber(m_value.toString());
    if (!number || *number < minimum || *number > maximum) {
        throw mustBe([=] {
            return FieldMessages::tr("a number from %1 to %2")
                .arg(exactNumber(minimum), (exactNumber(maximum) + u' ' + unit).trimmed());
        });
    }
    return *number;
}

qsizetype JsonField::choice(const QStringList& ids) const
{
    const qsizetype place = placeAmong(m_value.toString(), ids);
    if (place < 0)
        throw mustBe([ids] { return FieldMessages::tr("one of %1").arg(ids.join(", ")); });
    return place;
}

Problem JsonField::mustBe(const LiveText& allowed) const
{
    return Problem([source = m_source, path = m_path, allowed, found = asWritten(m_value)] {
        return FieldMessages::tr("%1: “%2” must be %3, not %4.").arg(source, path, allowed(), found);
    });
}

QString JsonField::pathTo(const QString& key) const
{
    return m_path.isEmpty() ? excerpt(key) : m_path + u'.' + excerpt(key);
}

Problem JsonField::unknownKey(const QString& key, const QStringList& known) const
{
    return Problem([source = m_source, path = pathTo(key), nearest = nearestName(key, known), known] {
        return nearest.isEmpty()
                   ? FieldMessages::tr("%1: unknown key “%2”. The keys are %3.")
                         .arg(source, path, known.join(", "))
                   : FieldMessages::tr("%1: unknown key “%2”. Did you mean “%3”?").arg(source, path, nearest);
    });
}

QString foldedName(const QString& name)
{
    QString folded = name.normalized(QString::NormalizationForm_KC).toCaseFolded();
    folded.removeIf([](QChar mark) { return mark.isSpace() || mark == u'-' || mark == u'_'; });
    return folded;
}

QString nearestName(const QString& name, const QStringList& known)
{
    const QString folded = foldedName(name.left(longestExcerpt));
    QString nearest;
    qsizetype least = std::min((folded.size() + 2) / 3, qsizetype{3}) + 1;
    for (const QString& candidate : known) {
        if (const qsizetype distance = editDistance(folded, foldedName(candidate)); distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

QString excerpt(const QString& text)
{
    QString shown = text.size() > longestExcerpt ? text.left(longestExcerpt) + u'…' : text;
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    return shown;
}

} // namespace springlab
