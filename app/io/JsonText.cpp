#include "app/io/JsonText.h"

#include "app/io/JsonField.h"
#include "app/io/Problem.h"
#include "app/io/TextDecoding.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace springlab {
namespace {

class JsonTextMessages {
    Q_DECLARE_TR_FUNCTIONS(JsonTextMessages)
};

QString lineAt(const QByteArray& json, qsizetype offset)
{
    return QString::number(json.left(offset).count('\n') + 1);
}

Problem brokenJson(const QByteArray& json, const QJsonParseError& error, const QString& source)
{
    // The parser stops just past the character that it did not expect.
    const qsizetype culprit = std::max<qsizetype>(0, json.left(error.offset).trimmed().size() - 1);
    const QString line = lineAt(json, culprit);
    const QString ahead = QString::fromUtf8(json.mid(culprit, 4));
    if (ahead.startsWith("//") || ahead.startsWith("/*") || ahead.startsWith(u'#')) {
        return Problem([=] {
            return JsonTextMessages::tr("%1, line %2: JSON does not allow comments.").arg(source, line);
        });
    }
    if (const QByteArray before = json.left(culprit).trimmed();
        before.endsWith(',') && (ahead.startsWith(u'}') || ahead.startsWith(u']'))) {
        return Problem([source, line = lineAt(json, before.size())] {
            return JsonTextMessages::tr("%1, line %2: JSON does not allow a comma after the last item.")
                .arg(source, line);
        });
    }
    for (const QChar mark : QStringView(u"，：“”‘’｛｝［］【】")) {
        if (ahead.contains(mark)) {
            return Problem([=] {
                return JsonTextMessages::tr("%1, line %2: JSON does not allow %3 here. Type plain half-width "
                                            "punctuation instead.")
                    .arg(source, line, QString(mark));
            });
        }
    }
    return Problem([=] {
        return JsonTextMessages::tr("%1, line %2: this is not valid JSON. Check the commas, quotes and "
                                    "brackets on this line and the one before.")
            .arg(source, line);
    });
}

/// The place of the quote that closes the string which opens at `at`.
qsizetype endOfJsonString(const QByteArray& json, qsizetype at)
{
    for (++at; at < json.size() && json[at] != '"';)
        at += json[at] == '\\' ? 2 : 1;
    return at;
}

/// Before Qt's parser sees it, which would go a thousand calls deep on a worker thread's small stack.
void refuseDeepNesting(const QByteArray& json, const QString& source)
{
    int depth = 0;
    for (qsizetype at = 0; at < json.size(); ++at) {
        if (json[at] == '"') {
            at = endOfJsonString(json, at);
        } else if (json[at] == '}' || json[at] == ']') {
            --depth;
        } else if ((json[at] == '{' || json[at] == '[') && ++depth > deepestJson) {
            throw Problem([source, line = lineAt(json, at)] {
                return JsonTextMessages::tr("%1, line %2: this is not valid JSON for SpringLab, because "
                                            "its brackets are nested more than %3 deep.")
                    .arg(source, line, QString::number(deepestJson));
            });
        }
    }
}

/// Qt keeps the last of two equal keys without a word. `json` is known to be valid.
void refuseRepeatedKeys(const QByteArray& json, const QString& source)
{
    QList<QSet<QString>> openObjects;
    QByteArray lastString;
    for (qsizetype at = 0; at < json.size(); ++at) {
        if (json[at] == '"') {
            const qsizetype start = at;
            at = endOfJsonString(json, start);
            lastString = json.mid(start, at + 1 - start);
        } else if (json[at] == '{') {
            openObjects.emplace_back();
        } else if (json[at] == '}') {
            openObjects.removeLast();
        } else if (json[at] == ':') {
            const QString key = QJsonDocument::fromJson('[' + lastString + ']').array().at(0).toString();
            if (openObjects.last().contains(foldedName(key))) {
                throw Problem([source, line = lineAt(json, at), key = excerpt(key)] {
                    return JsonTextMessages::tr("%1, line %2: the key “%3” appears twice. Keep one.")
                        .arg(source, line, key);
                });
            }
            openObjects.last().insert(foldedName(key));
        }
    }
}

} // namespace

QJsonObject parseJsonObject(const QByteArray& bytes, const QString& source)
{
    const QByteArray json = decodeText(bytes, source).replace("\r\n", "\n").replace(u'\r', u'\n').toUtf8();
    if (json.trimmed().isEmpty())
        throw Problem([source] { return JsonTextMessages::tr("%1 is empty.").arg(source); });
    refuseDeepNesting(json, source);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        throw brokenJson(json, error, source);
    if (!document.isObject()) {
        throw Problem([source] {
            return JsonTextMessages::tr("%1 must hold one JSON object: keys and values between { and }.")
                .arg(source);
        });
    }
    refuseRepeatedKeys(json, source);
    return document.object();
}

QString jsonString(const QString& text)
{
    const QByteArray list = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list.mid(1, list.size() - 2));
}

QString jsonMember(const QString& key, const QString& value)
{
    return jsonString(key) + ": " + value;
}

} // namespace springlab
