#pragma once

#include "app/models/Lab.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace springlab {

/// Loads the QML window on a lab, which must outlive it. Throws a `Problem` if the QML does not load.
class LabWindow {
    Q_DECLARE_TR_FUNCTIONS(LabWindow)
public:
    using Engine = std::unique_ptr<QQmlApplicationEngine>;

    /// It reads the QML on another thread, so what is done before the window is made adds no time.
    static Engine startEngine();
    explicit LabWindow(Lab& lab, bool presenting = false, Engine engine = startEngine());

    [[nodiscard]] QQuickWindow& window() const { return *m_window; }

private:
    Engine m_engine;
    QQuickWindow* m_window = nullptr;
};

} // namespace springlab
