#include "tests/window/Monkey.h"

#include <QScopeGuard>

namespace springlab {

/// SPRINGLAB_MONKEY_ACTIONS and SPRINGLAB_MONKEY_SEED choose the run, and SPRINGLAB_MONKEY_LOG prints each
/// action. A long run needs QTEST_FUNCTION_TIMEOUT, in ms, above its usual five minutes.
class MonkeyTest : public QObject {
    Q_OBJECT

    /// Watches the ledger of a run, and knows when a fixed-step solver has had a hand in it.
    class Auditor : public QObject {
    public:
        explicit Auditor(const RunModel& run) : m_run(run)
        {
            connect(&run, &RunModel::momentChanged, this, &Auditor::watch);
            watch();
        }

        /// What the accurate solver has lost or invented, over the largest energies that it has handled.
        [[nodiscard]] double error() const
        {
            const History& history = m_run.history();
            if (history.isRough(m_run.time()))
                return 0;
            const double inherited =
                m_mixed ? history.at(history.undisturbedSince(m_run.time())).ledgerError : 0;
            return std::abs(m_run.instant().ledgerError - inherited) / m_largest;
        }

    private:
        void watch()
        {
            if (m_run.endTime() == 0) {
                m_mixed = false;
                m_largest = 1;
            }
            const Energy& energy = m_run.instant().energy;
            m_mixed = m_mixed || m_run.history().isRough(m_run.time());
            m_largest = std::max({m_largest, energy.kinetic, std::abs(energy.gravitational),
                                  std::abs(energy.elastic), energy.heat});
        }

        const RunModel& m_run;
        bool m_mixed = false;
        double m_largest = 1; // J
    };

    static int setting(const char* name, int usual)
    {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
    }

    static bool allFinite(WindowRig& rig)
    {
        const Camera& camera = rig.stage().camera();
        double sum = camera.anchor.manhattanLength() + camera.metre + camera.newton + camera.speed +
                     camera.acceleration;
        for (const RunModel* run : rig.lab.experiment()->runs())
            sum += run->time() + run->instant().ledgerError + norm(run->instant().centre().acceleration);
        for (const int place : {0, 1})
            sum += rig.plot(place).plot().x.fractionOf(0) + rig.plot(place).plot().y.fractionOf(0);
        return std::isfinite(sum);
    }

private slots:
    void survivesAClass()
    {
        const int seed = setting("SPRINGLAB_MONKEY_SEED", 1);
        const int actions = setting("SPRINGLAB_MONKEY_ACTIONS", 300);
        const bool tells = qEnvironmentVariableIsSet("SPRINGLAB_MONKEY_LOG");
        QVERIFY(actions > 0);
        qInfo("Seed %d, %d actions", seed, actions);
        WindowRig rig;
        Monkey monkey(rig, static_cast<quint32>(seed));
        const Auditor auditor(*rig.lab.run());
        const QRegularExpression nonsense("^[^“]*\\b(nan|NaN|inf|Infinity|undefined)\\b",
                                          QRegularExpression::MultilineOption); // unless quoted as typed
        QStringList latest;
        const auto report = qScopeGuard([&] {
            if (QTest::currentTestFailed())
                qInfo("The last actions:\n%s", qUtf8Printable(latest.join(u'\n')));
        });
        for (int count = 1; count <= actions && !QTest::currentTestFailed(); ++count) {
            latest << QString("%1: %2").arg(count).arg(monkey.act());
            latest = latest.mid(latest.size() - 15);
            if (tells)
                qInfo("%s", qUtf8Printable(latest.last()));
            QVERIFY(allFinite(rig));
            const QRegularExpressionMatch shown = nonsense.match(rig.allText());
            QVERIFY2(!shown.hasMatch(), qPrintable(shown.captured().right(200)));
            QVERIFY(!rig.lab.run()->isHeld());
            VERIFY_NEAR(auditor.error(), 0, 1e-7);
        }
    }
};

const bool monkeyTestAdded = addToSuite<MonkeyTest>();

} // namespace springlab

#include "MonkeyTest.moc"
