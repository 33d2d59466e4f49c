#include "app/io/Files.h"
#include "app/io/world/WorldCsv.h"
#include "tests/support/Suite.h"
#include "tests/world/Worlds.h"

#include <QBuffer>

namespace springlab {

/// Against motions that were solved each in its own coordinates, and against their published results.
class ReferenceWorldsTest : public QObject {
    Q_OBJECT

    using Table = QList<QByteArrayList>;

    static Table cellsOf(const QByteArray& csv)
    {
        Table table;
        for (const QByteArray& row : csv.trimmed().split('\n'))
            table << row.trimmed().split(',');
        return table;
    }

    static worlds::Watched reference(const QString& name)
    {
        return worlds::Watched(readScenario(worlds::referencePath(name)));
    }

private slots:
    void everyColumnAgrees_data()
    {
        QCOMPARE(worlds::referenceNames().size(), 16);
        QTest::addColumn<QString>("name");
        for (const QString& name : worlds::referenceNames())
            QTest::newRow(qPrintable(name)) << name;
    }

    void everyColumnAgrees()
    {
        QFETCH(QString, name);
        const Table given = cellsOf(readFile(worlds::referencePath(name, ".csv"), 100'000));
        world::Run run = *reference(name).run.world();
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QVERIFY(
            WorldCsv(buffer, {run.origin()}).write(run, given.last()[0].toDouble(), given[2][0].toDouble()));
        const Table ours = cellsOf(buffer.data());
        QCOMPARE(ours.size(), given.size());
        for (qsizetype column = 0; column < given[0].size(); ++column) {
            const qsizetype own = ours[0].indexOf(given[0][column]);
            QVERIFY2(own >= 0, given[0][column]);
            double peak = 0;
            for (const QByteArrayList& row : given)
                peak = std::max(peak, std::abs(row[column].toDouble()));
            for (qsizetype row = 1; row < given.size(); ++row) {
                if (!given[row][column].isEmpty()) // it jumps there
                    VERIFY_NEAR(ours[row][own].toDouble(), given[row][column].toDouble(),
                                std::max(1e-6 * peak, 1e-9));
            }
        }
    }

    void pulleysGiveTheTextbooksResults()
    {
        worlds::Watched atwood = reference("atwood");
        VERIFY_NEAR(atwood.body("B", 0.5).acceleration.y, 2, 1e-10);
        VERIFY_NEAR(atwood.at(0.5).links[0].tension, 24, 1e-9);
        const double jerk = 1.4 * std::sqrt(0.8); // A lands, and B flies for 2v/g
        VERIFY_NEAR(atwood.body("A", jerk + 1e-7).velocity.y, 0.4 * 2 * std::sqrt(0.8), 1e-6);

        worlds::Watched crane = reference("crane");
        VERIFY_NEAR(crane.body("load", 0.3).velocity.y, crane.body("truck", 0.3).velocity.x / 2, 1e-10);
        VERIFY_NEAR(crane.at(0.3).links[0].tension, 4000 * (10 + crane.body("load", 0.3).acceleration.y),
                    1e-6);
        VERIFY_NEAR(reference("swinging-atwood").at(0).links[0].tension, 96.0 / 11, 1e-9);
    }

    void curvesGiveTheTextbooksResults()
    {
        worlds::Watched cart = reference("up-a-free-cart");
        VERIFY_NEAR(cart.body("ball", cart.next(Event::Highest)).position.y, 0.6, 1e-9);
        VERIFY_NEAR(cart.body("ball", 1.2).velocity.x, -2, 1e-9);
        VERIFY_NEAR(cart.body("cart", 1.2).velocity.x, 2, 1e-9);
        worlds::Watched dome = reference("off-a-dome");
        VERIFY_NEAR(dome.body("block", dome.next(Event::LeavesContact)).position.y, 0.7, 1e-8);
        worlds::Watched loop = reference("launcher-and-loop");
        VERIFY_NEAR(loop.body("slider", loop.next(Event::ComesToRest)).position.y, 0.1, 1e-8);
    }

    void impactsGiveTheTextbooksResults()
    {
        worlds::Watched cradle = reference("cradle");
        VERIFY_NEAR(norm(cradle.body("C", cradle.next(Event::ComesToRest) + 1e-8).velocity), 2, 1e-8);
        VERIFY_NEAR(norm(cradle.body("B", 4).position - Vec2{0.1, 0}), 0, 1e-9);
        const Instant parted = reference("glancing-blow").at(0.6);
        VERIFY_NEAR(dot(parted.bodies[0].velocity, parted.bodies[1].velocity), 0, 1e-12);
        VERIFY_NEAR(norm(parted.bodies[1].velocity), 1.6, 1e-12);
        VERIFY_NEAR(reference("arc-and-stick").body("B", 1).position.x, 0.15 + 0.25, 1e-9);
        worlds::Watched thrown = reference("thrown-by-a-spring");
        VERIFY_NEAR(thrown.body("upper", thrown.next(Event::LeavesContact, 1)).velocity.y, std::sqrt(2.5),
                    1e-7);
    }

    void planksGiveTheTextbooksResults()
    {
        const Instant end = reference("plank-hits-a-wall").at(5);
        VERIFY_NEAR(end.bodies[0].position.x - end.bodies[1].position.x, -3.2 + 6, 1e-8);
        VERIFY_NEAR(9.02 - (end.bodies[1].position.x + 3.5), 6.5, 1e-8);
        VERIFY_NEAR(reference("plank-hits-a-block").body("rider", 0.8).velocity.x, 3, 1e-10);
        worlds::Watched stack = reference("growing-push");
        QCOMPARE(stack.body("base", 0.479).velocity.x, 0.0);
        QVERIFY(stack.body("base", 0.481).velocity.x > 0);
        VERIFY_NEAR(stack.body("top", 1.799).velocity.x, stack.body("base", 1.799).velocity.x, 1e-12);
        VERIFY_NEAR(stack.body("top", 1.801).acceleration.x, 3, 1e-10);
    }
};

const bool referenceWorldsTestAdded = addToSuite<ReferenceWorldsTest>();

} // namespace springlab

#include "ReferenceWorldsTest.moc"
