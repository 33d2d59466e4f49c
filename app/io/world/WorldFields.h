#pragma once

// What the readers of a world and of its figure share.

#include "app/io/JsonField.h"
#include "physics/world/World.h"

#include <QCoreApplication>

namespace springlab {

class WorldMessages {
    Q_DECLARE_TR_FUNCTIONS(WorldMessages)
};

inline constexpr double farthestStart = 1000; // m, and m/s for a speed
inline constexpr int longestPartName = 40;

/// An object's members. One that is `null` is left out.
class WorldFields {
public:
    WorldFields(const JsonField& object, const QStringList& known)
        : m_object(object), m_fields(object.members(known))
    {
        m_fields.removeIf([](const auto& member) { return member.value().value().isNull(); });
    }

    [[nodiscard]] const JsonField* find(const QString& key) const
    {
        const auto field = m_fields.find(key);
        return field == m_fields.end() ? nullptr : &*field;
    }
    [[nodiscard]] const JsonField& needed(const QString& key) const
    {
        if (const JsonField* field = find(key))
            return *field;
        throw m_object.mustBe([key] { return WorldMessages::tr("an object with “%1”").arg(key); });
    }
    [[nodiscard]] std::optional<double> number(const QString& key, double least, double most,
                                               const QString& unit = {}) const
    {
        const JsonField* field = find(key);
        return field ? std::optional(field->number(least, most, unit)) : std::nullopt;
    }
    [[nodiscard]] bool flag(const QString& key) const { return find(key) && needed(key).flag(); }
    [[nodiscard]] QList<JsonField> list(const QString& key, int most) const
    {
        const JsonField* field = find(key);
        return field ? field->countedItems(0, most) : QList<JsonField>();
    }

private:
    JsonField m_object;
    QMap<QString, JsonField> m_fields;
};

inline Vec2 worldPair(const JsonField* field, const QString& unit, double limit = farthestStart)
{
    if (!field)
        return {};
    const QList<JsonField> pair = field->countedItems(2, 2);
    return {pair[0].number(-limit, limit, unit), pair[1].number(-limit, limit, unit)};
}

inline QString readPartName(const JsonField& field)
{
    const QString name = field.text(longestPartName);
    const auto isControl = [](QChar mark) { return mark.category() == QChar::Other_Control; };
    if (name.trimmed().isEmpty() || name.contains(u'.') || std::ranges::any_of(name, isControl))
        throw field.mustBe([] { return WorldMessages::tr("a name on one line, with no dot in it"); });
    return name;
}

} // namespace springlab
