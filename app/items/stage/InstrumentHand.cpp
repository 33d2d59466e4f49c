#include "app/items/stage/InstrumentHand.h"

namespace springlab {
namespace {

/// Its zero catches on the body's start, the link's other end and the link's natural length.
Ruler slidRuler(Ruler ruler, Vec2 by, const Instant& start, int body, double tolerance)
{
    const world::Tether tether = tetherOf(start, body);
    std::vector marks{start.body(body).position};
    if (tether.link != world::none)
        marks.insert(marks.end(),
                     {tether.other.position, tether.other.position + tether.restLength * unit(tether.reach)});
    const auto offsetOf = [&](Vec2 mark) { return dot(mark - ruler.from - by, ruler.way()); };
    const double off =
        offsetOf(std::ranges::min(marks, {}, [&](Vec2 mark) { return std::abs(offsetOf(mark)); }));
    const Vec2 shift = by + (std::abs(off) < tolerance ? off : 0) * ruler.way();
    return {ruler.from + shift, ruler.to + shift, ruler.reads};
}

/// It catches on the level, the upright and the way that it lay.
Ruler drawnOutRuler(Ruler ruler, Vec2 by, double tolerance)
{
    Vec2 span = ruler.to + by - ruler.from;
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, ruler.way()}) {
        if (std::abs(dot(span, perpendicular(way))) < tolerance) {
            span = component(span, way);
            break;
        }
    }
    if (norm(span) > std::max(3 * tolerance, 0.01))
        ruler.to = ruler.from + span;
    return ruler;
}

} // namespace

int InstrumentHand::partAt(QPointF point, const Scene& scene, const Camera& camera, const QRectF& bounds,
                           double unit)
{
    return scene.instruments.any() ? InstrumentBench(scene, camera, bounds, unit).partAt(point)
                                   : InstrumentBench::Nothing;
}

bool InstrumentHand::press(Lab& lab, QPointF point, const Scene& scene, const Camera& camera,
                           const QRectF& bounds, double unit)
{
    m_part = partAt(point, scene, camera, bounds, unit);
    m_pressed = point;
    m_before = scene.instruments;
    m_moved = false;
    if (m_part == InstrumentBench::Stopwatch) // at once, as a thumb does
        lab.instruments()->pressStopwatch();
    return holds();
}

void InstrumentHand::move(Lab& lab, QPointF point, const Camera& camera, double unit)
{
    if (m_part == InstrumentBench::Stopwatch || m_part == InstrumentBench::SpareWeight ||
        (!m_moved && (point - m_pressed).manhattanLength() < 6 * unit))
        return;
    if (!std::exchange(m_moved, true))
        lab.experiment()->changes()->beginGesture();
    const Vec2 by = Camera::vector(point - m_pressed, camera.metre);
    const double tolerance = 10 * unit / camera.metre;
    Instruments moved = m_before;
    if (m_part >= InstrumentBench::FirstGate) {
        LightGate& gate = moved.gates.at(static_cast<std::size_t>(m_part - InstrumentBench::FirstGate));
        gate = lab.instruments()->gateNear(gate.at + by);
    } else if (moved.ruler) {
        const Instant start = lab.run()->restarted().at(0);
        moved.ruler = m_part == InstrumentBench::RulerEnd
                          ? drawnOutRuler(*moved.ruler, by, 2 * tolerance)
                          : slidRuler(*moved.ruler, by, start,
                                      moved.body < std::ssize(start.bodies) ? moved.body : 0, tolerance);
    }
    lab.instruments()->place(moved);
}

void InstrumentHand::release(Lab& lab, bool lifted)
{
    const int part = std::exchange(m_part, InstrumentBench::Nothing);
    if (std::exchange(m_moved, false))
        lab.experiment()->changes()->endGesture();
    if (part == InstrumentBench::SpareWeight && lifted)
        lab.instruments()->step(1);
}

} // namespace springlab
