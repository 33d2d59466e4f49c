#pragma once

#include "app/models/Playback.h"

namespace springlab {

/// Two marked instants, and the work, energy and impulse between them.
class WorkModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool active MEMBER m_active NOTIFY activeChanged)

public:
    WorkModel(Experiment&, Playback&) {}

signals:
    void activeChanged();

private:
    bool m_active = false;
};

} // namespace springlab
