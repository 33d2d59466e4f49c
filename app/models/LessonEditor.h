#pragma once

#include "app/models/Playback.h"

namespace springlab {

/// The lesson that the teacher is making.
class LessonEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool active MEMBER m_active NOTIFY activeChanged)

public:
    LessonEditor(Experiment&, Playback&) {}

signals:
    void activeChanged();

private:
    bool m_active = false;
};

} // namespace springlab
