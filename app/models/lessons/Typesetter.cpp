#include "app/models/lessons/Typesetter.h"

#include "app/io/lessons/Lesson.h"
#include "app/io/lessons/TypedMaths.h"
#include "app/models/text/Markup.h"

#include <QRegularExpression>

namespace springlab {

QString Typesetter::withUnitsKept(const QString& text)
{
    static const QString unit = QStringLiteral("(?:rad|min|Hz|[kcm]?m|[km]?[gsJNW])[²³]?");
    static const QRegularExpression quantity(
        QStringLiteral(
            R"((?<=[\d)⁰¹²³⁴-⁹])([ \x{a0}]?)(%1(?:[/·]%1)*(?![A-Za-z])|千克|厘米|毫米|赫兹|[米秒克牛焦]))")
            .arg(unit));
    const QChar joiner(0x2060);
    QString kept;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : quantity.globalMatch(text)) {
        QString name = match.captured(2);
        kept += text.mid(done, match.capturedStart() - done);
        if (match.capturedLength(1) > 0)
            kept += QChar(QChar::Nbsp);
        if (name.front().script() == QChar::Script_Han) { // a line may break on either side of any of these
            for (const QChar character : std::as_const(name))
                kept += joiner + QString(character);
        } else {
            kept += name.replace(u'/', u'/' + QString(joiner));
        }
        done = match.capturedEnd();
    }
    static const QRegularExpression ratio(R"((?<=\$) (sin|cos|tan) (?=\$))");
    static const QRegularExpression underRoot(R"((√\([^ ()/]{1,8}/)(?=\w))");
    return kept.append(text.mid(done))
        .replace(ratio, "\u00a0\\1\u00a0")
        .replace(underRoot, "\\1" + QString(joiner));
}

QString Typesetter::html(const QString& markup)
{
    return "<span style='white-space:pre-wrap'>" + toHtml(withUnitsKept(markup)) + "</span>";
}

QString Typesetter::preview(const QString& typed)
{
    return hasTypedMaths(typed) ? markupOfTypedMaths(typed) : QString();
}

QString Typesetter::letter(int choice)
{
    return choiceLetter(choice);
}

} // namespace springlab
