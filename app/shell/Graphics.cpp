#include "app/shell/Graphics.h"

#include <QApplication>
#include <QDir>
#include <QFont>
#include <QFontDatabase>
#include <QLibrary>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>
#include <QRegularExpression>

#ifdef Q_OS_WIN
#include <d3d11.h>
#include <d3dcompiler.h>
#include <wrl/client.h>
#endif

namespace springlab {
namespace {

#ifdef Q_OS_WIN
/// Qt compiles its shaders as it runs, and leaves the window blank if it cannot, as under Wine 8.
bool compilesShaders()
{
    constexpr std::string_view shader = "cbuffer b : register(b0) { float4 c : packoffset(c0); };"
                                        "float4 main() : SV_Target { return c; }";
    const auto compile = reinterpret_cast<pD3DCompile>(QLibrary::resolve("d3dcompiler_47", "D3DCompile"));
    Microsoft::WRL::ComPtr<ID3DBlob> code;
    return compile && SUCCEEDED(compile(shader.data(), shader.size(), nullptr, nullptr, nullptr, "main",
                                        "ps_5_0", 0, 0, &code, nullptr));
}

/// Asks Direct3D 11, which Qt Quick draws with on Windows.
bool hasRealGpu()
{
    using Microsoft::WRL::ComPtr;
    constexpr UINT microsoft = 0x1414; // the vendor of the Basic Render Driver, which draws on the CPU
    ComPtr<ID3D11Device> device;
    ComPtr<IDXGIDevice> graphics;
    ComPtr<IDXGIAdapter> adapter;
    D3D_FEATURE_LEVEL level{};
    DXGI_ADAPTER_DESC description{};
    return SUCCEEDED(D3D11CreateDevice(nullptr, D3D_DRIVER_TYPE_HARDWARE, nullptr, 0, nullptr, 0,
                                       D3D11_SDK_VERSION, &device, &level, nullptr)) &&
           level >= D3D_FEATURE_LEVEL_11_0 && SUCCEEDED(device.As(&graphics)) &&
           SUCCEEDED(graphics->GetAdapter(&adapter)) && SUCCEEDED(adapter->GetDesc(&description)) &&
           description.VendorId != microsoft && compilesShaders();
}
#else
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
    return !renderer.contains(QRegularExpression("llvmpipe|softpipe|swrast|swiftshader|software",
                                                 QRegularExpression::CaseInsensitiveOption));
}
#endif

/// The Windows packages carry the fonts that the layout was made with.
void addFontsBesideProgram()
{
    const QDir folder(QCoreApplication::applicationDirPath() + "/fonts");
    for (const QFileInfo& entry : folder.entryInfoList({"*.ttf", "*.ttc"})) {
        // Given a path, FreeType would open it through the code page, which may not have its characters.
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
            QFontDatabase::addApplicationFontFromData(file.readAll());
    }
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

void useOffscreenPlatform()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
#ifdef Q_OS_WIN // there it knows only the fonts in one folder, and the program's own are added later
    const bool own = !QDir(QCoreApplication::applicationDirPath() + "/fonts").isEmpty();
    qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + (own ? "" : "/Fonts"));
#endif
}

void prepareGraphics()
{
    addFontsBesideProgram();
    // Faces with digits of one width come first, so that changing numbers keep still.
    QFont font;
    font.setFamilies({"Roboto", "Segoe UI", "Helvetica Neue", "WenQuanYi Micro Hei", "Microsoft YaHei UI",
                      "PingFang SC", "Noto Sans CJK SC"});
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(15);
    QApplication::setFont(font);
    // Text is not set to render natively: on a GPU that drops letters at a fractional scale (QTBUG-108713).

    const bool named =
        qEnvironmentVariableIsSet("QT_QUICK_BACKEND") || qEnvironmentVariableIsSet("QSG_RHI_BACKEND");
    if (!named && (QApplication::platformName() == "offscreen" || !hasRealGpu()))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

} // namespace springlab
