#pragma once

// Linking springlab_window_rig gives a program the main() of tests/support/Suite.h, with graphics prepared.

#include "app/items/StageItem.h"
#include "app/models/plots/PlotModel.h"
#include "app/shell/LabWindow.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Suite.h"

namespace springlab {

enum class Pointer { Mouse, Finger };

/// The real window, worked as a user works it. Items go by their objectNames, and points are in the window.
/// A name that is not on show fails the test, as does any warning.
class WindowRig {
public:
    explicit WindowRig(QSize size = {1280, 720}, const QString& language = "en",
                       const QString& settingsFile = {});

    QuietLab lab;

    [[nodiscard]] QQuickWindow& window() const { return m_shell->window(); }
    /// Every visible item, those of open popups included.
    [[nodiscard]] QList<QQuickItem*> items() const;
    /// The visible buttons, sliders and fields.
    [[nodiscard]] QList<QQuickItem*> controls() const;
    /// Null if no such item is visible.
    [[nodiscard]] QQuickItem* find(const QString& name) const;
    [[nodiscard]] QQuickItem& item(const QString& name) const;
    [[nodiscard]] QString text(const QString& name) const { return item(name).property("text").toString(); }
    /// All the visible text, a line an item.
    [[nodiscard]] QString allText() const;
    [[nodiscard]] StageItem& stage() const { return *m_stage; }
    [[nodiscard]] PlotModel& plot(int place) const { return *m_plots.at(place); }
    [[nodiscard]] static QRectF boxOf(const QQuickItem& item);
    [[nodiscard]] QPointF onStage(Vec2 position) const;
    [[nodiscard]] QPointF ball()
    {
        return onStage(lab.run()->instant().body(lab.experiment()->subject()).position);
    }

    static void scrollTo(const QQuickItem& target);
    /// Scrolls the item into sight first.
    void click(const QString& name, Pointer pointer = Pointer::Mouse);
    void clickAt(QPointF point, Pointer pointer = Pointer::Mouse);
    void press(QPointF point, Pointer pointer = Pointer::Mouse);
    /// From the last point, in a few steps.
    void moveTo(QPointF point);
    void release();
    void drag(QPointF from, QPointF to, Pointer pointer = Pointer::Mouse);
    void wheel(QPointF point, int notches);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::NoModifier);
    void type(const QString& text);
    /// Clicks a field, types and presses Enter.
    void enter(const QString& name, const QString& text);
    void resize(QSize size);

    /// Delivers what is pending, ends the camera's glide and draws a frame.
    void settle();
    /// The window as it is painted, or the part of it that an item covers.
    [[nodiscard]] QImage picture(const QString& name = {});

private:
    void flush() const;

    std::unique_ptr<LabWindow> m_shell;
    StageItem* m_stage = nullptr;
    QList<PlotModel*> m_plots;
    Pointer m_pointer = Pointer::Mouse;
    QPoint m_point;
};

} // namespace springlab
