#pragma once

#include "app/items/InkedItem.h"
#include "app/items/stage/BuildHand.h"
#include "app/items/stage/InstrumentHand.h"
#include "app/items/stage/StageHand.h"

#include <QVariantAnimation>

namespace springlab {

/// The stage in the window: it keeps the camera, and takes the mouse and the finger.
class StageItem : public springlab::InkedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(springlab::Lab* lab READ lab WRITE setLab NOTIFY labChanged REQUIRED)
    Q_PROPERTY(QRectF reserved MEMBER m_reserved NOTIFY labChanged)
    Q_PROPERTY(QRectF reservedAbove MEMBER m_reservedAbove WRITE reserveAbove NOTIFY labChanged)
    Q_PROPERTY(bool showsCut MEMBER m_showsCut NOTIFY showsCutChanged)
    Q_PROPERTY(QSizeF captionSize MEMBER m_captionSize WRITE setCaptionSize NOTIFY captionChanged)
    Q_PROPERTY(QPointF captionPlace MEMBER m_captionPlace NOTIFY captionPlaced)
    Q_PROPERTY(bool captionInTheWay MEMBER m_captionInTheWay NOTIFY captionPlaced)
    Q_PROPERTY(bool captionCovers MEMBER m_captionCovers NOTIFY captionPlaced)
    Q_PROPERTY(QRectF askedBox MEMBER m_askedBox NOTIFY asked)
    Q_PROPERTY(bool captionShown MEMBER m_captionShown NOTIFY captionChanged)

public:
    explicit StageItem(QQuickItem* parent = nullptr);

    [[nodiscard]] Lab* lab() const { return m_lab; }
    void setLab(Lab* lab);
    [[nodiscard]] const Camera& camera() const { return m_camera; }
    [[nodiscard]] Scene scene() const;
    [[nodiscard]] bool isGliding() const { return m_glide.state() == QAbstractAnimation::Running; }
    /// As last painted.
    [[nodiscard]] const std::vector<QRectF>& labelBoxes() const { return m_labelBoxes; }
    [[nodiscard]] const std::vector<QLineF>& arrowLines() const { return m_arrowLines; }
    [[nodiscard]] const std::vector<Tag>& tags() const { return m_tags; }

    Q_INVOKABLE void zoomAt(double factor, QPointF point);
    /// Closes in on the apparatus, and keeps the ball in view.
    Q_INVOKABLE void zoom(double factor);
    Q_INVOKABLE void fit();
    /// A `Tool` of the tray is tapped, or is carried to a point of the window and then let go.
    Q_INVOKABLE void takeTool(int tool);
    Q_INVOKABLE void carryTool(int tool, QPointF point);
    Q_INVOKABLE void dropTool();

    void paint(QPainter* painter) override;

signals:
    void labChanged();
    void showsCutChanged();
    void captionChanged();
    void captionPlaced();
    void cameraMoved();
    void asked();

protected:
    QSGNode* updatePaintNode(QSGNode* node, UpdatePaintNodeData* data) override;
    /// Places the caption, once for all the changes of a frame.
    void updatePolish() override;
    void restyle() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void touchEvent(QTouchEvent* event) override;
    void touchUngrabEvent() override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Refit { Afresh, Gently };

    [[nodiscard]] QRectF room() const;
    /// The apparatus is framed below it, so that no button covers a ball.
    void reserveAbove(const QRectF& strip);
    void refit(Refit how);
    void aim(bool glide);
    void followMoment();
    void look(const Camera& camera);
    void setCaptionSize(QSizeF size);
    // In StageFrames.cpp, with the painting.
    void paintScene(QPainter& painter, const Scene& shown);
    /// Empty if the whole stage must be painted.
    [[nodiscard]] QRect movingPart(const Scene& shown, bool passes);
    // In StageInput.cpp, with the events.
    [[nodiscard]] BuildHand::Sight sightOf(const Scene& shown) const
    {
        return {shown, m_camera, m_tags, room(), colours().unit};
    }
    [[nodiscard]] bool hasGripAt(QPointF point) const;
    void takeHold(QPointF point);
    void dragTo(QPointF point);
    /// While bodies can be ringed, it draws the ring instead.
    void pan(QPointF by, std::optional<QPointF> finger = {});
    void closeRing();
    void moveFreeFinger(int id, QPointF point);
    void letGo();
    /// The finger has lifted, rather than been taken off.
    void lift();

    QPointer<Lab> m_lab;
    QRectF m_reserved; // covered by buttons, so no label goes there
    QRectF m_reservedAbove;
    bool m_showsCut = false;
    Peaks m_peaks;
    Camera m_wide;   // on the whole motion, or where the user has put it
    Camera m_camera; // as painted
    Camera m_glideFrom;
    Camera m_glideTo;
    QVariantAnimation m_glide;
    bool m_placedByHand = false;
    bool m_painted = false;
    QSizeF m_captionSize;
    QPointF m_captionPlace;
    bool m_captionInTheWay = false;
    bool m_captionCovers = false;
    bool m_captionShown = false;
    StageHand m_hand;
    BuildHand m_buildHand;
    InstrumentHand m_instrumentHand;
    QRectF m_askedBox;
    std::optional<int> m_holdingFinger;
    QMap<int, QPointF> m_freeFingers; // one pans, and two pinch
    QPolygonF m_ring;                 // that a finger is drawing
    std::optional<Scene> m_framed;    // what every part of this frame shows
    Camera m_framedWith;
    int m_partFrames = 0; // since the whole stage was painted
    LabelLayout::Memory m_labelMemory;
    std::vector<QRectF> m_labelBoxes;
    std::vector<QLineF> m_arrowLines;
    std::vector<Tag> m_tags;
    QRectF m_moving;
};

} // namespace springlab
