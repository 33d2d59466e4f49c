#pragma once

#include "app/io/Problem.h"

#include <QJsonValue>
#include <QMap>
#include <QStringList>

namespace springlab {

/// A value in a JSON file that knows where it stands, so that each refusal names the file, the key and what
/// is allowed. Every reading either succeeds or throws a `Problem`.
class JsonField {
public:
    JsonField(QJsonValue value, QString source, QString path = {});

    [[nodiscard]] const QJsonValue& value() const { return m_value; }

    /// An object's members, under the spelling of their keys in `known`. Any other key is refused.
    [[nodiscard]] QMap<QString, JsonField> members(const QStringList& known) const;
    /// Every member of an object, under its key as written.
    [[nodiscard]] QMap<QString, JsonField> members() const;
    [[nodiscard]] QList<JsonField> items(qsizetype fewest, qsizetype most) const;
    /// The same, named in messages as a dotted path names them: counted from 1.
    [[nodiscard]] QList<JsonField> countedItems(qsizetype fewest, qsizetype most) const;
    [[nodiscard]] QString text() const;
    /// Text of no more than `longest` characters.
    [[nodiscard]] QString text(qsizetype longest) const;
    /// `true` or `false`, and neither in quotes.
    [[nodiscard]] bool flag() const;
    /// A number, which may stand in quotes.
    [[nodiscard]] double number(double minimum, double maximum, const QString& unit = {}) const;
    /// The place of the value among `ids`.
    [[nodiscard]] qsizetype choice(const QStringList& ids) const;

    /// Says that the value is not what is `allowed`, a phrase such as "text in quotes".
    [[nodiscard]] Problem mustBe(const LiveText& allowed) const;

private:
    [[nodiscard]] QString pathTo(const QString& key) const;
    [[nodiscard]] Problem unknownKey(const QString& key, const QStringList& known) const;

    QJsonValue m_value;
    QString m_source;
    QString m_path;
};

/// A name without what people vary: letter case and width, spaces, hyphens and underscores.
QString foldedName(const QString& name);
/// The known name that a misspelt one is likely to mean, or nothing.
QString nearestName(const QString& name, const QStringList& known);
/// Enough of a user's text to recognise it in a one-line message.
QString excerpt(const QString& text);

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

template <typename Ids>
QStringList toQStringList(const Ids& ids)
{
    QStringList list;
    for (const std::string_view id : ids)
        list << toQString(id);
    return list;
}

} // namespace springlab
