#pragma once

#include <QList>
#include <QString>

// The app's own texts set maths between dollar signs: letters there are italic, `_x` or `_{word}` is a
// subscript, and `*` makes the next letter a bold vector. `\$` is a dollar sign, which is all
// that a teacher's text needs to pass through unchanged.

namespace springlab {

struct TextRun {
    QString text;
    bool italic = false;
    bool bold = false;
    bool subscript = false;
};

/// A user's text, so that it passes through unchanged.
inline QString asMarkup(QString plain)
{
    return plain.replace(u'$', "\\$");
}

QList<TextRun> textRuns(const QString& markup);
QString toHtml(const QString& markup);
QString toPlainText(const QString& markup);

} // namespace springlab
