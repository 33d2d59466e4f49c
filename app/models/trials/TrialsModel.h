#pragma once

#include "app/models/Playback.h"

namespace springlab {

/// The table of trials, and the line through two of its columns.
class TrialsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool active MEMBER m_active NOTIFY activeChanged)

public:
    TrialsModel(Experiment&, Playback&, Notice&) {}

signals:
    void activeChanged();

private:
    bool m_active = false;
};

} // namespace springlab
