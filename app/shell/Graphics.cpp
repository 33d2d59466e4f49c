#include "app/shell/Graphics.h"

#include <QApplication>
#include <QDir>
#include <QFont>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>
#include <QRegularExpression>

namespace springlab {
namespace {

bool hasRealGpu()
{
#ifdef Q_OS_LINUX
    // Asking a software OpenGL for its name takes longer than the rest of the launch.
    if (!QDir("/dev/dri").exists())
        return false;
#endif
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface) || context.format().majorVersion() < 2)
        return false;
    const QString renderer = reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    return !renderer.contains(
        QRegularExpression("llvmpipe|softpipe|swrast|swiftshader|software|basic render|GDI Generic",
                           QRegularExpression::CaseInsensitiveOption));
}

} // namespace

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    const QByteArray platform = qgetenv("QT_QPA_PLATFORM");
    const bool needsServer =
        platform.isEmpty() || platform.startsWith("xcb") || platform.startsWith("wayland");
    return !needsServer || !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
#else
    return true;
#endif
}

void prepareGraphics()
{
    // Faces with digits of one width come first, so that changing numbers keep still.
    QFont font;
    font.setFamilies({"Roboto", "Segoe UI", "Helvetica Neue", "WenQuanYi Micro Hei", "Microsoft YaHei UI",
                      "PingFang SC", "Noto Sans CJK SC"});
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(15);
    QApplication::setFont(font);
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering); // as the software back end has it

    const bool named =
        qEnvironmentVariableIsSet("QT_QUICK_BACKEND") || qEnvironmentVariableIsSet("QSG_RHI_BACKEND");
    if (!named && (QApplication::platformName() == "offscreen" || !hasRealGpu()))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

} // namespace springlab
