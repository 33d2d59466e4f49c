#include "app/io/world/FigureJson.h"

#include "app/io/world/WorldFields.h"

#include <QJsonArray>

namespace springlab {
namespace {

std::string partNameIn(const WorldFields& fields, const QString& key)
{
    const JsonField* field = fields.find(key);
    return field ? field->text(longestPartName).toStdString() : std::string();
}

world::Given readGiven(const JsonField& object)
{
    const WorldFields fields(object, {"show", "of", "piece", "to", "asLetter"});
    return {static_cast<world::Given::Kind>(fields.needed("show").choice(toQStringList(world::givenIds))),
            fields.needed("of").text(longestPartName).toStdString(),
            static_cast<int>(fields.number("piece", 1, world::mostPieces).value_or(0)) - 1,
            partNameIn(fields, "to"), fields.flag("asLetter")};
}

world::Letter readLetter(const JsonField& object)
{
    const WorldFields fields(object, {"name", "at", "on"});
    return {readPartName(fields.needed("name")).toStdString(), worldPair(&fields.needed("at"), "m"),
            partNameIn(fields, "on")};
}

} // namespace

world::Figure readFigure(const JsonField& object)
{
    const WorldFields fields(object, {"givens", "letters", "schoolAngles"});
    world::Figure figure{.schoolAngles = fields.flag("schoolAngles")};
    for (const JsonField& item : fields.list("givens", world::Figure::mostGivens))
        figure.givens.push_back(readGiven(item));
    for (const JsonField& item : fields.list("letters", world::Figure::mostLetters))
        figure.letters.push_back(readLetter(item));
    return figure;
}

QJsonObject figureToJson(const world::Figure& figure)
{
    QJsonArray givens;
    for (const world::Given& given : figure.givens) {
        QJsonObject own{{"show", toQString(world::givenIds.at(given.kind))}, {"of", toQString(given.of)}};
        if (given.piece != world::none)
            own.insert("piece", given.piece + 1);
        if (!given.to.empty())
            own.insert("to", toQString(given.to));
        if (given.asLetter)
            own.insert("asLetter", true);
        givens << own;
    }
    QJsonArray letters;
    for (const world::Letter& letter : figure.letters) {
        QJsonObject own{{"name", toQString(letter.name)}, {"at", QJsonArray{letter.at.x, letter.at.y}}};
        if (!letter.on.empty())
            own.insert("on", toQString(letter.on));
        letters << own;
    }
    return {{"givens", givens}, {"letters", letters}, {"schoolAngles", figure.schoolAngles}};
}

} // namespace springlab
