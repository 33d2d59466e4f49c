#pragma once

#include "app/models/scene/Experiment.h"
#include "app/models/window/Notice.h"

#include <QColor>
#include <QPointer>

namespace springlab {

/// The tool with which the teacher draws. The ink itself is among the experiment's notes.
class Pen : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool active MEMBER m_active NOTIFY toolChanged)
    Q_PROPERTY(bool erasing MEMBER m_erasing NOTIFY toolChanged)
    Q_PROPERTY(int colour MEMBER m_colour NOTIFY toolChanged)
    Q_PROPERTY(bool blank READ blank NOTIFY inkChanged)

public:
    static constexpr QLatin1String stage{"stage"};

    Pen(Experiment& experiment, Notice& notice);

    [[nodiscard]] bool active() const { return m_active; }
    [[nodiscard]] bool erasing() const { return m_erasing; }
    [[nodiscard]] int colour() const { return m_colour; }
    [[nodiscard]] bool blank() const { return strokes().isEmpty(); }
    [[nodiscard]] const QList<InkStroke>& strokes() const { return m_experiment.notes().ink; }
    [[nodiscard]] bool hasInkOn(const QString& surface) const;
    /// Of colours 0 to 3.
    Q_INVOKABLE static QColor colourOf(int colour, bool dark);

    /// The item that shows the stage, so that a picture can keep the ink beside what it points at.
    [[nodiscard]] QObject* board() const { return m_board; }
    void setBoard(QObject* board) { m_board = board; }

    // Each is one step to undo, which leaves the run alone.
    void add(const InkStroke& stroke);
    void remove(const QSet<qsizetype>& places);
    Q_INVOKABLE void clear();

signals:
    void toolChanged();
    void inkChanged();

private:
    class Step;

    void change(QList<InkStroke> strokes);
    void show(QList<InkStroke> strokes);

    Experiment& m_experiment;
    Notice& m_notice;
    QPointer<QObject> m_board;
    bool m_active = false;
    bool m_erasing = false;
    int m_colour = 0;
};

} // namespace springlab
