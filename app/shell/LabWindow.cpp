#include "app/shell/LabWindow.h"

#include "app/models/text/Words.h"

#include <QQmlComponent>
#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(SpringLabPlugin)
Q_IMPORT_QML_PLUGIN(SpringLab_ItemsPlugin)
Q_IMPORT_QML_PLUGIN(SpringLab_ModelsPlugin)

namespace springlab {

static QUrl mainFile()
{
    return QUrl("qrc:/qt/qml/SpringLab/Main.qml");
}

LabWindow::Engine LabWindow::startEngine()
{
    auto engine = std::make_unique<QQmlApplicationEngine>();
    engine->addImportPath(":/qt/qml");
    new QQmlComponent(engine.get(), mainFile(), QQmlComponent::Asynchronous, engine.get());
    return engine;
}

LabWindow::LabWindow(Lab& lab, bool presenting, Engine engine) : m_engine(std::move(engine))
{
    QObject::connect(LanguageNews::instance(), &LanguageNews::changed, m_engine.get(),
                     &QQmlEngine::retranslate);
    m_engine->setInitialProperties({{"lab", QVariant::fromValue(&lab)}, {"presenting", presenting}});
    m_engine->load(mainFile());
    m_window = qobject_cast<QQuickWindow*>(m_engine->rootObjects().value(0));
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
