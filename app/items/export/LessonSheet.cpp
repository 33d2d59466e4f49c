#include "app/items/export/LessonSheet.h"

#include "app/items/stage/Framing.h"
#include "app/items/stage/StagePainter.h"
#include "app/models/lessons/Typesetter.h"
#include "app/models/text/Difference.h"

namespace springlab {
namespace {

constexpr double stepFigureWidth = 270 * Paper::unit;
constexpr double stepFigureHeight = 220 * Paper::unit;
constexpr double stepColumnWidth = Paper::width - stepFigureWidth - 18 * Paper::unit;
constexpr double answerLineHeight = 30 * Paper::unit;

QString boldOnPaper(const QString& plain)
{
    return "<b>" + Typesetter::withUnitsKept(plain.simplified()).toHtmlEscaped() + "</b>";
}

} // namespace

QByteArray LessonSheet::pdf(const Lesson& lesson, const QString& title, const QString& language,
                            const KeepGoing& keepGoing)
{
    LessonSheet sheet(title, language);
    const double share = 0.5 / static_cast<double>(lesson.steps.size());
    double done = 0;
    for (const bool answers : {false, true}) {
        if (answers)
            sheet.m_paper.newPage();
        sheet.m_paper.write({boldOnPaper(answers ? tr("Answers: %1").arg(title) : title), 22, 10});
        if (!answers)
            sheet.m_paper.writeNameLine();
        for (std::size_t number = 0; const LessonStep& step : lesson.steps) {
            sheet.writeStep(step, ++number, answers, partOf(keepGoing, done, done + share));
            done += share;
        }
    }
    return sheet.m_paper.finish();
}

QString LessonSheet::html(const Wording& markup) const
{
    return Typesetter::html(markup.in(m_language).trimmed());
}

QList<Paper::Paragraph> LessonSheet::questionOf(const LessonStep& step) const
{
    const bool asks = !step.question.in(m_language).trimmed().isEmpty();
    QList<Paper::Paragraph> paragraphs{
        {asks ? html(step.question) : tr("What do you expect to happen?"), 14, 6}};
    for (qsizetype place = 0; const LessonChoice& choice : step.choices)
        paragraphs.append({html(choice.text), 14, 3, choiceLetter(place++) + u'.'});
    return paragraphs;
}

QList<Paper::Paragraph> LessonSheet::answerOf(const LessonStep& step) const
{
    QList<Paper::Paragraph> answer;
    QList<Paper::Paragraph> replies;
    for (qsizetype place = 0; const LessonChoice& choice : step.choices) {
        const QString letter = choiceLetter(place++);
        if (choice.correct)
            answer.append(
                {boldOnPaper(tr("Answer: %1").arg(letter)) + " &nbsp; " + html(choice.text), 14, 6});
        if (!choice.reply.in(m_language).trimmed().isEmpty())
            replies.append({html(choice.reply), 12, 2, letter + u'.'});
    }
    if (!step.explanation.in(m_language).trimmed().isEmpty())
        answer.append({html(step.explanation), 14, 6});
    if (answer.isEmpty())
        answer.append({tr("The figure shows where the run stops."), 14, 6});
    return answer + replies;
}

QString LessonSheet::givensOf(const Experiment& experiment)
{
    const QString givens = Difference::givens(*experiment.run());
    const QString difference = experiment.difference();
    return difference.isEmpty()
               ? givens
               : tr("Run %1: %2\nThe runs compared are %3").arg(experiment.letter(), givens, difference);
}

void LessonSheet::writeStep(const LessonStep& step, std::size_t number, bool answers,
                            const KeepGoing& keepGoing)
{
    const double time = answers ? step.answerTime.value_or(step.decidingTime) : step.startTime;
    Scenario scene = step.scene;
    if (answers)
        scene.view.show = step.revealShow;
    Experiment experiment;
    experiment.load(*LessonModel::openingAt(scene, time, keepGoing));
    experiment.show(time);
    experiment.view()->setProperty("arrowsCovered", !answers && step.coverArrows);
    experiment.view()->setProperty("valuesCovered", !answers && step.coverValues);

    QList<Paper::Paragraph> paragraphs = answers ? answerOf(step) : questionOf(step);
    if (!answers && experiment.hiddenKey().isEmpty())
        paragraphs.insert(1, {Typesetter::html(givensOf(experiment)), 12, 6});
    const QString title = step.title.in(m_language);
    const QString heading = boldOnPaper(QString::number(number) + ". " + title);
    if (title.isEmpty())
        paragraphs.first().html.prepend(heading + "&nbsp; ");
    else
        paragraphs.prepend({heading, 15, 4});
    const int blankLines = answers ? 0 : step.choices.empty() ? 3 : 1;
    double height = blankLines * answerLineHeight;
    for (const Paper::Paragraph& paragraph : std::as_const(paragraphs))
        height += Paper::heightOf(paragraph, stepColumnWidth);

    m_paper.moveTo(m_paper.top() + 10 * Paper::unit);
    if (const QImage picture = QImage::fromData(step.picture, "PNG"); !picture.isNull() && !answers) {
        const QSizeF size = QSizeF(picture.size())
                                .scaled(std::min<double>(Paper::width, picture.width() * Paper::unit),
                                        Paper::foot / 2, Qt::KeepAspectRatio);
        m_paper.makeRoom(size.height() + stepFigureHeight);
        m_paper.painter().drawImage(QRectF({Paper::margin, m_paper.top()}, size), picture);
        m_paper.moveTo(m_paper.top() + size.height() + 8 * Paper::unit);
    }
    m_paper.makeRoom(height > Paper::foot / 2 ? stepFigureHeight : std::max(height, stepFigureHeight));
    const int page = m_paper.page();
    const QRectF figure(Paper::margin + Paper::width - stepFigureWidth, m_paper.top(), stepFigureWidth,
                        stepFigureHeight);
    paintScene(experiment, figure);
    for (const Paper::Paragraph& paragraph : std::as_const(paragraphs))
        m_paper.write(paragraph, stepColumnWidth);
    for (int line = 0; line < blankLines; ++line) {
        m_paper.makeRoom(answerLineHeight);
        m_paper.moveTo(m_paper.top() + answerLineHeight);
        m_paper.painter().setPen(QPen(Qt::gray, 0.6 * Paper::unit));
        m_paper.painter().drawLine(
            QLineF(Paper::margin, m_paper.top(), Paper::margin + stepColumnWidth, m_paper.top()));
    }
    m_paper.moveTo(std::max(m_paper.top(), m_paper.page() == page ? figure.bottom() : 0) + 8 * Paper::unit);
}

void LessonSheet::paintScene(const Experiment& experiment, const QRectF& bounds)
{
    Palette palette;
    palette.unit = 0.62 * Paper::unit;
    Scene scene = sceneOf(experiment, Peaks(experiment.run()->outlook(), experiment.subject()));
    scene.paused = false; // paper has no handle to drag
    const QRectF room = roomWithin(bounds, palette.unit);
    QPainter& painter = m_paper.painter();
    painter.save();
    painter.setClipRect(bounds);
    Sketch sketch(painter, palette, bounds);
    sketch.label({}, "$t$ = " + experiment.run()->clock() + " s", Hue::Text, bounds.topRight(), {-1, 1}, 16);
    paintStage(sketch, scene, frameMotion(experiment, scene.peaks, room), bounds);
    painter.restore();
    m_paper.drawFrame(bounds);
}

} // namespace springlab
