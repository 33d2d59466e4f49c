#include "app/items/export/Worksheet.h"

#include "app/items/stage/Framing.h"
#include "app/items/stage/Guides.h"
#include "app/models/text/Derivation.h"
#include "app/models/text/Difference.h"
#include "app/models/text/Markup.h"
#include "app/models/text/Numbers.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QGuiApplication>
#include <QPdfWriter>
#include <QTextBoundaryFinder>
#include <QTextDocument>

#include <numeric>

namespace springlab {
namespace {

// The page is laid out at 96 to the inch, and drawn three times finer.
constexpr int paperUnit = 3;
constexpr double paperMargin = 56 * paperUnit;
constexpr double paperWidth = 682 * paperUnit; // between the margins

/// A longer title ends after a whole word.
QString withinTwoLines(const QString& title)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(14 * paperUnit);
    const QString cut = QFontMetricsF(font).elidedText(title, Qt::ElideRight, 1.8 * paperWidth);
    if (cut == title)
        return title;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, title);
    breaks.setPosition(cut.size());
    const qsizetype end = breaks.toPreviousBoundary();
    return end > 0 ? title.left(end).trimmed() + u'…' : cut;
}

QString paperPair(Vec2 pair, int decimals)
{
    decimals = norm(pair) < 1e-8 ? 0 : decimals;
    return QStringLiteral("(%1, %2)").arg(withDecimals(pair.x, decimals), withDecimals(pair.y, decimals));
}

} // namespace

QByteArray Worksheet::pdf(const QString& title, const RunModel::Snapshot& instant, Ball subject)
{
    const RunModel run(instant);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({});
    writer.setResolution(96 * paperUnit);
    writer.setTitle(title);
    writer.setCreator("SpringLab");
    QPainter painter(&writer);
    Worksheet sheet(title, run, subject, painter);
    sheet.paintPage(false);
    writer.newPage();
    sheet.paintPage(true);
    painter.end();
    return buffer.data();
}

Worksheet::Worksheet(QString title, const RunModel& run, Ball subject, QPainter& painter)
    : m_title(std::move(title)), m_run(run), m_painter(painter),
      m_body(seenAs(subject, run.setup()), seenAs(subject, run.moment()), AxesKind::Cartesian)
{
    m_palette.unit = 0.85 * paperUnit;
    m_scene.main = {run.setup(), run.moment(), {}, {}};
    m_scene.subject = subject;
    m_scene.peaks = Peaks(run.outlook(), subject);
}

void Worksheet::paintPage(bool answers)
{
    m_top = 44 * paperUnit;
    paintText("<b>" +
                  (answers                 ? tr("Answers")
                   : isPlain(m_body.setup) ? tr("Forces on an elastic pendulum")
                                           : tr("Forces and energy")) +
                  "</b>",
              22, 2);
    paintText(withinTwoLines(m_title.simplified()).toHtmlEscaped(), 14, 8);
    if (!answers) {
        paintText(tr("Name ______________________  Class ____________  Date ____________")
                      .replace("  ", " &nbsp; &nbsp; "),
                  14, 10);
        paintText(toHtml(givens()), 14, 10);
    }
    paintText(toHtml(tr("1. Work out the forces and the acceleration. Take $x$ to the right and $y$ up.")),
              14, 6);
    paintTable(forceTable(), 4, answers);
    paintText(toHtml(tr("2. On the right, draw each force and the net force to scale. For a very small one, "
                        "show its direction.")),
              14, 6);
    paintFigures(answers);
    paintText(toHtml(tr("3. Work out the energies, with zero height at $y$ = %1 m.")
                         .arg(shortest(m_body.setup.zeroHeight))),
              14, 6);
    paintTable(energyTable(), 5, answers);
    if (answers)
        paintText(toHtml(working()), 13, 0);
}

QString Worksheet::givens() const
{
    const Moment& moment = m_body.moment;
    const Setup& setup = m_run.setup();
    QStringList facts = Difference::facts(setup).mid(0, 6) + Difference::partFacts(setup);
    facts.removeAll(QString());
    const int speedDecimals = decimalsFor(std::max(norm(moment.state.velocity), 0.01), 4);
    QStringList lines{
        isPlain(setup)
            ? tr("A spring or cord joins a ball to a fixed anchor at the origin, with air drag $*f = −c*v$.")
            : tr("The apparatus is as in the figure, with the origin where the anchor starts."),
        facts.join(tr(", "))};
    if (hasFreeAnchor(setup))
        lines.first() += u' ' + tr("The forces asked for are those on ball %1, and the energies are of both.")
                                    .arg(m_scene.subject + 1);
    lines << tr("At $t$ = %1 s the ball is at $*r$ = %2 m, moving at $*v$ = %3 m/s.")
                 .arg(m_run.clock(), paperPair(moment.state.position, m_body.lengthDecimals()),
                      paperPair(moment.state.velocity, speedDecimals));
    if (setup.anchor || moment.state.anchorPosition != Vec2{}) {
        lines << tr("The other end of the link is at %1 m, moving at %2 m/s.")
                     .arg(paperPair(moment.state.anchorPosition, m_body.lengthDecimals()),
                          paperPair(moment.state.anchorVelocity, speedDecimals));
    }
    return lines.join(u'\n');
}

QString Worksheet::working() const
{
    QStringList lines;
    for (const AnalysisStep step :
         {AnalysisStep::Gravity, AnalysisStep::Spring, AnalysisStep::Drag, AnalysisStep::Acceleration}) {
        for (const Derivation::Line& line : Derivation(m_body, step).lines())
            lines << line.formula + u' ' + line.working;
    }
    lines << tr("Energies: kinetic ½$mv$², gravitational $mg(y − y_0)$, and elastic the area under the force "
                "against $ΔL$.");
    return lines.join(u'\n');
}

QStringList Worksheet::forceTable() const
{
    const Vec2 acceleration = m_body.moment.acceleration;
    const double size = std::max(norm(acceleration), 0.01);
    return Derivation::table(m_body) << tr("Acceleration $a$ (m/s²)") << atScale(acceleration.x, size)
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
    return cells << withDecimals(std::accumulate(parts.begin(), parts.end(), 0.0), decimals);
}

void Worksheet::paintText(const QString& html, double size, double gapAfter)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(qRound(size * paperUnit));
    QTextDocument document;
    document.setDefaultFont(font);
    document.setDocumentMargin(0);
    document.setHtml("<p style='line-height:120%'>" + html + "</p>");
    document.setTextWidth(paperWidth);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, m_palette.text);
    m_painter.save();
    m_painter.translate(paperMargin, m_top);
    document.documentLayout()->draw(&m_painter, context);
    m_painter.restore();
    m_top += document.size().height() + gapAfter * paperUnit;
}

void Worksheet::paintTable(const QStringList& cells, int columns, bool answers)
{
    const QSizeF size(paperWidth / columns, (answers ? 22 : cells.size() > 24 ? 26 : 34) * paperUnit);
    for (int cell = 0; cell < cells.size(); ++cell) {
        const int row = cell / columns;
        const QRectF box(QPointF(paperMargin + cell % columns * size.width(), m_top + row * size.height()),
                         size);
        m_painter.setPen(QPen(m_palette.text, 0.7 * paperUnit));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(box);
        if (answers || row == 0 || cell % columns == 0)
            Lettering(cells[cell], 14 * paperUnit, row == 0)
                .draw(m_painter, box.center(), Qt::AlignCenter, m_palette.text);
    }
    const qsizetype rows = cells.size() / columns;
    m_top += static_cast<double>(rows) * size.height() + 16 * paperUnit;
}

void Worksheet::paintFigures(bool answers)
{
    const double gap = 12 * paperUnit;
    // It gives way to what must still fit on the page.
    const double below = answers ? 120 + 19 * static_cast<double>(working().count(u'\n') + 3) : 130;
    const double height =
        std::clamp((1123 - 36 - below) * paperUnit - m_top, 200.0 * paperUnit, 380.0 * paperUnit);
    const QRectF left(paperMargin, m_top, 0.42 * paperWidth, height);
    const QRectF right(left.topRight() + QPointF(gap, 0), QPointF(paperMargin + paperWidth, left.bottom()));
    m_painter.save();
    m_painter.setClipRect(left);
    paintStrobe(left);
    m_painter.setClipRect(right);
    paintDiagram(right, answers);
    m_painter.restore();
    m_painter.setPen(QPen(m_palette.text, 0.7 * paperUnit));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRects(QList{left, right});
    m_top = left.bottom() + 16 * paperUnit;
}

void Worksheet::paintStrobe(const QRectF& bounds)
{
    Scene scene = m_scene;
    scene.layers = QStringList{"grid", "strobe"};
    // The flashes up to this instant; at the start, those to come.
    const double interval = strobeIntervalFor(m_body.setup);
    const double end = std::max(m_body.moment.time, 12 * interval);
    Run run = m_run.history();
    run.extendTo(end);
    addStrobe(scene, run, end, 13);
    Sketch sketch(m_painter, m_palette, bounds);
    paintStage(sketch, scene,
               framePath(m_run, bounds.marginsRemoved(m_palette.unit * QMarginsF(24, 24, 24, 76))), bounds);
}

void Worksheet::paintDiagram(const QRectF& bounds, bool answers)
{
    Scene scene = m_scene;
    Outlook instant{{m_body.moment}, {}};
    instant.reach.include(m_body.moment);
    scene.peaks = Peaks(instant);
    scene.analysis = m_body;
    const QRectF room = roomWithin(bounds, m_palette.unit);
    Camera camera = frameAnalysis(scene, m_body, framePath(m_run, room), room);
    scene.analysis.reset();
    scene.layers.clear();
    for (const Vector force : answers ? m_body.cast.forces : std::vector<Vector>())
        scene.layers << layerOf(force);
    Sketch sketch(m_painter, m_palette, bounds);
    Guides(sketch, scene, camera, bounds).paintForceGrid();
    scene.scaleBars = false;
    paintStage(sketch, scene, camera, bounds);
}

} // namespace springlab
