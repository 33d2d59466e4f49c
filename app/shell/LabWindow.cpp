#include "app/shell/LabWindow.h"

#include "app/models/text/Words.h"

#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(SpringLabPlugin)
Q_IMPORT_QML_PLUGIN(SpringLab_ItemsPlugin)
Q_IMPORT_QML_PLUGIN(SpringLab_ModelsPlugin)

namespace springlab {

LabWindow::LabWindow(Lab& lab, bool presenting)
{
    QObject::connect(LanguageNews::instance(), &LanguageNews::changed, &m_engine, &QQmlEngine::retranslate);
    m_engine.addImportPath(":/qt/qml");
    m_engine.setInitialProperties({{"lab", QVariant::fromValue(&lab)}, {"presenting", presenting}});
    // Not read ahead on another thread: Qt 6.11 may then return from this with no window.
    m_engine.load(QUrl("qrc:/qt/qml/SpringLab/Main.qml"));
    m_window = qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
    if (!m_window) {
        throw Problem(
            [] {
                return tr(
                    "The window could not be opened. The lines above name the part of Qt that is missing.");
            },
            Problem::Kind::Failure);
    }
}

} // namespace springlab
