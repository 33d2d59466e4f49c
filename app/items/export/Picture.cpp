#include "app/items/export/Picture.h"

#include "app/items/StageItem.h"
#include "app/items/TrialsGraph.h"
#include "app/items/export/ChartFigure.h"
#include "app/items/paint/PenStrokes.h"
#include "app/items/stage/Framing.h"
#include "app/items/stage/StagePainter.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace springlab {
namespace {

constexpr int slideUnit = 2;

/// Ink points at arrows and labels too, so a stage with ink keeps the layout that it has in the window.
void paintInkedStage(QPainter& painter, const StageItem& stage, const Scene& scene, Palette palette,
                     const QRectF& bounds)
{
    const double scale = std::min(bounds.width() / stage.width(), bounds.height() / stage.height());
    palette.unit = stage.colours().unit;
    painter.translate(bounds.center());
    painter.scale(scale, scale);
    painter.translate(-stage.boundingRect().center());
    painter.setClipRect(stage.boundingRect());
    Sketch sketch(painter, palette, stage.boundingRect());
    paintStage(sketch, scene, stage.camera(), stage.boundingRect());
    paintInk(painter, *stage.lab()->pen(), {{Pen::stage, stage.camera().transform()}}, palette);
}

} // namespace

Picture::Picture(QString title, Palette palette, Drawing drawing)
    : m_title(std::move(title)), m_palette(palette), m_drawing(std::move(drawing))
{
    m_palette.unit = slideUnit;
    m_title.replace(QRegularExpression("[\\x00-\\x1f\\x{fffe}\\x{ffff}]"), " "); // XML cannot hold these
}

Picture Picture::ofStage(Lab& lab, Palette palette)
{
    return {lab.experiment()->title(), palette,
            [&lab](QPainter& painter, const Palette& colours, const QRectF& bounds) {
                Scene scene = sceneOf(lab, Peaks(lab.run()->outlook(), lab.experiment()->subject()));
                scene.chosen.reset();
                const QRectF room = roomWithin(bounds, colours.unit);
                Camera camera = scene.figureOnly ? frameFigure(scene.main, room, 1.3 * colours.unit)
                                                 : frameMotion(*lab.experiment(), scene.peaks, room);
                if (scene.analysis)
                    camera = frameAnalysis(scene, *scene.analysis, camera, room);
                Lettering("$t$ = " + lab.run()->clock() + " s", 17 * colours.unit)
                    .draw(painter, bounds.topRight() - colours.unit * QPointF(0, 8),
                          Qt::AlignRight | Qt::AlignBottom, colours.text);
                if (const auto* stage = qobject_cast<StageItem*>(lab.pen()->board());
                    stage && lab.pen()->hasInkOn(Pen::stage)) {
                    paintInkedStage(painter, *stage, scene, colours, bounds);
                    return;
                }
                painter.setClipRect(bounds);
                Sketch sketch(painter, colours, bounds);
                for (const QString& line : lab.experiment()->difference().split(u'\n', Qt::SkipEmptyParts))
                    sketch.label({}, line, Hue::Text, bounds.topLeft(), {1, 1}, 15);
                paintStage(sketch, scene, camera, bounds);
            }};
}

Picture Picture::ofChart(const PlotModel& model, Palette palette)
{
    return {model.title(), palette,
            [&model](QPainter& painter, const Palette& colours, const QRectF& bounds) {
                const QRectF area = paintChartFigure(painter, model, colours, bounds);
                painter.setClipRect(bounds);
                paintInk(painter, *model.lab()->pen(), surfacesOf(model, area), colours);
            }};
}

Picture Picture::ofTrials(Lab& lab, Palette palette)
{
    return {lab.experiment()->title(), palette,
            [&lab](QPainter& painter, const Palette& colours, const QRectF& bounds) {
                const QStringList lines = lab.trials()->results().split(u'\n', Qt::SkipEmptyParts);
                QRectF graph = bounds;
                graph.setWidth((lines.isEmpty() ? 1 : 0.68) * bounds.width());
                paintInk(painter, *lab.pen(), {paintTrialsFigure(painter, *lab.trials(), colours, graph)},
                         colours);
                for (QPointF at = graph.topRight() + colours.unit * QPointF(16, 36);
                     const QString& line : lines) {
                    const double room = bounds.right() - at.x();
                    const double type = 18 * colours.unit;
                    Lettering(line, type * std::min(1.0, room / Lettering(line, type).size().width()))
                        .draw(painter, at, colours.text);
                    at.ry() += 1.6 * type;
                }
            }};
}

void Picture::paint(QPainter& painter) const
{
    const QRectF whole(QPointF(), slideUnit * size);
    const QRectF bounds = whole.marginsRemoved(slideUnit * QMarginsF(16, 46, 16, 12));
    painter.fillRect(whole, m_palette.surface);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = QGuiApplication::font();
    font.setPixelSize(20 * slideUnit);
    font.setWeight(QFont::Medium);
    painter.setFont(font);
    painter.setPen(m_palette.text);
    painter.drawText(QPointF(bounds.left(), 32 * slideUnit),
                     QFontMetricsF(font).elidedText(m_title, Qt::ElideRight, 0.8 * bounds.width()));
    m_drawing(painter, m_palette, bounds);
}

QImage Picture::image() const
{
    QImage image(slideUnit * size, QImage::Format_RGB32);
    QPainter painter(&image);
    paint(painter);
    return image;
}

QByteArray Picture::pngOf(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray Picture::svg() const
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(size);
    generator.setViewBox(QRect(QPoint(), slideUnit * size));
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    return buffer.data();
}

} // namespace springlab
