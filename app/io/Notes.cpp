#include "app/io/Notes.h"

#include "physics/Run.h"

#include <QCoreApplication>

namespace springlab {
namespace {

class NoteMessages {
    Q_DECLARE_TR_FUNCTIONS(NoteMessages)
};

InkStroke readStroke(const JsonField& object)
{
    constexpr double farthest = 1e100;
    const QMap<QString, JsonField> fields = object.members({"on", "colour", "points"});
    if (!fields.contains("on") || !fields.contains("points"))
        throw object.mustBe([] { return NoteMessages::tr("an object with “on” and “points”"); });
    InkStroke stroke{fields.find("on")->text(100), 0, {}};
    if (const auto colour = fields.find("colour"); colour != fields.end())
        stroke.colour = qRound(colour->number(0, InkStroke::colours - 1));
    const QList<JsonField> numbers = fields.find("points")->items(2, 2 * Notes::mostPoints);
    if (numbers.size() % 2 != 0)
        throw fields.find("points")->mustBe([] { return NoteMessages::tr("an x and a y for each point"); });
    for (qsizetype place = 0; place < numbers.size(); place += 2)
        stroke.points.emplace_back(numbers[place].number(-farthest, farthest),
                                   numbers[place + 1].number(-farthest, farthest));
    return stroke;
}

} // namespace

qsizetype Notes::pointCount() const
{
    qsizetype count = 0;
    for (const InkStroke& stroke : ink)
        count += stroke.points.size();
    return count;
}

Notes readNotes(const QMap<QString, JsonField>& fields, Notes notes)
{
    if (const auto field = fields.find("ink"); field != fields.end()) {
        notes.ink.clear();
        for (const JsonField& stroke : field->items(0, Notes::mostPoints))
            notes.ink << readStroke(stroke);
        if (notes.pointCount() > Notes::mostPoints)
            throw field->mustBe(
                [] { return NoteMessages::tr("at most %1 points in all").arg(Notes::mostPoints); });
    }
    if (const auto field = fields.find("marks"); field != fields.end()) {
        const QList<JsonField> times = field->items(1, 2);
        notes.marks = {times[0].number(0, Run::historyLength, "s"), {}};
        if (times.size() == 2)
            notes.marks.second = times[1].number(notes.marks.first, Run::historyLength, "s");
    }
    return notes;
}

} // namespace springlab
