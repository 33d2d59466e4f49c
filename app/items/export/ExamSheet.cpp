#include "app/items/export/ExamSheet.h"

#include "app/io/phases/PhaseWords.h"
#include "app/io/world/NamedWorld.h"
#include "app/items/stage/Framing.h"
#include "app/items/stage/StagePainter.h"
#include "app/models/solution/SolutionModel.h"
#include "app/models/text/GivenWords.h"
#include "app/models/text/Numbers.h"

namespace springlab {

QString ExamSheet::nameOf(const build::Draft& draft, const world::Model& model, const build::Measure& measure)
{
    const world::Given& given = measure.given;
    const auto piece = std::ranges::find_if(model.segments, [&](const world::Segment& segment) {
        return segment.piece == given.piece && model.courses[segment.course].name == given.of;
    });
    const bool ofPiece = piece != model.segments.end();
    const QString owner = ofPiece ? PhaseWords::piece(model, static_cast<int>(piece - model.segments.begin()))
                                  : PartNames::inSentence(given.of);
    if (given.kind == world::Given::Mass)
        return tr("Mass of %1").arg(owner);
    if (given.kind == world::Given::Friction)
        return tr("Coefficient of friction on %1")
            .arg(given.to.empty() ? owner : PartNames::inSentence(given.to));
    if (given.kind == world::Given::ForceTime)
        return tr("The force is taken away after");
    if (ofPiece && given.kind >= world::Given::Length && given.kind <= world::Given::Turn)
        return tr("%1 of %2").arg(GivenWords::name(draft, measure, measure.owners.front()), owner);
    return GivenWords::name(draft, measure);
}

QStringList ExamSheet::questionOf(const RunModel& run, const Solution& solution)
{
    const build::Draft& draft = *run.figure();
    const world::Model model(draft.world);
    QStringList givens;
    for (const build::Measure& measure : draft.measures) {
        if (!draft.shown(measure.given) || measure.given.isLive())
            continue;
        const QString name = nameOf(draft, model, measure);
        givens << PhaseWords::sentence(
            tr("%1 %2", "a name and its equation")
                .arg(asMarkup(name), GivenWords::equation(draft, measure, 5).replace(u' ', QChar::Nbsp)));
    }
    givens << solution.data;
    const world::World& world = draft.world;
    QStringList sentences{world.bodies.size() == 1
                              ? tr("The figure shows %1 at the start.")
                                    .arg(asMarkup(PartNames::inSentence(world.bodies.front().name)))
                              : tr("The figure shows the start."),
                          tr("Bodies are particles, and start from rest unless a speed is given. Surfaces "
                             "are smooth unless friction is given.")};
    if (std::ranges::any_of(world.tracks, [](const world::Track& track) { return track.pieces.size() > 1; }))
        sentences << tr("No speed is lost where pieces of track join.");
    if (!world.links.empty())
        sentences << tr("Strings, rods, springs and pulleys are light.");
    const QString opening = PhaseWords::sentence(sentences.join(u' '));
    QStringList parts{givens.isEmpty() ? opening
                                       : opening + u'\n' + tr("Given: %1.").arg(givens.join(tr("; ")))};
    const QStringList asked =
        solution.questions.isEmpty()
            ? QStringList{tr("Describe the motion phase by phase, and name the laws that hold in each.")}
            : solution.questions;
    for (const QString& question : asked)
        parts << tr("(%1) %2").arg(parts.size()).arg(question);
    return parts;
}

void ExamSheet::paintFigure(Paper& paper, const RunModel& run)
{
    Palette palette;
    palette.unit = 0.85 * Paper::unit;
    constexpr double height = 290 * Paper::unit;
    paper.makeRoom(height);
    const QRectF bounds(Paper::margin, paper.top(), Paper::width, height);
    const Scene scene = figureOf(Body::of(run.figure()));
    paper.painter().save();
    paper.painter().setClipRect(bounds);
    Sketch sketch(paper.painter(), palette, bounds);
    paintStage(sketch, scene,
               frameFigure(scene.main, bounds.marginsRemoved(palette.unit * QMarginsF(60, 34, 60, 30)),
                           palette.unit),
               bounds);
    paper.painter().restore();
    paper.moveTo(bounds.bottom() + 10 * Paper::unit);
}

void ExamSheet::writeSolution(Paper& paper, const Solution& solution)
{
    const auto clock = [](double time) { return shortest(roundToFigures(time, 4)); };
    for (int number = 1; const WorkedPhase& phase : solution.phases) {
        paper.moveTo(paper.top() + 8 * Paper::unit);
        paper.makeRoom(70 * Paper::unit);
        const QString heading =
            phase.phase.ending.happenings.empty()
                ? tr("Phase %1, from %2 s: %3")
                      .arg(QString::number(number++), clock(phase.phase.start), asMarkup(phase.ending))
                : tr("Phase %1 ends at %2 s: %3")
                      .arg(QString::number(number++), clock(phase.phase.end()), asMarkup(phase.ending));
        paper.writeFormulas(heading, 15, 0, true);
        for (const WorkedLine& line : phase.lines) {
            paper.makeRoom(line.kind <= WorkedLine::Words ? 60 * Paper::unit : 0);
            paper.writeFormulas(line.text, 13, line.kind == WorkedLine::Law ? 48 : 14,
                                line.kind == WorkedLine::Heading);
        }
    }
}

QByteArray ExamSheet::pdf(const QString& title, const RunModel& run)
{
    const WorldScene scene = worldSceneOf(run.history());
    const Solution solution = Solution::of(scene.world, scene.edits, SolutionModel::durationOf(run));
    const RunModel start({History(world::Run(scene.world))}, RunModel::NoOutlook());
    const QStringList parts = questionOf(start, solution);
    Paper paper(title);
    paper.writeTitle(tr("Problem"), title);
    paper.writeNameLine();
    paper.writeFormulas(parts.first(), 14);
    paintFigure(paper, start);
    const double share = (Paper::foot - paper.top()) / static_cast<double>(parts.size() - 1);
    for (const QString& question : parts.sliced(1)) {
        const double top = paper.top();
        paper.writeFormulas(question, 14);
        paper.moveTo(std::max(paper.top(), top + share - Paper::unit));
    }
    paper.newPage();
    paper.writeTitle(tr("Solution"), title);
    for (int number = 1; const QString& answer : solution.answers)
        paper.writeFormulas(tr("(%1) %2").arg(number++).arg(answer), 14, 0, true);
    writeSolution(paper, solution);
    return paper.finish();
}

} // namespace springlab
