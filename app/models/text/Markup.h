#pragma once

#include <QList>
#include <QString>

// The app's own texts set maths between dollar signs: letters there are italic, `_x` or `_{word}` is a
// subscript, `^` is the same for a power, and `*` makes the next letter a bold vector. `⟦a¦b⟧` is a fraction,
// and `√⟦a⟧` a root. `\$` is a dollar sign, which is all that a teacher's text needs to pass through
// unchanged.

namespace springlab {

struct TextRun {
    /// All but `Text` are empty. A fraction or a root lasts until its `End`.
    enum Kind { Text, Fraction, Over, Root, End };

    QString text;
    bool italic = false;
    bool bold = false;
    bool subscript = false;
    bool superscript = false;
    Kind kind = Text;
};

/// A user's text, so that it passes through unchanged.
inline QString asMarkup(QString plain)
{
    return plain.replace(u'$', "\\$");
}

QList<TextRun> textRuns(const QString& markup);
/// These two write a fraction with a stroke, and a root with brackets.
QString toHtml(const QString& markup);
QString toPlainText(const QString& markup);

} // namespace springlab
