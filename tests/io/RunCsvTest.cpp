#include "app/io/RunCsv.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QBuffer>

namespace springlab {

class RunCsvTest : public QObject {
    Q_OBJECT

    static QByteArray csvIn(CsvStyle style)
    {
        const Setup setup{.mass = 2, .gravity = 10, .stiffness = 20, .drag = 0.5, .zeroHeight = -6};
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        RunCsv(buffer, style).write(observe(setup, {{3, -4}, {2, -6}, 7}, 1.0 / 3, {.outsideWork = -0.0}));
        return buffer.data();
    }

private slots:
    void columnsAreAsDocumented()
    {
        QCOMPARE(csvIn({}),
                 "t (s),x (m),y (m),vx (m/s),vy (m/s),ax (m/s^2),ay (m/s^2),length (m),gravity_x "
                 "(N),gravity_y (N),"
                 "spring_x (N),spring_y (N),drag_x (N),drag_y (N),net_x (N),net_y (N),kinetic "
                 "(J),gravitational (J),"
                 "elastic (J),heat (J),outside_work (J),total (J)\n"
                 "0.333333333333333,3,-4,2,-6,-18.5,15.5,5,0,-20,-36,48,-1,3,-37,31,40,40,90,7,0,177\n");
    }

    void spreadsheetsGetTheirLocalesMarks()
    {
        const QByteArray american = "\xEF\xBB\xBF" + csvIn({}).replace("\n", "\r\n");
        QCOMPARE(csvIn(CsvStyle::spreadsheet(QLocale("en_US"))), american);
        QCOMPARE(csvIn(CsvStyle::spreadsheet(QLocale("zh_CN"))), american);
        QCOMPARE(csvIn(CsvStyle::spreadsheet(QLocale("de_DE"))),
                 QByteArray(american).replace(',', ';').replace('.', ','));
    }

    void deviceThatTakesNoMoreIsReported()
    {
        struct FullDevice : QIODevice {
            qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
            qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }
        } full;
        QVERIFY(full.open(QIODevice::WriteOnly));
        VERIFY_CONTAINS(refusalOf([&] { const RunCsv csv(full); }), "Cannot write the output");
    }
};

const bool runCsvTestAdded = addToSuite<RunCsvTest>();

} // namespace springlab

#include "RunCsvTest.moc"
