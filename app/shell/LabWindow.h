#pragma once

#include "app/models/Lab.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace springlab {

/// Loads the QML window on a lab, which must outlive it. Throws a `Problem` if the QML does not load.
class LabWindow {
    Q_DECLARE_TR_FUNCTIONS(LabWindow)
public:
    explicit LabWindow(Lab& lab, bool presenting = false);

    [[nodiscard]] QQuickWindow& window() const { return *m_window; }

private:
    QQmlApplicationEngine m_engine;
    QQuickWindow* m_window = nullptr;
};

} // namespace springlab
