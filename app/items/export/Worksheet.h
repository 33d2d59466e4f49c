#pragma once

#include "app/items/export/Paper.h"
#include "app/items/stage/StagePainter.h"

namespace springlab {

/// An A4 worksheet on two balls at the instant on show, in black and white: a page of questions and a page of
/// answers. A world gets an `ExamSheet`.
class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)
public:
    static QByteArray pdf(Lab& lab)
    {
        return pdf(lab.experiment()->title(), lab.run()->snapshot(), lab.experiment()->subject());
    }
    /// Any thread may call this one.
    static QByteArray pdf(const QString& title, const RunModel::Snapshot& instant, int subject);

private:
    Worksheet(QString title, const RunModel& run, int subject, Paper& paper);

    void paintPage(bool answers);
    /// Each of these moves down the page by what it has drawn.
    void paintText(const QString& markup, double size, double gapAfter);
    void paintTable(const QStringList& cells, int columns, bool answers);
    void paintFigures(bool answers);

    void paintStrobe(const QRectF& bounds);
    /// The figure with its givens and letters, and nothing of the motion.
    void paintStart(const QRectF& bounds);
    void paintDiagram(const QRectF& bounds, bool answers);
    [[nodiscard]] QString givens() const;
    [[nodiscard]] QString placeInWords() const;
    [[nodiscard]] QString motionInWords() const;
    /// What a pupil needs to know of a later instant.
    [[nodiscard]] QString stateInWords() const;
    /// Left or right, or if it is asked for or there is no other, up or down.
    [[nodiscard]] static QString sideOf(Vec2 direction, bool upright);
    [[nodiscard]] QString axesInWords() const;
    [[nodiscard]] QString zeroInWords() const;
    [[nodiscard]] Paper::Paragraph working() const;
    [[nodiscard]] QStringList forceTable() const;
    [[nodiscard]] QStringList energyTable() const;

    QString m_title;
    const RunModel& m_run;
    Paper& m_paper;
    Palette m_palette;
    FreeBody m_body;
    Scene m_scene;
    double m_figureHeight = 380 * Paper::unit; // it only ever shrinks
};

} // namespace springlab
