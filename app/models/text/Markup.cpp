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

} // namespace

QList<TextRun> textRuns(const QString& markup)
{
    QList<TextRun> runs;
    bool maths = false;
    bool bold = false;
    bool subscript = false;
    bool braced = false;
    for (qsizetype place = 0; place < markup.size(); ++place) {
        const bool escaped = QStringView(markup).mid(place).startsWith(u"\\$");
        place += escaped ? 1 : 0;
        const QChar character = markup.at(place);
        if (character == u'$' && !escaped) {
            maths = !maths;
        } else if (maths && character == u'*') {
            bold = true;
        } else if (maths && character == u'_') {
            subscript = true;
        } else if (subscript && (character == u'{' || character == u'}')) {
            braced = subscript = character == u'{';
        } else {
            const bool italic = maths && isVariable(character, subscript);
            if (runs.isEmpty() || runs.last().italic != italic || runs.last().bold != bold ||
                runs.last().subscript != subscript)
                runs.append({{}, italic, bold, subscript});
            runs.last().text += character;
            bold = false;
            subscript = braced;
        }
    }
    return runs;
}

QString toHtml(const QString& markup)
{
    QString html;
    for (const TextRun& run : textRuns(markup)) {
        QString text = run.text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>"));
        if (run.italic)
            text = "<i>" + text + "</i>";
        if (run.bold)
            text = "<b>" + text + "</b>";
        html += run.subscript ? "<sub>" + text + "</sub>" : text;
    }
    return html;
}

QString toPlainText(const QString& markup)
{
    QString text;
    for (const TextRun& run : textRuns(markup))
        text += run.text;
    return text;
}

} // namespace springlab
