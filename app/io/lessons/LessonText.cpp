#include "app/io/lessons/LessonText.h"

#include "app/io/Translations.h"
#include "app/io/lessons/TypedMaths.h"

#include <QRegularExpression>

#include <algorithm>

namespace springlab {
namespace {

const QRegularExpression& formulaInText()
{
    static const QRegularExpression placeholder(R"(\{\{([^{}]*)\}\}( ?))");
    return placeholder;
}

/// A dollar sign with no partner is a dollar sign, and so are those of prices: "$5 or $6", "5$ or 6$".
QString withStrayDollarsEscaped(const QString& text)
{
    static const QRegularExpression dollars(R"(\\\$|(?!(?<=\d)\$\s)\$[^$]+\$(?!\d)|(\$))");
    QString escaped;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : dollars.globalMatch(text)) {
        if (match.capturedLength(1) > 0) {
            escaped += text.mid(done, match.capturedStart() - done) + u'\\';
            done = match.capturedStart();
        }
    }
    return escaped + text.mid(done);
}

} // namespace

bool LessonText::isBlank() const
{
    return plain.trimmed().isEmpty() && std::ranges::all_of(byLanguage.values(), [](const QString& text) {
               return text.trimmed().isEmpty();
           });
}

Wording LessonText::wording() const
{
    QMap<QString, QString> written = byLanguage;
    written.removeIf([](const auto& language) { return language.value().trimmed().isEmpty(); });
    if (written.isEmpty())
        return {plain, {}};
    Wording all{written.value("en", written.first()), {}};
    for (const QString& language : languageCodes()) {
        if (language != "en" && written.contains(language))
            all.translations.insert(language, written.value(language));
    }
    return all;
}

Wording LessonText::markup(const QMap<QString, QString>& figures) const
{
    if (byLanguage.isEmpty())
        return {typeset ? markupOfTypedMaths(plain) : QString(plain).replace(u'$', "\\$"), {}};
    const auto fill = [&figures](QString& text) {
        text = withFiguresPutIn(withStrayDollarsEscaped(text),
                                [&figures](const QString& formula) { return figures.value(formula); });
    };
    Wording all = wording();
    fill(all.original);
    for (QString& translation : all.translations)
        fill(translation);
    return all;
}

QStringList LessonText::formulas() const
{
    QStringList all;
    for (const QString& text : byLanguage)
        all << formulasIn(text);
    all.removeDuplicates();
    return all;
}

QStringList formulasIn(const QString& text)
{
    QStringList formulas;
    for (const QRegularExpressionMatch& match : formulaInText().globalMatch(text))
        formulas << match.captured(1);
    formulas.sort();
    formulas.removeDuplicates();
    return formulas;
}

QString withFiguresPutIn(const QString& text, const std::function<QString(const QString&)>& figure)
{
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : formulaInText().globalMatch(text)) {
        filled += text.mid(done, match.capturedStart() - done) + figure(match.captured(1));
        if (match.capturedLength(2) > 0)
            filled += QChar(QChar::Nbsp);
        done = match.capturedEnd();
    }
    return filled + text.mid(done);
}

QString cutTo(const QString& text, qsizetype longest)
{
    const bool splitsPair = text.size() > longest && text.at(longest).isLowSurrogate();
    return text.left(splitsPair ? longest - 1 : longest);
}

} // namespace springlab
