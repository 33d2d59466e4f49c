#include "app/io/world/WorldPaths.h"

#include "app/io/JsonField.h"
#include "app/io/JsonText.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace springlab {
namespace {

class PathMessages {
    Q_DECLARE_TR_FUNCTIONS(PathMessages)
};

QString keyLike(const QJsonObject& object, const QString& key)
{
    const QStringList keys = object.keys();
    const auto written = std::ranges::find(keys, foldedName(key), foldedName);
    return written == keys.end() ? key : *written;
}

QJsonValue memberOf(const QJsonValue& object, const QString& key)
{
    return object.toObject().value(keyLike(object.toObject(), key));
}

bool listsParts(const QStringList& path)
{
    return path.size() == 1 && QStringList{"bodies", "tracks", "links"}.contains(path[0]);
}

/// Whether a link is tied to that body, or a contact is with that part.
bool mentions(const QJsonValue& item, const QString& name)
{
    QJsonArray places = memberOf(item, "between").toArray() << memberOf(item, "from") << memberOf(item, "to");
    for (const auto& pulley : memberOf(item, "over").toArray())
        places << memberOf(pulley, "at");
    return std::ranges::any_of(std::as_const(places), [&name](const QJsonValue& place) {
        return place == name || memberOf(place, "on") == name;
    });
}

class PathSetter {
public:
    PathSetter(QString path, QString source) : m_path(std::move(path)), m_source(std::move(source)) {}

    /// `here` is the path to `old`, and `rest` goes on from there.
    QJsonValue changed(const QJsonValue& old, const QStringList& here, const QStringList& rest,
                       const QJsonValue& value)
    {
        if (rest.isEmpty() && value.isObject() && (old.isObject() || listsParts(here))) {
            QJsonValue merged = old;
            const QJsonObject members = value.toObject();
            for (auto member = members.begin(); member != members.end(); ++member)
                merged = changed(merged, here, member.key().split(u'.'), member.value());
            return merged;
        }
        if (rest.isEmpty()) {
            paths << here;
            return value;
        }
        if (here.size() + rest.size() > deepestJson)
            throw leadsNowhere(rest[0], {});
        if (old.isArray() || listsParts(here))
            return changedList(old.toArray(), here, rest, value);
        if (!old.isObject() && !old.isNull() && !old.isUndefined())
            throw leadsNowhere(rest[0], {});
        QJsonObject object = old.toObject();
        const QString key = keyLike(object, rest[0]);
        const QStringList there = here + QStringList{foldedName(key)};
        const bool isPair =
            QStringList{"velocity", "push", "amplitude", "acceleration"}.contains(there.last());
        const QJsonValue inner = object.contains(key) || !isPair ? object.value(key) : QJsonArray{0, 0};
        object.insert(key, changed(inner, there, rest.sliced(1), value));
        return object;
    }

    QList<QStringList> paths;
    QStringList removed; // bodies and tracks

private:
    QJsonArray changedList(QJsonArray list, const QStringList& here, const QStringList& rest,
                           const QJsonValue& value)
    {
        QStringList names;
        for (const auto& item : std::as_const(list))
            names << (listsParts(here) ? memberOf(item, "name").toString()
                                       : QString::number(names.size() + 1));
        const QString& name = rest[0];
        const qsizetype place = names.indexOf(name);
        const QStringList there = here + QStringList{name};
        const bool whole = rest.size() == 1;
        if (place < 0 && whole && listsParts(here) && value.isObject()) {
            QJsonObject part = value.toObject();
            part.insert(keyLike(part, "name"), name);
            list << part;
        } else if (place < 0 && whole && !value.isNull() && name == QString::number(list.size() + 1)) {
            list << value;
        } else if (place < 0) {
            throw leadsNowhere(name, names);
        } else if (!whole || !value.isNull()) {
            list[place] = changed(list.at(place), there, rest.sliced(1), value);
        } else if (here == QStringList{"links"}) {
            list[place] = changed(list.at(place), there, {"law"}, "none");
        } else {
            list.removeAt(place);
            removed << (listsParts(here) ? QStringList{name} : QStringList());
        }
        return list;
    }

    [[nodiscard]] Problem leadsNowhere(const QString& step, const QStringList& choices) const
    {
        return Problem([source = m_source, path = excerpt(m_path), step = excerpt(step), choices] {
            return choices.isEmpty()
                       ? PathMessages::tr("%1: “%2” leads nowhere, since there is no “%3”.")
                             .arg(source, path, step)
                       : PathMessages::tr(
                             "%1: “%2” leads nowhere, since there is no “%3”. The choices are %4.")
                             .arg(source, path, step, choices.join(", "));
        });
    }

    QString m_path;
    QString m_source;
};

} // namespace

QList<QStringList> setByPath(QJsonObject& keys, const QString& path, const QJsonValue& value,
                             const QString& source)
{
    PathSetter setter(path, source);
    keys = setter.changed(keys, {}, path.trimmed().split(u'.'), value).toObject();
    for (const QString& name : std::as_const(setter.removed)) {
        for (const char* list : {"links", "contacts"}) {
            QJsonArray kept;
            for (const auto& item : memberOf(keys, list).toArray()) {
                if (!mentions(item, name))
                    kept << item;
            }
            keys.insert(keyLike(keys, list), kept);
        }
    }
    return setter.paths;
}

} // namespace springlab
