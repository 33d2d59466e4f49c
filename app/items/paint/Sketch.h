#pragma once

#include "app/items/paint/LabelLayout.h"
#include "app/items/paint/Lettering.h"
#include "app/items/paint/Palette.h"
#include "app/items/paint/Strokes.h"

namespace springlab {

enum class ArrowStyle {
    Force,
    Sum,       // hollow, as it is no force of its own
    Motion,    // thinner, with an open head: a velocity or an acceleration is no force
    Component, // dashed
    Faded,     // a force that the step in hand has done with
};

/// A number or a letter of a figure.
struct Tag {
    enum Look {
        Printed,
        Button,  // a given that a finger can change
        Offered, // a number that is no given yet
        Live,
    };

    QString id;
    Lettering lettering;
    Look look = Printed;
    QPointF point{};
    QPointF outward{};
    QRectF box{};
};

/// A diagram in the making: arrows, guides, and labels that keep clear of them and of each other.
/// Widths and type sizes are in pixels of the design; places are in the painter's.
class Sketch {
public:
    Sketch(QPainter& painter, const Palette& palette, const QRectF& room,
           LabelLayout::Memory* memory = nullptr);

    [[nodiscard]] QPainter& painter() { return m_painter; }
    [[nodiscard]] const Palette& palette() const { return m_palette; }
    [[nodiscard]] double px(double designPixels) const { return designPixels * m_palette.unit; }
    [[nodiscard]] LabelLayout& layout() { return m_layout; }

    /// A thin dashed line.
    void guide(QPointF from, QPointF to, Hue hue = Hue::Muted);
    void arrow(QPointF from, QPointF to, Hue hue, ArrowStyle style);
    /// Queues a label. `id` names it from one frame to the next.
    void label(const QString& id, const QString& markup, Hue hue, QPointF point, QPointF outward,
               double size);
    /// Queues a label that has only one right place, as an angle's letter has.
    void mark(const QString& markup, Hue hue, QPointF centre, double size);
    /// Queues a tag. One that is `still` is drawn at once, so what comes later passes over it.
    void tag(Tag tag, bool still);
    /// Once it is finished.
    [[nodiscard]] const std::vector<Tag>& tags() const { return m_tags; }
    /// Notes a part of the picture that changes as the run plays.
    void moves(const QRectF& box, double margin)
    {
        m_moving |= box.normalized().adjusted(-margin, -margin, margin, margin);
    }
    [[nodiscard]] QRectF moving() const { return m_moving; }
    /// Draws the labels over everything else, the first queued in the best place, and returns their boxes.
    std::vector<QRectF> finish();

private:
    struct Label {
        QString id;
        Lettering lettering;
        Hue hue;
        QPointF point;
        QPointF outward;
    };

    void place(Tag& tag);
    void paint(const Tag& tag);

    QPainter& m_painter;
    Palette m_palette;
    LabelLayout m_layout;
    std::vector<Label> m_labels;
    std::vector<Label> m_marks;
    std::vector<Tag> m_tags;
    QRectF m_moving;
};

} // namespace springlab
