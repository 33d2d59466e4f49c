#include "app/models/text/Markup.h"

namespace springlab {
namespace {

/// A subscript is italic only where it names a coordinate.
bool isVariable(QChar character, bool subscript)
{
    if (subscript)
        return QStringView(u"xyrθ").contains(character);
    return character.isLetter() && (character.script() == QChar::Script_Latin ||
                                    (character.script() == QChar::Script_Greek && character.isLower()));
}

TextRun::Kind structureAt(QStringView rest)
{
    return rest.startsWith(u"√⟦") ? TextRun::Root
           : rest.front() == u'⟦' ? TextRun::Fraction
           : rest.front() == u'¦' ? TextRun::Over
           : rest.front() == u'⟧' ? TextRun::End
                                  : TextRun::Text;
}

void appendAs(const TextRun& style, QChar character, QList<TextRun>& runs)
{
    const auto looksOf = [](const TextRun& run) {
        return std::tuple(run.italic, run.bold, run.subscript, run.superscript, run.kind);
    };
    if (runs.isEmpty() || looksOf(runs.last()) != looksOf(style))
        runs.append(style);
    runs.last().text += character;
}

/// Takes runs off the front, as far as the end of the part that they are in.
QList<TextRun> onOneLine(QList<TextRun>& runs)
{
    const auto bracketed = [](const QList<TextRun>& part) {
        QString level;
        for (const TextRun& run : part)
            level += run.subscript || run.superscript ? QString() : run.text;
        const bool whole = level.size() == 1 || std::ranges::all_of(level, [](QChar each) {
                               return each.isDigit() || each == u'.';
                           });
        if (whole)
            return part;
        return QList<TextRun>{{"("}} + part + QList<TextRun>{{")"}};
    };
    QList<TextRun> line;
    while (!runs.isEmpty()) {
        const TextRun run = runs.takeFirst();
        if (run.kind == TextRun::Over || run.kind == TextRun::End)
            break;
        if (run.kind == TextRun::Fraction)
            line << bracketed(onOneLine(runs));
        line << (run.kind == TextRun::Text ? run : TextRun{run.kind == TextRun::Root ? "√" : "/"});
        if (run.kind != TextRun::Text)
            line << bracketed(onOneLine(runs));
    }
    return line;
}

} // namespace

QList<TextRun> textRuns(const QString& markup)
{
    QList<TextRun> runs;
    TextRun next;
    bool maths = false;
    bool braced = false;
    for (qsizetype place = 0; place < markup.size(); ++place) {
        const bool escaped = QStringView(markup).mid(place).startsWith(u"\\$");
        place += escaped ? 1 : 0;
        const QChar character = markup.at(place);
        const TextRun::Kind kind = maths ? structureAt(QStringView(markup).mid(place)) : TextRun::Text;
        if (character == u'$' && !escaped) {
            maths = !maths;
        } else if (kind != TextRun::Text) {
            runs.append({.text = {}, .kind = kind});
            place += kind == TextRun::Root ? 1 : 0;
        } else if (maths && character == u'*') {
            next.bold = true;
        } else if (maths && (character == u'_' || character == u'^')) {
            next.subscript = character == u'_';
            next.superscript = character == u'^';
        } else if ((next.subscript || next.superscript) && (character == u'{' || character == u'}')) {
            braced = character == u'{';
            next = braced ? next : TextRun();
        } else {
            next.italic = maths && isVariable(character, next.subscript);
            appendAs(next, character, runs);
            next = braced ? next : TextRun();
        }
    }
    return runs;
}

QString toHtml(const QString& markup)
{
    QString html;
    QList<TextRun> runs = textRuns(markup);
    for (const TextRun& run : onOneLine(runs)) {
        QString text = run.text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>"));
        if (run.italic)
            text = "<i>" + text + "</i>";
        if (run.bold)
            text = "<b>" + text + "</b>";
        html += run.subscript     ? "<sub>" + text + "</sub>"
                : run.superscript ? "<sup>" + text + "</sup>"
                                  : text;
    }
    return html;
}

QString toPlainText(const QString& markup)
{
    QString text;
    QList<TextRun> runs = textRuns(markup);
    for (const TextRun& run : onOneLine(runs))
        text += !run.superscript ? run.text : run.text == "2" ? QStringLiteral("²") : u'^' + run.text;
    return text;
}

} // namespace springlab
