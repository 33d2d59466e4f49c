#include "tests/support/Suite.h"

#include <vector>

namespace springlab {
namespace {

std::vector<TestMaker>& suite()
{
    static std::vector<TestMaker> makers;
    return makers;
}

} // namespace

bool addToSuite(TestMaker make)
{
    suite().push_back(make);
    return true;
}

int runSuite()
{
    QStringList arguments = QCoreApplication::arguments();
    const QString only =
        arguments.size() > 1 && !arguments[1].startsWith(u'-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failures = 0;
    for (const TestMaker make : suite()) {
        const std::unique_ptr<QObject> test = make();
        if (only.isEmpty() || only == QString(test->metaObject()->className()).section("::", -1)) {
            failures += QTest::qExec(test.get(), arguments);
            ++ran;
        }
    }
    if (ran == 0)
        qCritical("There is no test class called %s.", qPrintable(only));
    return ran == 0 || failures > 0 ? 1 : 0;
}

} // namespace springlab
