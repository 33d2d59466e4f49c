#include "app/shell/Graphics.h"
#include "tests/support/Suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QML_NO_TOUCH_COMPRESSION", "1"); // or a finger's move would wait for the next frame
    const QApplication application(argc, argv);
    springlab::prepareGraphics();
    return springlab::runSuite();
}
