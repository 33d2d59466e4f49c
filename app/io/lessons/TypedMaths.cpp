#include "app/io/lessons/TypedMaths.h"

#include <QMap>

#include <vector>

namespace springlab {
namespace {

constexpr std::size_t deepestTypedMaths = 4;

/// The markup that stands in for each bracket that has its partners, by its place.
QMap<qsizetype, QString> typedStructure(const QString& typed)
{
    struct Opened {
        qsizetype place;
        std::vector<qsizetype> bars{};
    };
    QMap<qsizetype, QString> marks;
    std::vector<Opened> open;
    for (qsizetype place = 0; place < typed.size(); ++place) {
        const QChar character = typed[place];
        if (const qsizetype kind = QStringView(u"₍⁽").indexOf(character); kind >= 0) {
            // A subscript or a power holds only text.
            const qsizetype end = typed.indexOf(QStringView(u"₎⁾")[kind], place);
            if (end > place + 1 && !typed.mid(place, end - place).contains(u'\n')) {
                marks.insert({{place, kind == 0 ? "$_{$" : "$^{$"}, {end, "$}$"}});
                place = end;
            }
        } else if (character == u'‹') {
            open.push_back({place});
        } else if (character == u'¦' && !open.empty()) {
            open.back().bars.push_back(place);
        } else if (character == u'›' && !open.empty()) {
            const Opened last = open.back();
            open.pop_back();
            const bool isRoot = last.bars.empty() && last.place > 0 && typed[last.place - 1] == u'√';
            if (open.size() < deepestTypedMaths && isRoot)
                marks.insert({{last.place - 1, ""}, {last.place, "$√⟦$"}, {place, "$⟧$"}});
            if (open.size() < deepestTypedMaths && last.bars.size() == 1)
                marks.insert({{last.place, "$⟦$"}, {last.bars.front(), "$¦$"}, {place, "$⟧$"}});
        }
    }
    return marks;
}

} // namespace

QString markupOfTypedMaths(const QString& typed)
{
    const QMap<qsizetype, QString> marks = typedStructure(typed);
    QString markup;
    bool small = false;
    for (qsizetype place = 0; place < typed.size(); ++place) {
        const QChar character = typed[place];
        if (marks.contains(place)) {
            if (markup.endsWith(u'\\')) // it would escape the dollar sign
                markup += QChar(0x2060);
            markup += marks[place];
            small = marks[place].contains(u'{');
        } else if (small && (character == u'{' || character == u'}')) { // markup ends a subscript at a brace
            markup += character == u'{' ? u'｛' : u'｝';
        } else {
            markup += character == u'$' ? QStringLiteral("\\$") : QString(character);
        }
    }
    return markup;
}

bool hasTypedMaths(const QString& typed)
{
    return !typedStructure(typed).isEmpty();
}

} // namespace springlab
