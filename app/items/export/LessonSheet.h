#pragma once

#include "app/io/lessons/Lesson.h"
#include "app/items/export/Paper.h"

namespace springlab {

class Experiment;

/// A lesson on A4, in black and white: each question beside the scene that the class predicts from, and then,
/// from a new page, each answer beside the scene at its stop.
class LessonSheet {
    Q_DECLARE_TR_FUNCTIONS(LessonSheet)
public:
    /// Any thread may call it.
    static QByteArray pdf(const Lesson& lesson, const QString& title, const QString& language,
                          const KeepGoing& keepGoing = {});

private:
    LessonSheet(const QString& title, QString language) : m_paper(title), m_language(std::move(language)) {}

    void writeStep(const LessonStep& step, std::size_t number, bool answers, const KeepGoing& keepGoing);
    [[nodiscard]] QList<Paper::Paragraph> questionOf(const LessonStep& step) const;
    [[nodiscard]] QList<Paper::Paragraph> answerOf(const LessonStep& step) const;
    [[nodiscard]] QString html(const Wording& markup) const;
    [[nodiscard]] static QString givensOf(const Experiment& experiment);
    void paintScene(const Experiment& experiment, const QRectF& bounds);

    Paper m_paper;
    QString m_language;
};

} // namespace springlab
