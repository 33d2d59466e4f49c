#include "app/items/stage/Arrows.h"

#include "app/items/stage/Apparatus.h"
#include "app/items/stage/LiveArrows.h"
#include "app/items/stage/SideBySide.h"
#include "app/items/stage/Solids.h"
#include "app/models/text/LiveFigures.h"
#include "app/models/text/Numbers.h"

#include <algorithm>

namespace springlab {
namespace {

double lengthOf(QPointF span)
{
    return std::hypot(span.x(), span.y());
}

/// A textbook draws no force that is zero. Of two balls the net force stays, since its zero is a balance.
bool isAbsent(const Vector& force, const Instant& now, int body)
{
    return isForce(force) && (force != Vector::Net || now.world->make == world::World::Own) &&
           norm(valueOf(force, now, body)) < 1e-9 * now.massOf(body);
}

} // namespace

Arrows::Arrows(Sketch& sketch, const Scene& scene, const Camera& camera)
    : m_sketch(sketch), m_scene(scene), m_camera(camera), m_cast(scene.main.casts.at(scene.subject)),
      m_ball(placeOf(camera, scene.main, scene.subject)),
      m_radius(radiusOf(camera, scene.main, scene.subject))
{
}

std::optional<QPointF> Arrows::velocityHandle(const Scene& scene, const Camera& camera, double unit)
{
    if (scene.analysis || scene.figureOnly || !scene.shows(Vector::Velocity))
        return std::nullopt;
    const Instant::OfBody state = scene.seen();
    const QPointF span = Camera::offset(state.velocity, camera.speed);
    // It keeps clear of the ball, which has a hand of its own.
    const double least = radiusOf(camera, scene.main, scene.subject) + 22 * unit;
    const QPointF way = norm(state.velocity) < leastSpeed ? QPointF(0.8, -0.6) : span / lengthOf(span);
    return placeOf(camera, scene.main, scene.subject) + std::max(lengthOf(span), least) * way;
}

void Arrows::paint()
{
    if (m_scene.arrowsCovered)
        return;
    if (!m_scene.analysis)
        addLive();
    else if (m_scene.step <= AnalysisStep::Drag)
        addForces(*m_scene.analysis);
    else if (m_scene.step <= AnalysisStep::Net)
        addSums(*m_scene.analysis);
    else if (m_scene.step <= AnalysisStep::Acceleration)
        addProjection(*m_scene.analysis);
    else if (m_scene.step == AnalysisStep::Advance)
        addAdvance(*m_scene.analysis);
    else
        addResolved(*m_scene.analysis);
    standSideBySide();
    for (const Arrow& arrow : m_arrows)
        label(arrow);

    // The broadest and longest go underneath, so that every head shows where they cross.
    std::ranges::stable_sort(m_arrows, std::greater(), [](const Arrow& arrow) {
        return std::pair(arrow.style == ArrowStyle::Sum, lengthOf(arrow.span));
    });
    for (const Arrow& arrow : m_arrows)
        m_sketch.arrow(arrow.from + arrow.shift, arrow.from + arrow.shift + arrow.span, arrow.hue,
                       arrow.style);
}

void Arrows::standSideBySide()
{
    // The net force goes to one side of the single forces, and velocity and acceleration to the other.
    std::vector<Arrow*> atBall;
    for (Arrow& arrow : m_arrows) {
        if (arrow.from == m_ball)
            atBall.insert(arrow.style == ArrowStyle::Sum ? atBall.begin() : atBall.end(), &arrow);
    }
    std::vector<Spoke> spokes;
    spokes.reserve(atBall.size());
    for (const Arrow* arrow : atBall)
        spokes.push_back(
            {arrow->span, arrow->style != ArrowStyle::Force && arrow->style != ArrowStyle::Faded});
    const std::vector<QPointF> shifts = sideBySide(spokes, m_sketch.px(18));
    const double radius = m_radius;
    for (std::size_t index = 0; index < atBall.size(); ++index) {
        Arrow& arrow = *atBall[index];
        arrow.shift = shifts[index];
        // A force that would be lost inside the body keeps its length, and slides out along its own line.
        const double length = lengthOf(arrow.span);
        if (arrow.style == ArrowStyle::Force && length > 1)
            arrow.shift +=
                std::max(0.0, radius + std::min(0.8 * length, 0.5 * radius) - length) / length * arrow.span;
    }
}

void Arrows::add(Arrow arrow, const QString& symbol, const QString& value, double magnification)
{
    arrow.id = m_scene.main.letter + symbol;
    arrow.text = value.isEmpty() || m_scene.valuesCovered ? symbol : symbol + " = " + value;
    if (magnification != 1 && lengthOf(arrow.span) > 1)
        arrow.text +=
            magnification > 1 ? tr(" (drawn ×%1)").arg(shortest(magnification)) : tr(" (drawn shorter)");
    m_arrows.push_back(std::move(arrow));
}

void Arrows::label(const Arrow& arrow)
{
    const double size = m_scene.analysis ? 19 : 17;
    const std::optional<QPointF> handle = arrow.hue == Hue::Velocity && m_scene.paused
                                              ? velocityHandle(m_scene, m_camera, m_sketch.px(1))
                                              : std::nullopt;
    if (handle) {
        const QPointF way = (*handle - m_ball) / lengthOf(*handle - m_ball);
        paintVelocityHandle(*handle + arrow.shift, m_ball + arrow.shift);
        m_sketch.label(arrow.id, arrow.text, arrow.hue, *handle + arrow.shift + m_sketch.px(8) * way, way,
                       size);
    } else if (!arrow.text.isEmpty()) {
        const double length = lengthOf(arrow.span);
        const QPointF way = length > 1                 ? arrow.span / length
                            : arrow.hue == Hue::Spring ? QPointF(0, -1)
                                                       : QPointF(1, 0);
        const double clearOfBall = arrow.from == m_ball ? m_radius : 0;
        // Beside another arrow in its line, it goes on its own side.
        QPointF outward = way;
        for (const Arrow& other : m_arrows) {
            const double aside = QPointF::dotProduct(arrow.shift - other.shift, quarterTurn(way));
            if (other.from == arrow.from && std::abs(aside) > 1 &&
                QPointF::dotProduct(other.span, way) > 0.97 * lengthOf(other.span))
                outward = 0.45 * way + std::copysign(1.0, aside) * quarterTurn(way);
        }
        m_sketch.label(arrow.id, arrow.text, arrow.hue,
                       arrow.from + arrow.shift +
                           std::max(length, clearOfBall - QPointF::dotProduct(arrow.shift, way)) * way,
                       outward, size);
    }
}

void Arrows::paintVelocityHandle(QPointF handle, QPointF ball)
{
    const double radius = m_sketch.px(10);
    const QLineF tether(handle, ball);
    strokeLine(m_sketch.painter(), tether.pointAt(radius / tether.length()), ball,
               {m_sketch.palette().velocity, m_sketch.px(1.2), m_sketch.px(2)});
    strokeArc(m_sketch.painter(), handle, radius, 0, 6.2832, {m_sketch.palette().velocity, m_sketch.px(1.6)});
    m_sketch.layout().avoid(QRectF(handle - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
}

void Arrows::addVector(const Vector& vector, const QString& number, double magnification)
{
    const QPointF span = Camera::offset(valueOf(vector), m_camera.scaleOf(vector) * magnification);
    const bool numbered =
        m_cast.make != world::World::Own && m_cast.hasSeveral() && m_scene.bothBalls && !m_scene.analysis;
    const QString symbol = Names::symbol(vector, numbered ? QString::number(m_scene.subject + 1) : QString());
    const ArrowStyle style = isForce(vector) ? ArrowStyle::Force : ArrowStyle::Motion;
    add({m_ball, span, hueOf(vector), vector == Vector::Net ? ArrowStyle::Sum : style}, symbol,
        number.isEmpty() ? number : number + u' ' + unitOf(vector), magnification);
}

void Arrows::addComponents(const Vector& vector, const Axes& axes, double magnification,
                           const std::array<QString, 2>& values)
{
    const Vec2 whole = valueOf(vector);
    const double scale = m_camera.scaleOf(vector) * magnification;
    const auto letters = Names::axisLetters(axes.kind);
    for (std::size_t index = 0; index < letters.size(); ++index) {
        const QPointF span = Camera::offset(component(whole, index == 0 ? axes.first : axes.second), scale);
        strokeLine(m_sketch.painter(), m_ball + span, m_ball + Camera::offset(whole, scale),
                   {m_sketch.palette().steel, m_sketch.px(1.2), m_sketch.px(2)});
        add({m_ball, span, hueOf(vector), ArrowStyle::Component}, Names::symbol(vector, letters.at(index)),
            values.at(index) + u' ' + unitOf(vector), magnification);
    }
}

void Arrows::addLive()
{
    const Peaks& peaks = m_scene.peaks;
    const Instant& now = m_scene.main.now;
    for (const LiveArrow& arrow : liveArrows(now, peaks, m_cast)) {
        if (m_scene.shows(arrow.vector) && isAtWork(arrow.vector, *now.world, m_scene.subject) &&
            !isAbsent(arrow.vector, now, m_scene.subject))
            addVector(arrow.vector, arrow.figure, arrow.factor);
    }
    if (m_scene.shows("components")) {
        const Vec2 net = valueOf(Vector::Net);
        const double peak = std::max(std::min(peaks.of(Vector::Net), peaks.force()), norm(net) / 10);
        const QStringList figures =
            liveFigures(std::array{LiveValue{net.x, peak}, LiveValue{net.y, peak}}, 3);
        addComponents(Vector::Net, {}, peaks.drawnFactor(Vector::Net, norm(net)), {figures[0], figures[1]});
    }
}

void Arrows::addForces(const FreeBody& body)
{
    if (body.form == AnalysisForm::School)
        markLinkAngle(body);
    if (body.world().gravity > 0)
        addVector(Vector::Gravity, body.forceText(norm(body.of(Vector::Gravity))));
    if (m_scene.step >= AnalysisStep::Spring && body.isLinked())
        addVector(body.link, body.forceText(norm(body.of(body.link))));
    if (m_scene.step == AnalysisStep::Spring && body.tether.length > 0 && body.hasSpring() &&
        body.form == AnalysisForm::Vectors)
        add({m_ball, Camera::offset(unit(body.tether.reach), m_sketch.px(64)), Hue::Muted,
             ArrowStyle::Motion},
            "$*u$");
    if (m_scene.step == AnalysisStep::Drag)
        addOtherForces(body);
}

void Arrows::addOtherForces(const FreeBody& body)
{
    const double largest = body.largest();
    const bool still = body.isAtRest();
    for (const Vector& force : body.otherForces()) {
        const double size = norm(valueOf(force));
        // Magnified, it stays shorter than every force that is larger.
        double next = largest;
        for (const Vector& other : m_cast.singleForces())
            next = norm(valueOf(other)) > (1 + 1e-9) * size ? std::min(next, norm(valueOf(other))) : next;
        if (isAtWork(force, body.world(), body.body))
            addVector(force, force == Vector::Drag ? withFigures(still ? 0 : size) : body.sizeText(force),
                      force == Vector::Drag || size < 0.04 * largest ? magnificationFor(size, next) : 1);
    }
    if (!still || body.form == AnalysisForm::Vectors)
        addVector(Vector::Velocity, withFigures(still ? 0 : norm(body.motion.velocity)));
}

void Arrows::addSums(const FreeBody& body)
{
    const QPointF gravity = Camera::offset(body.of(Vector::Gravity), m_camera.newton);
    const QPointF spring = Camera::offset(body.of(body.link), m_camera.newton);
    const QPointF corner = m_ball + gravity + spring;
    const QString sum = body.forceText(norm(body.of(Vector::Gravity) + body.of(body.link))) + " N";
    QColor tint = m_sketch.palette().steel;
    tint.setAlphaF(0.1F);
    m_sketch.painter().setPen(Qt::NoPen);
    m_sketch.painter().setBrush(tint);
    if (m_scene.step == AnalysisStep::Parallelogram) {
        m_sketch.painter().drawPolygon(QPolygonF{m_ball, m_ball + gravity, corner, m_ball + spring});
        m_sketch.guide(m_ball + gravity, corner, Hue::Spring);
        m_sketch.guide(m_ball + spring, corner, Hue::Gravity);
        add({m_ball, gravity + spring, Hue::Text, ArrowStyle::Sum}, "$F_1$", sum);
        addVector(Vector::Gravity, body.forceText(norm(body.of(Vector::Gravity))));
        addVector(body.link, body.forceText(norm(body.of(body.link))));
        return;
    }
    addVector(Vector::Net, body.sizeText(Vector::Net));
    for (QPointF tail = corner; const Vector& force : body.otherForces()) {
        const QPointF span = Camera::offset(valueOf(force), m_camera.newton);
        add({tail, span, hueOf(force), ArrowStyle::Force}, Names::symbol(force), body.sizeText(force) + " N");
        tail += span;
    }
    if (m_cast.make == world::World::Own && !body.isLinked()) { // there is no F₁
        addVector(Vector::Gravity, body.sizeText(Vector::Gravity));
        return;
    }
    m_sketch.arrow(m_ball, corner, Hue::Muted, ArrowStyle::Component);
    const QPointF side =
        Camera::offset(perpendicular(unit(body.of(Vector::Gravity) + body.of(body.link))), 1);
    m_sketch.label("sum", m_scene.valuesCovered ? "$F_1$" : "$F_1$ = " + sum, Hue::Muted,
                   (m_ball + corner) / 2, side, 16);
    add({m_ball, gravity, Hue::Gravity, ArrowStyle::Faded}, Names::symbol(Vector::Gravity));
    add({m_ball, spring, Hue::Spring, ArrowStyle::Faded}, Names::symbol(body.link));
}

void Arrows::addProjection(const FreeBody& body)
{
    const Axes& axes = body.axes;
    if (m_scene.step == AnalysisStep::Components) {
        const Vec2 parts = body.printed(Vector::Net, axes);
        addVector(Vector::Net, body.sizeText(Vector::Net));
        addComponents(Vector::Net, axes, 1, {body.forceText(parts.x), body.forceText(parts.y)});
    } else {
        const Vec2 parts = axes.resolve(body.motion.acceleration);
        const double size = std::max(norm(parts), 0.01);
        addVector(Vector::Acceleration, atScale(norm(parts), size));
        addComponents(Vector::Acceleration, axes, 1, {atScale(parts.x, size), atScale(parts.y, size)});
    }
    const auto letters = Names::axisLetters(axes.kind);
    for (std::size_t index = 0; index < letters.size(); ++index) {
        const Vec2 axis = index == 0 ? axes.first : axes.second;
        const double part = dot(body.of(Vector::Net), axis) * m_camera.newton;
        paintAxis(axis, part, part, letters.at(index));
    }
}

void Arrows::paintAxis(Vec2 axis, double least, double most, const QString& letter)
{
    const QPointF way = Camera::offset(axis, 1);
    const QPointF tip = m_ball + std::max(most + m_sketch.px(44), m_sketch.px(90)) * way;
    const QPointF tail = m_ball + std::min(least - m_sketch.px(20), -m_sketch.px(60)) * way;
    const LineStyle style{m_sketch.palette().muted, m_sketch.px(1.4)};
    const QPointF barb = m_sketch.px(4) * QPointF(-way.y(), way.x());
    strokeLine(m_sketch.painter(), tail, tip, style);
    strokeThrough(m_sketch.painter(),
                  std::array{tip - m_sketch.px(10) * way + barb, tip, tip - m_sketch.px(10) * way - barb},
                  style);
    m_sketch.layout().avoid(QLineF(tail, tip));
    m_sketch.label(letter, u'$' + letter + u'$', Hue::Muted, tip, way, 19);
}

void Arrows::addAdvance(const FreeBody& body)
{
    const QPointF next = m_camera.toScreen(body.next.position);
    const QPointF before = Camera::offset(body.motion.velocity, m_camera.speed);
    const QPointF after = Camera::offset(body.next.velocity, m_camera.speed);
    const double radius = m_radius;
    const double size = std::max({norm(body.motion.velocity), norm(body.next.velocity), 0.01});
    paintGhostBall(m_sketch, next, radius);
    add({m_ball, after, Hue::Velocity, ArrowStyle::Motion}, "$v_1$",
        atScale(norm(body.next.velocity), size) + " m/s");
    add({m_ball, before, Hue::Velocity, ArrowStyle::Component}, "$v$",
        atScale(norm(body.motion.velocity), size) + " m/s");
    m_arrows.push_back({m_ball + before, after - before, Hue::Acceleration, ArrowStyle::Motion});
    m_sketch.label("change", "$a Δt$", Hue::Acceleration, m_ball + (before + after) / 2,
                   before + after + QPointF(after.y(), -after.x()) / 4, 18);
    const QPointF side = Camera::offset(perpendicular(unit(body.next.velocity)), 1);
    m_sketch.label("next", tr("%1 s later").arg(shortest(body.smallStep)), Hue::Muted, next + radius * side,
                   side, 16);
}

} // namespace springlab
