#pragma once

#include "app/models/Playback.h"

namespace springlab {

/// What the teacher draws over the stage and the charts.
class Pen : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool active MEMBER m_active NOTIFY activeChanged)

public:
    Pen(Experiment&) {}

signals:
    void activeChanged();

private:
    bool m_active = false;
};

} // namespace springlab
