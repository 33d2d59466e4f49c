#include "tests/window/WindowRig.h"

#include "app/items/CurveItem.h"

#include <QQmlExpression>
#include <QTextDocumentFragment>

namespace springlab {
namespace {

constexpr int rigPatience = 120'000; // ms; reached only by a test that fails

void gatherItems(QQuickItem* item, bool hiddenToo, QList<QQuickItem*>& items)
{
    if (!hiddenToo && !item->isVisible())
        return;
    items << item;
    for (QQuickItem* child : item->childItems())
        gatherItems(child, hiddenToo, items);
}

QPointingDevice* touchScreen()
{
    static QPointingDevice* const screen = QTest::createTouchDevice();
    return screen;
}

} // namespace

WindowRig::WindowRig(QSize size, const QString& language, const QString& settingsFile)
    : lab(language, settingsFile)
{
    if (size.isValid())
        lab.preferences()->useWindowSize(size);
    m_shell = std::make_unique<LabWindow>(lab);
    QQmlExpression(qmlContext(&window()), &window(), "Theme.slideTime = Theme.bounceTime = 0").evaluate();
    window().requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(&window(), rigPatience));
    QList<QQuickItem*> all;
    gatherItems(window().contentItem(), true, all);
    for (QQuickItem* item : all) {
        if (auto* stage = qobject_cast<StageItem*>(item))
            m_stage = stage;
        if (const auto* curves = qobject_cast<CurveItem*>(item))
            m_plots << curves->model();
    }
    settle();
}

QList<QQuickItem*> WindowRig::items() const
{
    QList<QQuickItem*> all;
    gatherItems(window().contentItem(), false, all);
    return all;
}

QList<QQuickItem*> WindowRig::controls() const
{
    QList<QQuickItem*> all = items();
    all.removeIf([](const QQuickItem* item) {
        return !item->inherits("QQuickAbstractButton") && !item->inherits("QQuickSlider") &&
               !item->inherits("QQuickTextField");
    });
    return all;
}

QQuickItem* WindowRig::find(const QString& name) const
{
    for (QQuickItem* item : items()) {
        if (item->objectName() == name)
            return item;
    }
    return nullptr;
}

QQuickItem& WindowRig::item(const QString& name) const
{
    QQuickItem* found = find(name);
    if (!found)
        QTest::qFail(qPrintable("Nothing called " + name + " is on show"), __FILE__, __LINE__);
    return found ? *found : *window().contentItem();
}

QString WindowRig::allText() const
{
    QStringList lines;
    for (const QQuickItem* item : items()) {
        if (!item->inherits("QQuickText"))
            continue;
        const QString text = item->property("text").toString();
        lines << (item->property("markup").isValid() ? QTextDocumentFragment::fromHtml(text).toPlainText()
                                                     : text);
    }
    return lines.join(u'\n');
}

QRectF WindowRig::boxOf(const QQuickItem& item)
{
    return item.mapRectToScene({0, 0, item.width(), item.height()});
}

QPointF WindowRig::onStage(Vec2 position) const
{
    return m_stage->mapToScene(m_stage->camera().toScreen(position));
}

void WindowRig::scrollTo(const QQuickItem& target)
{
    for (QQuickItem* above = target.parentItem(); above; above = above->parentItem()) {
        if (!above->inherits("QQuickFlickable"))
            continue;
        const double hidden = std::max(boxOf(target).bottom() - boxOf(*above).bottom(), 0.0) +
                              std::min(boxOf(target).top() - boxOf(*above).top(), 0.0);
        above->setProperty("contentY", above->property("contentY").toDouble() + hidden);
    }
}

void WindowRig::click(const QString& name, Pointer pointer)
{
    const QQuickItem& target = item(name);
    scrollTo(target);
    clickAt(boxOf(target).center(), pointer);
}

void WindowRig::clickAt(QPointF point, Pointer pointer)
{
    press(point, pointer);
    release();
}

void WindowRig::press(QPointF point, Pointer pointer)
{
    m_pointer = pointer;
    m_point = point.toPoint();
    if (pointer == Pointer::Mouse)
        QTest::mousePress(&window(), Qt::LeftButton, {}, m_point);
    else
        QTest::touchEvent(&window(), touchScreen()).press(0, m_point, &window());
    flush();
}

void WindowRig::moveTo(QPointF point)
{
    constexpr int steps = 5;
    // The window may have shrunk under the pointer.
    const QPointF from = nearestIn(QRectF(0, 0, window().width() - 1, window().height() - 1), m_point);
    for (int step = 1; step <= steps; ++step) {
        m_point = (from + (point - from) * step / steps).toPoint();
        if (m_pointer == Pointer::Mouse)
            QTest::mouseMove(&window(), m_point);
        else
            QTest::touchEvent(&window(), touchScreen()).move(0, m_point, &window());
        flush();
    }
}

void WindowRig::release()
{
    if (m_pointer == Pointer::Mouse)
        QTest::mouseRelease(&window(), Qt::LeftButton, {}, m_point);
    else
        QTest::touchEvent(&window(), touchScreen()).release(0, m_point, &window());
    settle();
}

void WindowRig::drag(QPointF from, QPointF to, Pointer pointer)
{
    press(from, pointer);
    moveTo(to);
    release();
}

void WindowRig::wheel(QPointF point, int notches)
{
    QWheelEvent event(point, window().mapToGlobal(point), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(&window(), &event);
    settle();
}

void WindowRig::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(&window(), key, modifiers);
    settle();
}

void WindowRig::type(const QString& text)
{
    for (const QChar character : text) {
        const auto key = static_cast<Qt::Key>(character.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, &window(), key, QString(character), Qt::NoModifier);
    }
    settle();
}

void WindowRig::enter(const QString& name, const QString& text)
{
    click(name);
    type(text);
    key(Qt::Key_Return);
}

void WindowRig::resize(QSize size)
{
    window().resize(size);
    settle();
}

void WindowRig::flush() const
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void WindowRig::settle()
{
    // Layouts take their places as a frame is drawn, and charts in the turn of the event loop after it.
    for (int turn = 0; turn < 2; ++turn) {
        flush();
        if (m_stage->isGliding()) {
            auto* glide = m_stage->findChild<QVariantAnimation*>();
            glide->setCurrentTime(glide->duration());
        }
        QEvent frame(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(&window(), &frame);
    }
}

QImage WindowRig::picture(const QString& name)
{
    settle();
    QImage whole = window().grabWindow();
    const QRectF box = boxOf(name.isEmpty() ? *window().contentItem() : item(name));
    const double ratio = window().devicePixelRatio();
    whole.setDevicePixelRatio(ratio);
    return whole.copy(QRectF(ratio * box.topLeft(), ratio * box.size()).toRect());
}

} // namespace springlab
