#pragma once

#include "app/models/Experiment.h"

#include <QColor>
#include <QPointer>
#include <QPolygonF>

namespace springlab {

/// What the teacher draws over the stage and the charts. Like chalk, it goes with the scene and is not saved.
class Pen : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool active MEMBER m_active NOTIFY toolChanged)
    Q_PROPERTY(bool erasing MEMBER m_erasing NOTIFY toolChanged)
    Q_PROPERTY(int colour MEMBER m_colour NOTIFY toolChanged)
    Q_PROPERTY(bool blank READ blank NOTIFY inkChanged)

public:
    struct Stroke {
        QString surface;  // `stage`, or a chart's id
        int colour = 0;   // for `colourOf`
        QPolygonF points; // m on the stage, and fractions of the plot area on a chart
    };
    static constexpr QLatin1String stage{"stage"};

    explicit Pen(Experiment& experiment);

    [[nodiscard]] bool active() const { return m_active; }
    [[nodiscard]] bool erasing() const { return m_erasing; }
    [[nodiscard]] int colour() const { return m_colour; }
    [[nodiscard]] bool blank() const { return m_strokes.isEmpty(); }
    [[nodiscard]] const QList<Stroke>& strokes() const { return m_strokes; }
    [[nodiscard]] bool hasInkOn(const QString& surface) const;
    /// Of colours 0 to 3.
    Q_INVOKABLE static QColor colourOf(int colour, bool dark);

    /// The item that shows the stage, so that a picture can keep the ink beside what it points at.
    [[nodiscard]] QObject* board() const { return m_board; }
    void setBoard(QObject* board) { m_board = board; }

    // Each is one step to undo, which leaves the run alone.
    void add(const Stroke& stroke);
    void remove(const QSet<qsizetype>& places);
    Q_INVOKABLE void clear();

signals:
    void toolChanged();
    void inkChanged();

private:
    class Step;

    void change(QList<Stroke> strokes);
    void show(QList<Stroke> strokes);

    Changes& m_changes;
    QList<Stroke> m_strokes;
    QPointer<QObject> m_board;
    bool m_active = false;
    bool m_erasing = false;
    int m_colour = 0;
};

} // namespace springlab
