#include "app/items/StageItem.h"

#include "app/items/stage/CaptionPlace.h"
#include "app/items/stage/Framing.h"
#include "app/models/text/Words.h"

#include <algorithm>

namespace springlab {

StageItem::StageItem(QQuickItem* parent) : InkedItem(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptTouchEvents(true);
    setAcceptHoverEvents(true);
    connect(this, &StageItem::captionChanged, this, &StageItem::repaint);
    setOpaquePainting(true);
    m_glide.setParent(this);
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(320);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& fraction) { look(m_glideFrom.towards(m_glideTo, fraction.toDouble())); });
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &StageItem::repaint);
}

void StageItem::setLab(Lab* lab)
{
    m_lab = lab;
    if (!lab)
        return;
    connect(lab->run(), &RunModel::momentChanged, this, &StageItem::followMoment);
    connect(lab->experiment(), &Experiment::outlookChanged, this, [this] { refit(Refit::Gently); });
    connect(lab->view(), &ViewOptions::changed, this, [this] {
        refit(Refit::Gently);
        followMoment();
    });
    connect(lab->experiment(), &Experiment::restarted, this, &StageItem::letGo);
    connect(lab->experiment()->changes(), &Changes::interrupted, this, &StageItem::letGo);
    const auto cut = [this](bool anotherScene) {
        if (!anotherScene)
            return;
        m_painted = false; // a new scene is a cut, not a camera move
        fit();
    };
    connect(lab->experiment(), &Experiment::loaded, this, [cut] { cut(true); });
    connect(lab->experiment(), &Experiment::restored, this, cut);
    connect(lab->experiment(), &Experiment::trialsChanged, this, [this] {
        refit(Refit::Gently);
        repaint();
    });
    connect(lab->instruments(), &InstrumentsModel::watchPressed, this, &StageItem::repaint);
    connect(lab->builder(), &Builder::tried, this, &StageItem::repaint);
    connect(lab->builder(), &Builder::changed, this, [this] { refit(Refit::Gently); });
    connect(lab->builder(), &Builder::activeChanged, this, [this] {
        letGo();
        fit();
    });
    connect(lab->analysis(), &AnalysisModel::stepChanged, this, [this] { aim(true); });
    connect(lab->playback(), &Playback::playingChanged, this,
            [this] { m_lab->analysis()->active() ? aim(true) : followMoment(); });
    fit();
    followMoment();
    emit labChanged();
}

Scene StageItem::scene() const
{
    Scene now = sceneOf(*m_lab, m_peaks);
    now.handles = now.paused && !now.analysis && !m_lab->lesson()->active();
    return now;
}

QRectF StageItem::room() const
{
    return roomWithin(boundingRect().adjusted(0, m_reservedAbove.height(), 0, 0), colours().unit);
}

void StageItem::reserveAbove(const QRectF& strip)
{
    if (std::exchange(m_reservedAbove, strip).height() != strip.height())
        refit(Refit::Gently);
}

void StageItem::fit()
{
    m_placedByHand = false;
    refit(Refit::Afresh);
}

void StageItem::refit(Refit how)
{
    if (!m_lab || m_hand.grip() != StageHand::Grip::None || m_instrumentHand.holds() ||
        m_buildHand.holds()) // nothing moves away under the hand
        return;
    m_peaks = Peaks::of(*m_lab->experiment());
    const Camera before = m_wide;
    const Camera* current = how == Refit::Gently ? &before : nullptr;
    m_wide = m_lab->builder()->active() || m_lab->run()->instant().bodies.empty()
                 ? frameFigure(scene().main, room(), colours().unit, true, current)
                 : frameMotion(*m_lab->experiment(), m_peaks, room(), current);
    if (m_placedByHand) {
        m_wide.anchor = before.anchor;
        m_wide.metre = before.metre;
    }
    polish();
    aim(true);
}

void StageItem::aim(bool glide)
{
    const Camera before = m_glideTo;
    m_glideTo = m_wide;
    if (m_lab->analysis()->active())
        m_glideTo = frameAnalysis(scene(), m_lab->analysis()->body(), m_wide, room());
    if (glide && m_painted && m_glideTo != before) {
        m_glideFrom = m_camera;
        m_glide.stop();
        m_glide.start();
    } else if (!isGliding() || !m_painted) {
        m_glide.stop();
        look(m_glideTo);
    }
    repaint();
}

void StageItem::look(const Camera& camera)
{
    if (std::exchange(m_camera, camera) != camera)
        emit cameraMoved();
    repaint();
}

void StageItem::setCaptionSize(QSizeF size)
{
    m_captionSize = size;
    polish();
}

void StageItem::updatePolish()
{
    if (!m_lab || m_captionSize.isEmpty() || m_lab->builder()->active())
        return;
    const QRectF free = boundingRect().adjusted(0, m_reservedAbove.height(), 0, -44 * colours().unit);
    const CaptionPlace place = placeCaption(m_captionSize, *m_lab->experiment(), m_wide, free);
    m_captionPlace = place.topLeft;
    m_captionCovers = place.covers;
    m_captionInTheWay = place.inTheWay;
    emit captionPlaced();
}

void StageItem::followMoment()
{
    if (m_lab->analysis()->active() && m_hand.grip() == StageHand::Grip::None)
        aim(false);
    if (m_lab->run()->outlook().travels && !m_lab->analysis()->active() && !m_lab->builder()->active() &&
        m_hand.grip() == StageHand::Grip::None) {
        for (Camera* camera : {&m_wide, &m_glideFrom, &m_glideTo})
            *camera = following(*camera, *m_lab->experiment(), room());
        look(following(m_camera, *m_lab->experiment(), room()));
    }
    const bool cut = m_lab->view()->apart() || (!m_lab->playback()->playing() && !scene().beforeCut.empty());
    if (std::exchange(m_showsCut, cut) != cut)
        emit showsCutChanged();
    repaint();
}

void StageItem::zoomAt(double factor, QPointF point)
{
    if (m_lab->analysis()->active())
        return;
    const double metre =
        std::clamp(m_wide.metre * factor, std::min(m_wide.metre, 0.2), std::max(m_wide.metre, 1e6));
    m_wide.anchor = point + (m_wide.anchor - point) * metre / m_wide.metre;
    m_wide.metre = metre;
    m_placedByHand = true;
    aim(true);
}

void StageItem::zoom(double factor)
{
    if (m_lab->analysis()->active())
        return;
    if (m_lab->builder()->active())
        return zoomAt(factor, room().center());
    const RunModel& run = *m_lab->run();
    const Vec2 ball = run.instant().body(run.apparatus() ? 0 : m_lab->experiment()->subject()).position;
    const Vec2 origin = run.apparatus() ? Vec2{} : ball;
    zoomAt(factor, m_wide.toScreen(0.5 * (origin + ball)));
    for (const Vec2 place : {origin, ball}) // the ball has the last word
        m_wide.anchor += nearestIn(room(), m_wide.toScreen(place)) - m_wide.toScreen(place);
    aim(true);
}

void StageItem::restyle()
{
    setFillColor(colours().surface);
    refit(Refit::Gently);
}

void StageItem::geometryChange(const QRectF& now, const QRectF& before)
{
    InkedItem::geometryChange(now, before);
    if (now.size() == before.size())
        return;
    m_painted = false;
    fit();
}

} // namespace springlab
