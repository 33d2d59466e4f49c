#include "tests/window/Monkey.h"

#include "app/models/files/Documents.h"
#include "tests/window/Inspection.h"
#include "tests/world/Worlds.h"

#include <QApplication>
#include <QWidget>

namespace springlab {
namespace {

void dismissDialog()
{
    if (QWidget* dialog = QApplication::activeModalWidget())
        dialog->close();
}

} // namespace

Monkey::Monkey(WindowRig& rig, quint32 seed) : m_rig(rig), m_random(seed)
{
    // For a dialog with an event loop of its own, which holds up the action that opened it.
    QObject::connect(&m_doorman, &QTimer::timeout, &m_doorman, dismissDialog);
    m_doorman.start(200);
}

QString Monkey::act()
{
    static constexpr std::array<std::pair<int, QString (Monkey::*)()>, 15> habits{
        {{17, &Monkey::tapControl},
         {2, &Monkey::openWorld},
         {4, &Monkey::rush},
         {3, &Monkey::draw},
         {8, &Monkey::changeParts},
         {4, &Monkey::tapAnywhere},
         {7, &Monkey::dragBall},
         {4, &Monkey::dragAnywhere},
         {8, &Monkey::scrub},
         {10, &Monkey::edit},
         {16, &Monkey::pressKey},
         {12, &Monkey::wait},
         {2, &Monkey::turnWheel},
         {2, &Monkey::resize},
         {1, &Monkey::switchLanguage}}};
    dismissDialog();
    if (!m_rig.window().isActive()) { // a dialog had the keyboard
        m_rig.window().requestActivate();
        m_rig.settle();
    }
    int percent = m_random.bounded(100);
    for (const auto& [share, habit] : habits) {
        percent -= share;
        if (percent < 0)
            return (this->*habit)();
    }
    return {};
}

QPointF Monkey::pointIn(const QRectF& box)
{
    const QPointF point{box.left() + m_random.generateDouble() * box.width(),
                        box.top() + m_random.generateDouble() * box.height()};
    return nearestIn(screen().adjusted(1, 1, -2, -2), point);
}

QQuickItem* Monkey::anyControl(const char* className)
{
    QList<QQuickItem*> controls = m_rig.controls();
    for (const QQuickItem* item : m_rig.items()) {
        const auto outside = [item](const QQuickItem* control) { return !item->isAncestorOf(control); };
        if (item->inherits("QQuickPopupItem") && !std::ranges::all_of(controls, outside))
            controls.removeIf(outside);
    }
    controls.removeIf([className](const QQuickItem* control) { return !control->inherits(className); });
    return controls.isEmpty() ? nullptr : oneOf(controls);
}

QString Monkey::tapControl()
{
    QQuickItem* control = anyControl("QQuickAbstractButton");
    if (!control)
        return tapAnywhere();
    const QString what = "tap " + describeItem(*control);
    WindowRig::scrollTo(*control);
    const QPointF point = pointIn(WindowRig::boxOf(*control));
    m_rig.clickAt(point, anyPointer());
    return what;
}

QString Monkey::tapAnywhere()
{
    const QPointF point = pointIn(screen());
    m_rig.clickAt(point, anyPointer());
    return QString("tap at %1, %2").arg(point.x()).arg(point.y());
}

/// The controls for these lie deep enough that random taps would seldom combine them.
QString Monkey::changeParts()
{
    PartsModel& parts = *m_rig.lab.parts();
    const int what = m_random.bounded(12);
    if (what < 8)
        return buildOn();
    if (what < 10)
        m_rig.lab.run()->setSpringLaw(m_random.bounded(static_cast<int>(springLawIds.size())));
    else if (what == 10)
        parts.cut(m_random.bounded(3));
    m_rig.settle();
    const std::vector<Handle> handles = handlesOf(m_rig.stage().scene().main, m_rig.stage().camera(),
                                                  m_rig.stage().boundingRect(), m_rig.stage().colours().unit);
    if (what == 11 && !handles.empty()) {
        const QPointF from = pointIn({m_rig.stage().mapToScene(oneOf(handles).point), QSizeF()});
        m_rig.drag(from, pointIn(WindowRig::boxOf(m_rig.stage())), anyPointer());
    }
    return QString("change part %1").arg(what);
}

QString Monkey::buildOn()
{
    if (m_random.bounded(8) == 0)
        m_rig.lab.newScene();
    m_rig.lab.builder()->setActive(true);
    m_rig.settle();
    const QRectF stage = WindowRig::boxOf(m_rig.stage());
    const int tool = m_random.bounded(build::toolCount);
    if (m_random.bounded(2) == 0) {
        m_rig.stage().carryTool(tool, pointIn(stage));
        m_rig.stage().dropTool();
    } else {
        m_rig.stage().takeTool(tool);
    }
    m_rig.settle();
    if (const std::vector<Tag>& tags = m_rig.stage().tags(); !tags.empty() && m_random.bounded(3) == 0)
        m_rig.clickAt(m_rig.stage().mapToScene(oneOf(tags).box.center()), anyPointer());
    return QString("build with tool %1").arg(tool);
}

QString Monkey::openWorld()
{
    const QString name = oneOf(worlds::referenceNames());
    Documents(m_rig.lab).open(worlds::referencePath(name));
    m_rig.lab.view()->setSubject(
        m_random.bounded(static_cast<int>(m_rig.lab.run()->instant().bodies.size())));
    m_rig.settle();
    return "open " + name;
}

QString Monkey::dragBall()
{
    const QPointF from = pointIn({m_rig.ball() - QPointF(25, 25), QSizeF(50, 50)});
    m_rig.press(from, anyPointer());
    m_rig.moveTo(pointIn(m_random.bounded(6) == 0 ? QRectF(m_rig.onStage({}), QSizeF())
                                                  : WindowRig::boxOf(m_rig.stage())));
    QString what = "drag the ball";
    if (m_random.bounded(2) == 0) { // the other hand is busy too
        what += " and " + (m_random.bounded(2) == 0 ? pressKey() : wait());
        m_rig.moveTo(pointIn(screen()));
    }
    m_rig.release();
    return what;
}

QString Monkey::dragAnywhere()
{
    const QPointF from = pointIn(screen());
    const QPointF to = pointIn(screen());
    m_rig.drag(from, to, anyPointer());
    return QString("drag from %1, %2").arg(from.x()).arg(from.y());
}

QString Monkey::scrub()
{
    QQuickItem* slider = anyControl("QQuickSlider");
    if (!slider)
        return tapControl();
    const QString what = "slide " + slider->objectName();
    WindowRig::scrollTo(*slider);
    const QPointF from = pointIn(WindowRig::boxOf(*slider));
    const QPointF to = pointIn(WindowRig::boxOf(*slider).adjusted(-30, 0, 30, 0));
    m_rig.drag(from, to, anyPointer());
    return what;
}

QString Monkey::edit()
{
    const QQuickItem* field = anyControl("QQuickTextField");
    if (!field || field->objectName().isEmpty())
        return tapControl();
    static const QStringList entries{"0",      "-0",    "1",   "2,5", "３",   "0.01",   "0.0001",
                                     "0.5",    "20",    "30",  "100", "-100", "100000", "1e-9",
                                     "1e-300", "1e400", "nan", "-",   "弹簧", "<b>%1$"};
    const QString name = field->objectName();
    const QString typed = oneOf(entries);
    m_rig.click(name);
    m_rig.type(typed);
    m_rig.key(oneOf(std::array{Qt::Key_Return, Qt::Key_Return, Qt::Key_Tab, Qt::Key_Escape}));
    return "type " + typed + " in " + name;
}

QString Monkey::pressKey()
{
    static const QStringList keys =
        QString(
            "Space Space Space Left Right Right Up Down Tab Tab Shift+Tab Return Esc Esc Esc Esc PgUp PgDown "
            "PgDown "
            "[ ] R Shift+R L H G N Shift+L Shift+H Shift+G Shift+N F A V C - = 0 1 2 3 T F1 F11 Ctrl+E "
            "B F5 Ctrl+L Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Y")
            .split(u' ');
    const QString name = oneOf(keys);
    const QKeyCombination key = QKeySequence(name, QKeySequence::PortableText)[0];
    m_rig.key(key.key(), key.keyboardModifiers());
    return "press " + name;
}

/// A real window can get several keys before it has deleted what the first of them closed.
QString Monkey::rush()
{
    if (m_random.bounded(3) == 0)
        m_rig.lab.openLesson(oneOf(QStringList{"forces", "drop", "after-the-cut"}));
    static const QStringList keys = QString("F F PgDown PgDown PgUp Shift+R Ctrl+Z Ctrl+Y P 1").split(u' ');
    QString what = "rush through";
    for (int count = 0; count < 5; ++count) {
        const QString name = oneOf(keys);
        const QKeyCombination key = QKeySequence(name, QKeySequence::PortableText)[0];
        QTest::keyClick(&m_rig.window(), key.key(), key.keyboardModifiers());
        what += u' ' + name;
    }
    m_rig.settle();
    return what;
}

QString Monkey::draw()
{
    m_rig.lab.pen()->setProperty("active", true);
    m_rig.settle();
    const QString what = dragAnywhere();
    m_rig.lab.pen()->setProperty("active", false);
    return what + " with the pen";
}

QString Monkey::wait()
{
    const double seconds = oneOf(std::array{0.016, 0.1, 0.5, 2.0});
    if (m_random.bounded(2) == 0)
        m_rig.lab.playback()->play();
    m_rig.lab.pass(seconds, 0.1);
    m_rig.settle();
    return QString("wait %1 s").arg(seconds);
}

QString Monkey::turnWheel()
{
    const int notches = m_random.bounded(-30, 31);
    m_rig.wheel(pointIn(screen()), notches);
    return QString("turn the wheel by %1").arg(notches);
}

QString Monkey::resize()
{
    if (m_rig.window().visibility() == QWindow::FullScreen)
        m_rig.key(Qt::Key_F11);
    const QSize size{m_random.bounded(800, 1921), m_random.bounded(400, 1081)};
    m_rig.resize(size);
    return QString("resize to %1x%2").arg(size.width()).arg(size.height());
}

QString Monkey::switchLanguage()
{
    m_rig.lab.preferences()->setLanguage(Preferences::language() == "en" ? "zh_CN" : "en");
    m_rig.settle();
    return "switch language";
}

} // namespace springlab
