#include "app/items/stage/InstrumentBench.h"

#include "app/items/stage/Apparatus.h"
#include "app/items/stage/Solids.h"
#include "app/models/text/Numbers.h"
#include "physics/parts/Rail.h"

#include <QPainterPath>

namespace springlab {
namespace {

// In px of the design.
constexpr double rulerWidth = 44;
constexpr double lensRadius = 68;
constexpr double lensMillimetre = 8.5;
constexpr double gateHeight = 24; // above a body

// The instruments are things, so they keep their colours in either theme.
constexpr QColor rulerWood(248, 226, 160);
constexpr QColor rulerInk(52, 42, 24);
constexpr QColor pointerRed(214, 40, 40);
constexpr QColor instrumentCase(44, 50, 60);
constexpr QColor instrumentDigits(158, 240, 176);
constexpr QColor weightBrass(206, 164, 72);

/// To the right of an upright line, and below any other.
QPointF outerSideOf(QPointF along)
{
    const QPointF side = quarterTurn(along);
    return (std::abs(side.y()) > 0.2 ? side.y() : side.x()) < 0 ? -side : side;
}

void paintCase(Sketch& sketch, const QRectF& box)
{
    sketch.painter().setPen(QPen(sketch.palette().steel, sketch.px(1.2)));
    sketch.painter().setBrush(instrumentCase);
    sketch.painter().drawRoundedRect(box, sketch.px(7), sketch.px(7));
    sketch.layout().avoid(box);
}

} // namespace

InstrumentBench::InstrumentBench(const Scene& scene, const Camera& camera, const QRectF& bounds, double unit)
    : m_scene(scene), m_instruments(scene.instruments), m_dials(scene.dials), m_camera(camera),
      m_bounds(bounds), m_unit(unit), m_radius(radiusOf(camera, scene.main, 0))
{
}

QTransform InstrumentBench::rulerFrame() const
{
    const Ruler ruler = m_instruments.ruler.value_or(Ruler());
    const QPointF along = Camera::offset(ruler.way(), 1);
    const QPointF across = outerSideOf(along);
    const QPointF zero = m_camera.toScreen(ruler.from);
    return {along.x(), along.y(), across.x(), across.y(), zero.x(), zero.y()};
}

QRectF InstrumentBench::rulerStrip() const
{
    const Ruler ruler = m_instruments.ruler.value_or(Ruler());
    return {-12 * m_unit, 0, norm(ruler.to - ruler.from) * m_camera.metre + 48 * m_unit, rulerWidth * m_unit};
}

QPointF InstrumentBench::upFrom(const LightGate& gate) const
{
    return -outerSideOf(Camera::offset(directionOf(gate.angle), 1));
}

QRectF InstrumentBench::stopwatchBox() const
{
    return {m_bounds.topLeft() + m_unit * QPointF(6, m_instruments.weight ? 102 : 4),
            m_unit * QSizeF(160, 74)};
}

QRectF InstrumentBench::spareBox() const
{
    return {m_bounds.topLeft() + m_unit * QPointF(6, 4), m_unit * QSizeF(92, 92)};
}

QPointF InstrumentBench::placeOfPart(int part) const
{
    if (part >= FirstGate) {
        const LightGate& gate = m_instruments.gates.at(static_cast<std::size_t>(part - FirstGate));
        return m_camera.toScreen(gate.at) + (m_radius + gateHeight * m_unit) * upFrom(gate);
    }
    const QRectF strip = rulerStrip();
    return part == Stopwatch ? stopwatchBox().center()
           : part == SpareWeight
               ? spareBox().center()
               : rulerFrame().map(QPointF(part == RulerEnd ? strip.right() - 16 * m_unit : strip.center().x(),
                                          strip.center().y()));
}

int InstrumentBench::partAt(QPointF point) const
{
    const auto isNear = [&](int part) { return QLineF(point, placeOfPart(part)).length() < 26 * m_unit; };
    if (m_instruments.stopwatch && stopwatchBox().contains(point))
        return Stopwatch;
    if (m_instruments.weight && spareBox().contains(point))
        return SpareWeight;
    for (int part = FirstGate; part < FirstGate + std::ssize(m_instruments.gates); ++part) {
        if (isNear(part))
            return part;
    }
    if (!m_instruments.ruler)
        return Nothing;
    return isNear(RulerEnd)                                            ? RulerEnd
           : rulerStrip().contains(rulerFrame().inverted().map(point)) ? RulerStrip
                                                                       : Nothing;
}

void InstrumentBench::paintRuler(Sketch& sketch) const
{
    const QTransform frame = rulerFrame();
    const QRectF strip = rulerStrip();
    // Only the part in view, however far the stage is zoomed in.
    const QRectF seen = frame.inverted().mapRect(m_bounds).adjusted(-99, -99, 99, 99) & strip;
    if (seen.isEmpty())
        return;
    QPainter& painter = sketch.painter();
    painter.setPen(QPen(blend(rulerWood, Qt::black, 0.4), m_unit));
    painter.setBrush(rulerWood);
    painter.drawPolygon(frame.map(QPolygonF(seen)));
    sketch.layout().avoid(frame.map(QLineF(seen.left(), 0, seen.right(), 0)));
    sketch.layout().avoid(frame.map(QLineF(seen.left(), strip.bottom(), seen.right(), strip.bottom())));

    const double numbered = std::max(0.01, roundStepAbove(38 * m_unit / m_camera.metre)); // m
    const int parts = numbered * m_camera.metre > 60 * m_unit ? 10 : 5;
    const double pitch = numbered * m_camera.metre / parts; // px
    const double last = std::min(seen.right(), strip.right() - 35.9 * m_unit);
    for (auto tick = static_cast<qint64>(std::ceil(std::max(0.0, seen.left()) / pitch));
         static_cast<double>(tick) * pitch <= last; ++tick) {
        const double place = static_cast<double>(tick) * pitch;
        const double height = tick % parts == 0 ? 14 : tick % 5 == 0 ? 10 : 7;
        strokeLine(painter, frame.map(QPointF(place, 0)), frame.map(QPointF(place, height * m_unit)),
                   {rulerInk, 1.1 * m_unit});
        if (tick % parts == 0)
            Lettering(shortest(100 * place / m_camera.metre), 13 * m_unit)
                .draw(painter, frame.map(QPointF(place, 29 * m_unit)), Qt::AlignCenter, rulerInk);
    }
    if (m_bounds.contains(placeOfPart(RulerEnd)))
        Lettering("cm", 13 * m_unit, true)
            .draw(painter, placeOfPart(RulerEnd) + frame.map(QPointF(4 * m_unit, 0)) - frame.map(QPointF()),
                  Qt::AlignCenter, rulerInk);
}

/// It has marks and no digits of its own, since reading it is the class's work.
void InstrumentBench::paintMagnifier(Sketch& sketch, double reading) const
{
    const QTransform ruler = rulerFrame();
    const QPointF mark = ruler.map(QPointF(reading * m_camera.metre, 0));
    if (!m_bounds.contains(mark))
        return;
    const double radius = lensRadius * m_unit;
    const QPointF along(ruler.m11(), ruler.m12());
    const QPointF across(ruler.m21(), ruler.m22());
    const QPointF centre =
        nearestIn(m_bounds.adjusted(radius + 3, radius + 3, -radius - 3, -radius - 40 * m_unit),
                  mark + (radius + (rulerWidth + 14) * m_unit) * across);
    QPainter& painter = sketch.painter();
    const LineStyle hair{pointerRed, 1.6 * m_unit};
    strokeLine(painter, m_camera.toScreen(m_dials.pointed), mark + 14 * m_unit * across, hair);
    strokeLine(painter, mark + rulerWidth * m_unit * across, centre, {sketch.palette().muted, 3 * m_unit});
    fillDisc(painter, centre, radius + 3 * m_unit, sketch.palette().muted);
    fillDisc(painter, centre, radius, rulerWood);
    const double millimetres = 1000 * reading;
    for (qint64 tick = std::max<qint64>(0, std::llround(millimetres) - 7);
         tick <= std::llround(millimetres) + 7; ++tick) {
        const double offset = (static_cast<double>(tick) - millimetres) * lensMillimetre * m_unit;
        const double edge = -std::sqrt(std::max(0.0, radius * radius - offset * offset));
        const double end = (tick % 10 == 0 ? 2 : tick % 5 == 0 ? -10 : -24) * m_unit;
        const QPointF middle = centre + offset * along;
        if (edge < end)
            strokeLine(painter, middle + edge * across, middle + end * across, {rulerInk, 1.7 * m_unit});
        // Two numbers are in sight, to tell which way the scale runs.
        if (tick % 5 == 0 && std::abs(offset) < 0.68 * radius)
            Lettering(shortest(0.1 * static_cast<double>(tick)), (tick % 10 == 0 ? 22 : 16) * m_unit,
                      tick % 10 == 0)
                .draw(painter, middle + 24 * m_unit * across, Qt::AlignCenter, rulerInk);
    }
    strokeLine(painter, centre - radius * across, centre + 4 * m_unit * across, hair);
    sketch.layout().avoid(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
}

void InstrumentBench::paintGate(Sketch& sketch, std::size_t place) const
{
    const LightGate& gate = m_instruments.gates[place];
    const Dials::Gate& shown = m_dials.gates.at(place);
    const QPointF up = upFrom(gate);
    const QPointF head = placeOfPart(FirstGate + static_cast<int>(place));
    if (!m_bounds.contains(head))
        return;
    QPainter& painter = sketch.painter();
    QStringList lines;
    for (std::size_t pass = 0; pass < std::min<std::size_t>(shown.times.size(), 3); ++pass)
        lines << withDecimals(1000 * shown.times[pass], Dials::decimalsOf("gate")) + " ms";
    if (lines.isEmpty())
        lines << "– ms";
    const QSizeF size = m_unit * QSizeF(104, 8 + 23 * static_cast<double>(lines.size()));
    // Neighbours' displays would lie on each other, so each stands a tier further out.
    const auto crowds = [&](const LightGate& other) {
        return norm(other.at - gate.at) * m_camera.metre < 110 * m_unit;
    };
    const auto tier =
        static_cast<double>(std::ranges::count_if(std::span(m_instruments.gates).first(place), crowds));
    const double half = 0.5 * (std::abs(up.x()) * size.width() + std::abs(up.y()) * size.height());
    QRectF box({}, size);
    box.moveCenter(head + (22 * m_unit + half + tier * (2 * half + 4 * m_unit)) * up);
    const LineStyle post{sketch.palette().steel, 4 * m_unit};
    strokeLine(painter, m_camera.toScreen(gate.at) - m_radius * up, box.center(), post);
    fillDisc(painter, head, 13 * m_unit, sketch.palette().steel);
    fillDisc(painter, head, 11.8 * m_unit, shown.blocked ? pointerRed : instrumentCase);
    Lettering(QString::number(place + 1), 15 * m_unit, true).draw(painter, head, Qt::AlignCenter, Qt::white);
    sketch.layout().avoid(QLineF(m_camera.toScreen(gate.at), box.center()));
    paintCase(sketch, box);
    for (double top = 4; const QString& line : std::as_const(lines)) {
        Lettering(line, 17 * m_unit, true)
            .draw(painter, box.topRight() + m_unit * QPointF(-8, top), Qt::AlignRight | Qt::AlignTop,
                  instrumentDigits);
        top += 23;
    }
}

void InstrumentBench::paintFlags(Sketch& sketch) const
{
    const Instant& now = m_scene.main.now;
    for (int body = 0; body < world::bodyCount(*now.world); ++body) {
        const auto gate = std::ranges::find_if(m_instruments.gates, [&](const LightGate& each) {
            return std::abs(dot(now.body(body).position - each.at, perpendicular(directionOf(each.angle)))) <
                   Readout::gateReach(*now.world);
        });
        const QPointF centre = m_camera.toScreen(now.body(body).position);
        if (gate == m_instruments.gates.end() || !m_bounds.contains(centre))
            continue;
        sketch.painter().setPen(QPen(sketch.palette().text,
                                     std::max(2.5 * m_unit, m_instruments.flag * m_camera.metre),
                                     Qt::SolidLine, Qt::FlatCap));
        sketch.painter().drawLine(centre, centre + (m_radius + (gateHeight + 4) * m_unit) * upFrom(*gate));
    }
}

void InstrumentBench::paintStopwatch(Sketch& sketch) const
{
    const QRectF box = stopwatchBox();
    const int cycles = m_instruments.stopwatch.value_or(0);
    const QString remark = m_dials.byHand ? m_dials.watchRuns ? tr("Tap to stop") : tr("Tap to clear")
                           : cycles > 0 ? tr("%1 of %2 cycles").arg(m_dials.cycles).arg(cycles)
                                          : tr("Tap to start");
    paintCase(sketch, box);
    Lettering(withDecimals(m_dials.watch, Dials::decimalsOf("stopwatch")) + " s", 32 * m_unit, true)
        .draw(sketch.painter(), box.topRight() + m_unit * QPointF(-14, 4), Qt::AlignRight | Qt::AlignTop,
              instrumentDigits);
    Lettering(remark, 15 * m_unit)
        .draw(sketch.painter(), box.bottomRight() + m_unit * QPointF(-14, -6),
              Qt::AlignRight | Qt::AlignBottom, Qt::white);
}

void InstrumentBench::paintWeights(Sketch& sketch, QPointF hook, int count) const
{
    QPainter& painter = sketch.painter();
    const QSizeF size = m_unit * QSizeF(40, 12);
    const QColor dark = blend(weightBrass, Qt::black, 0.5);
    const QRectF first(hook + QPointF(-size.width() / 2, 12 * m_unit), size);
    strokeLine(painter, hook, hook + QPointF(0, 14 * m_unit), {dark, 2.4 * m_unit});
    fillDisc(painter, hook, 4.5 * m_unit, dark);
    QLinearGradient shine(first.topLeft(), first.topRight());
    shine.setStops({{0, weightBrass},
                    {0.3, blend(weightBrass, Qt::white, 0.6)},
                    {1, blend(weightBrass, Qt::black, 0.25)}});
    painter.setPen(QPen(dark, m_unit));
    painter.setBrush(shine);
    for (int weight = 0; weight < count; ++weight)
        painter.drawRoundedRect(first.translated(0, weight * (size.height() + m_unit)), 3 * m_unit,
                                3 * m_unit);
    sketch.layout().avoid(first.adjusted(0, 0, 0, (count - 1) * (size.height() + m_unit)));
}

void InstrumentBench::paintBehindBodies(Sketch& sketch) const
{
    if (m_instruments.ruler)
        paintRuler(sketch);
    paintFlags(sketch);
    for (std::size_t gate = 0; gate < m_instruments.gates.size(); ++gate)
        paintGate(sketch, gate);
}

void InstrumentBench::paintBeforeBodies(Sketch& sketch) const
{
    if (m_dials.pointer)
        paintMagnifier(sketch, *m_dials.pointer);
    if (m_instruments.stopwatch)
        paintStopwatch(sketch);
    if (!m_instruments.weight)
        return;
    const double each = *m_instruments.weight;
    const Instant& now = m_scene.main.now;
    if (const QPointF hook = m_camera.toScreen(now.body(m_instruments.body).position);
        hook.manhattanLength() < 1e5)
        paintWeights(sketch, hook,
                     static_cast<int>(std::clamp<double>(std::round(now.massOf(m_instruments.body) / each), 1,
                                                         Instruments::mostWeights)));
    const QRectF box = spareBox();
    sketch.painter().setPen(Qt::NoPen);
    sketch.painter().setBrush(sketch.palette().faded(sketch.palette().steel, 0.16));
    sketch.painter().drawRoundedRect(box, 9 * m_unit, 9 * m_unit);
    sketch.layout().avoid(box);
    paintWeights(sketch, {box.center().x(), box.top() + 18 * m_unit}, 1);
    const QString mass = each < 1 ? shortest(roundToFigures(1000 * each, 3)) + " g"
                                  : shortest(roundToFigures(each, 3)) + " kg";
    Lettering("+ " + (m_scene.hidesMass ? "?" : mass), 17 * m_unit, true)
        .draw(sketch.painter(), {box.center().x(), box.bottom() - 12 * m_unit},
              Qt::AlignHCenter | Qt::AlignBottom, sketch.palette().text);
}

} // namespace springlab
