#include "app/items/export/Worksheet.h"

#include "app/io/JsonField.h"
#include "app/items/export/ExamSheet.h"
#include "app/items/stage/Framing.h"
#include "app/items/stage/Guides.h"
#include "app/models/lessons/Typesetter.h"
#include "app/models/text/Derivation.h"
#include "app/models/text/Difference.h"
#include "app/models/text/Markup.h"
#include "app/models/text/Names.h"
#include "app/models/text/Numbers.h"

#include <numbers>
#include <numeric>

namespace springlab {

QByteArray Worksheet::pdf(const QString& title, const RunModel::Snapshot& instant, int subject)
{
    const RunModel run(instant);
    if (!run.apparatus())
        return ExamSheet::pdf(title, run);
    // The figures of both pages must have one scale, so a draft of the answers finds the room for them.
    Paper scrap(title);
    Worksheet draft(title, run, subject, scrap);
    draft.paintPage(true);
    Paper paper(title);
    Worksheet sheet(title, run, subject, paper);
    sheet.m_figureHeight = draft.m_figureHeight;
    sheet.paintPage(false);
    paper.newPage();
    sheet.paintPage(true);
    return paper.finish();
}

Worksheet::Worksheet(QString title, const RunModel& run, int subject, Paper& paper)
    : m_title(std::move(title)), m_run(run), m_paper(paper),
      m_body(run.instant(), run.castOf(subject), usualAxes(run.instant(), subject), AnalysisForm::School)
{
    m_palette.unit = 0.85 * Paper::unit;
    m_scene.main = Body::of(run);
    m_scene.subject = subject;
    m_scene.peaks = Peaks(run.outlook(), subject);
}

void Worksheet::paintPage(bool answers)
{
    const QString heading = answers                                      ? tr("Answers")
                            : m_body.cast.make == world::World::Pendulum ? tr("Forces on an elastic pendulum")
                                                                         : tr("Forces and energy");
    m_paper.writeTitle(heading, m_title);
    if (!answers) {
        m_paper.writeNameLine();
        paintText(givens(), 14, 10);
    }
    paintText(tr("1. Work out the forces and the acceleration. %1").arg(axesInWords()), 14, 6);
    paintTable(forceTable(), 4, answers);
    paintText(tr("2. On the right, draw each force to scale, and resolve those that are off the axes. For a "
                 "very small one, "
                 "show its direction."),
              14, 6);
    paintFigures(answers);
    paintText(tr("3. Work out the energies, with zero height %1.").arg(zeroInWords()), 14, 6);
    const QStringList energies = energyTable();
    paintTable(energies, static_cast<int>(energies.size() / 2), answers);
    if (answers)
        m_paper.write(working());
}

QString Worksheet::givens() const
{
    const bool plain = m_body.cast.make == world::World::Pendulum;
    QStringList lines{plain ? tr("A spring or cord joins a ball to a fixed anchor. The air drag is $f = cv$.")
                            : tr("The figure on the left shows the start."),
                      Difference::givens(m_run)};
    if (m_body.cast.hasSeveral()) {
        lines.first() +=
            u' ' + tr("The forces asked for are those on %1, and the energies are of all the bodies.")
                       .arg(asMarkup(toQString(m_run.figure()->world.bodies.at(m_scene.subject).name)));
    }
    const bool hangs = m_body.tether.fixed && m_body.tether.other.position == Vec2{} &&
                       !surfaceUnder(m_body.moment, m_body.body);
    lines << (plain || (hangs && m_run.time() > 0)
                  ? tr("At $t$ = %1 s %2 %3").arg(m_run.clock(), placeInWords(), motionInWords())
              : m_run.time() > 0 ? stateInWords()
                                 : tr("Take the instant at which it starts."));
    return lines.join(u'\n');
}

QString Worksheet::placeInWords() const
{
    const Vec2 place = m_body.motion.position;
    const QString length = withDecimals(norm(place), m_body.lengthDecimals());
    const double angle = std::atan2(std::abs(place.x), std::abs(place.y));
    if (std::abs(place.x) < 1e-8)
        return (place.y < 0 ? tr("the ball is $L$ = %1 m straight below the anchor.")
                            : tr("the ball is $L$ = %1 m straight above the anchor."))
            .arg(length);
    return (place.y <= 0 ? tr("the ball is $L$ = %1 m from the anchor, %2 %3 of straight down.")
                         : tr("the ball is $L$ = %1 m from the anchor, %2 %3 of straight up."))
        .arg(length, statedAngle(angle), sideOf(place, false));
}

QString Worksheet::motionInWords() const
{
    const Vec2 velocity = m_body.motion.velocity;
    if (norm(velocity) < 1e-8)
        return tr("It is at rest.");
    const QString speed = withDecimals(norm(velocity), decimalsFor(std::max(norm(velocity), 0.01), 4));
    const double slope = std::atan2(std::abs(velocity.y), std::abs(velocity.x));
    if (slope < 1e-6 || slope > std::numbers::pi / 2 - 1e-6)
        return tr("It moves at $v$ = %1 m/s, straight %2.").arg(speed, sideOf(velocity, slope > 1));
    return (velocity.y > 0 ? tr("It moves at $v$ = %1 m/s %2, %3 above the horizontal.")
                           : tr("It moves at $v$ = %1 m/s %2, %3 below the horizontal."))
        .arg(speed, sideOf(velocity, false), statedAngle(slope));
}

QString Worksheet::stateInWords() const
{
    const Instant& now = m_body.moment;
    const std::shared_ptr<const build::Draft> figure = m_run.figure();
    const auto rounded = [](double value) {
        return shortest(roundToFigures(std::abs(value) < 1e-7 ? 0 : value, 4));
    };
    QStringList sentences{tr("Take the instant $t$ = %1 s, shown on the right.").arg(m_run.clock())};
    for (int body = 0; body < bodyCount(*now.world); ++body) {
        const QString name =
            m_body.cast.hasSeveral() ? asMarkup(toQString(figure->world.bodies[body].name)) : tr("The body");
        sentences << tr("%1 is at a height of %2 m, with a speed of %3 m/s.")
                         .arg(name, rounded(now.body(body).position.y - m_run.history().zeroHeight()),
                              rounded(norm(now.body(body).velocity)));
    }
    if (const Vec2 velocity = m_body.motion.velocity; norm(velocity) > 1e-7)
        sentences << tr("The body in question is going %1.").arg(sideOf(velocity, false));
    for (std::size_t link = 0; link < now.links.size(); ++link) {
        const Instant::OfLink& state = now.links[link];
        if (now.world->links[link].isSpring() && std::abs(state.tension) > 1e-9)
            sentences << (state.tension > 0 ? tr("The spring is stretched by %1 m.")
                                            : tr("The spring is compressed by %1 m."))
                             .arg(rounded(std::abs(state.extension())));
    }
    if (const Vec2 reach = m_body.tether.reach;
        m_body.isLinked() && std::abs(reach.x * reach.y) > 1e-9 &&
        !build::areParallel(reach, surfaceUnder(now, m_body.body).value_or(Vec2{1, 0})))
        sentences << tr("Its link is at %1 to the vertical.")
                         .arg(statedAngle(std::atan2(std::abs(reach.x), std::abs(reach.y))));
    if (const Vec2 way = surfaceUnder(now, m_body.body).value_or(Vec2{1, 0}); std::abs(way.y) > 1e-6)
        sentences
            << tr("The surface under it slopes at %1.").arg(statedAngle(std::atan2(std::abs(way.y), way.x)));
    return sentences.join(u' ');
}

QString Worksheet::sideOf(Vec2 direction, bool upright)
{
    const double least = 1e-7 * norm(direction);
    if (upright ? std::abs(direction.y) > least : std::abs(direction.x) <= least)
        return direction.y > 0 ? tr("up") : tr("down");
    return direction.x > 0 ? tr("to the right") : tr("to the left");
}

QString Worksheet::axesInWords() const
{
    const Vec2 ofRight = m_body.axes.resolve({1, 0});
    const Vec2 ofUp = m_body.axes.resolve({0, 1});
    const QString x = sideOf({ofRight.x, ofUp.x}, false);
    const QString y = sideOf({ofRight.y, ofUp.y}, true);
    return QStringList{tr("Take $x$ to the right and $y$ up."),
                       tr("Take $y$ towards the anchor, and $x$ at right angles to it, %1.").arg(x),
                       tr("Take $x$ along the velocity, and $y$ towards the inside of the bend."),
                       tr("Take $x$ along the track, %1, and $y$ at right angles to it, %2.").arg(x, y)}
        .at(static_cast<qsizetype>(m_body.axes.kind));
}

QString Worksheet::zeroInWords() const
{
    const double zero = m_run.history().zeroHeight();
    if (zero == 0)
        return tr("level with where the anchor starts");
    return (zero < 0 ? tr("%1 m below where the anchor starts") : tr("%1 m above where the anchor starts"))
        .arg(shortest(std::abs(zero)));
}

Paper::Paragraph Worksheet::working() const
{
    QStringList lines;
    for (const AnalysisStep step : m_body.steps()) {
        QStringList worked;
        for (const Derivation::Line& line : Derivation(m_body, step).lines())
            worked << (line.formula + u' ' + line.working).trimmed();
        if (!worked.isEmpty()) // the components are many and short
            lines << worked.join(step == AnalysisStep::Resolve ? tr("; ") : "\n");
    }
    lines << (m_body.cast.spring ? tr("Energies: kinetic ½$mv$², gravitational $mgh$, and elastic the area "
                                      "under the force against $ΔL$.")
                                 : tr("Energies: kinetic ½$mv$², and gravitational $mgh$."));
    return {Typesetter::html(lines.join(u'\n')), lines.join(u'\n').count(u'\n') > 14 ? 12.0 : 13.0, 0};
}

QStringList Worksheet::forceTable() const
{
    const Vec2 acceleration = m_body.axes.resolve(m_body.motion.acceleration);
    const double size = std::max(norm(acceleration), 0.01);
    QStringList cells = Derivation::table(m_body);
    cells[1] = "$x$"; // as the question names the axes
    cells[2] = "$y$";
    return cells << tr("Acceleration $a$ (m/s²)") << atScale(acceleration.x, size)
                 << atScale(acceleration.y, size) << atScale(norm(acceleration), size);
}

QStringList Worksheet::energyTable() const
{
    const Energy& energy = m_body.moment.energy;
    std::array parts{energy.kinetic, energy.gravitational, energy.elastic};
    const int decimals = decimalsFor(
        std::max({energy.kinetic, std::abs(energy.gravitational), std::abs(energy.elastic), 1e-4}), 4);
    roundToAddUp(parts, std::pow(10.0, -decimals));
    QStringList cells{
        {}, tr("Kinetic"), tr("Gravitational"), tr("Elastic"), tr("Mechanical"), tr("Energy (J)")};
    for (const double part : parts)
        cells << withDecimals(part, decimals);
    cells << withDecimals(std::accumulate(parts.begin(), parts.end(), 0.0), decimals);
    if (!m_body.cast.spring) {
        cells.removeAt(8);
        cells.removeAt(3);
    }
    return cells;
}

void Worksheet::paintText(const QString& markup, double size, double gapAfter)
{
    m_paper.write({Typesetter::html(markup), size, gapAfter});
}

void Worksheet::paintTable(const QStringList& cells, int columns, bool answers)
{
    const QSizeF size(Paper::width / columns, (answers ? 22 : cells.size() > 24 ? 26 : 34) * Paper::unit);
    for (int cell = 0; cell < cells.size(); ++cell) {
        const int row = cell / columns;
        const QRectF box(
            QPointF(Paper::margin + cell % columns * size.width(), m_paper.top() + row * size.height()),
            size);
        m_paper.drawFrame(box);
        if (answers || row == 0 || cell % columns == 0)
            Lettering(cells[cell], 14 * Paper::unit, row == 0)
                .draw(m_paper.painter(), box.center(), Qt::AlignCenter, m_palette.text);
    }
    const qsizetype rows = cells.size() / columns;
    m_paper.moveTo(m_paper.top() + static_cast<double>(rows) * size.height() + 16 * Paper::unit);
}

void Worksheet::paintFigures(bool answers)
{
    const double gap = 12 * Paper::unit;
    // It gives way to what must still fit on the page.
    const double below = answers ? 110 + Paper::heightOf(working(), Paper::width) / Paper::unit : 130;
    m_figureHeight =
        std::clamp(Paper::foot - below * Paper::unit - m_paper.top(), 200.0 * Paper::unit, m_figureHeight);
    const QRectF left(Paper::margin, m_paper.top(),
                      (m_body.cast.make == world::World::Pendulum ? 0.42 : 0.54) * Paper::width,
                      m_figureHeight);
    const QRectF right(left.topRight() + QPointF(gap, 0),
                       QPointF(Paper::margin + Paper::width, left.bottom()));
    m_paper.painter().save();
    m_paper.painter().setClipRect(left);
    m_body.cast.make == world::World::Pendulum ? paintStrobe(left) : paintStart(left);
    m_paper.painter().setClipRect(right);
    paintDiagram(right, answers);
    m_paper.painter().restore();
    m_paper.drawFrame(left);
    m_paper.drawFrame(right);
    m_paper.moveTo(left.bottom() + 16 * Paper::unit);
}

void Worksheet::paintStrobe(const QRectF& bounds)
{
    Scene scene = m_scene;
    scene.layers = QStringList{"grid", "strobe"};
    // The flashes up to this instant; at the start, those to come.
    const double interval = strobeIntervalFor(m_body.moment, scene.traced());
    const double end = std::max(m_body.moment.time, 12 * interval);
    History run = m_run.history();
    run.extendTo(end);
    addStrobe(scene, run, end, 13);
    Sketch sketch(m_paper.painter(), m_palette, bounds);
    paintStage(sketch, scene,
               framePath(m_run, bounds.marginsRemoved(m_palette.unit * QMarginsF(34, 50, 34, 76))), bounds);
}

void Worksheet::paintStart(const QRectF& bounds)
{
    const Scene scene = figureOf(Body::of(m_run.figure()));
    Sketch sketch(m_paper.painter(), m_palette, bounds);
    paintStage(sketch, scene,
               frameFigure(scene.main, bounds.marginsRemoved(m_palette.unit * QMarginsF(20, 34, 20, 30)),
                           m_palette.unit),
               bounds);
}

void Worksheet::paintDiagram(const QRectF& bounds, bool answers)
{
    Scene scene = m_scene;
    scene.peaks = Peaks(Outlook::of({m_body.moment}), scene.subject);
    scene.analysis = m_body;
    scene.step = AnalysisStep::Resolve;
    const QRectF room = roomWithin(bounds, m_palette.unit);
    Camera camera = frameAnalysis(scene, m_body, framePath(m_run, room), room);
    if (!answers)
        scene.analysis.reset();
    Sketch sketch(m_paper.painter(), m_palette, bounds);
    Guides(sketch, scene, camera, bounds).paintForceGrid();
    scene.scaleBars = false;
    paintStage(sketch, scene, camera, bounds);
}

} // namespace springlab
