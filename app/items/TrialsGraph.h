#pragma once

#include "app/items/InkedItem.h"
#include "app/items/paint/PenStrokes.h"
#include "app/models/trials/TrialsModel.h"

namespace springlab {

/// Returns where its axes lie.
InkSurface paintTrialsFigure(QPainter& painter, const TrialsModel& trials, const Palette& palette,
                             const QRectF& bounds);

/// The points of a table of trials, their lines and their axes, drawn large enough for the back row.
class TrialsGraph : public springlab::InkedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(springlab::TrialsModel* trials MEMBER m_trials WRITE setTrials NOTIFY trialsChanged REQUIRED)

public:
    explicit TrialsGraph(QQuickItem* parent = nullptr) : InkedItem(parent) {}

    void setTrials(TrialsModel* trials);
    void paint(QPainter* painter) override;
    [[nodiscard]] InkSurface surface() const;

signals:
    void redrawn();
    void trialsChanged();

private:
    TrialsModel* m_trials = nullptr;
};

} // namespace springlab
