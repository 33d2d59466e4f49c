#pragma once

#include "app/items/paint/Palette.h"
#include "app/models/plots/PlotModel.h"

#include <QImage>
#include <QPainter>

namespace springlab {

/// The stage or a graph, laid out afresh as a 16:9 slide.
class Picture {
public:
    /// In pixels of the design, which makes the type as large on a slide as it is in presenter mode.
    static constexpr QSize size{960, 540};

    static Picture ofStage(Lab& lab, Palette palette);
    static Picture ofChart(const PlotModel& model, Palette palette);
    /// The graph of the trials, with what its lines give.
    static Picture ofTrials(Lab& lab, Palette palette);

    /// 1920×1080.
    [[nodiscard]] QImage image() const;
    [[nodiscard]] QByteArray png() const { return pngOf(image()); }
    /// The slow half of `png`, for any thread.
    [[nodiscard]] static QByteArray pngOf(const QImage& image);
    [[nodiscard]] QByteArray svg() const;

private:
    using Drawing = std::function<void(QPainter&, const Palette&, const QRectF& bounds)>;

    Picture(QString title, Palette palette, Drawing drawing);
    void paint(QPainter& painter) const;

    QString m_title; // plain text
    Palette m_palette;
    Drawing m_drawing;
};

} // namespace springlab
