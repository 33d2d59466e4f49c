#include "app/models/scene/ParameterModel.h"
#include "tests/models/Figures.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

namespace springlab {

class ParameterModelTest : public QObject {
    Q_OBJECT

    struct Field : ParameterModel {
        Field(Lab& lab, const QString& key)
        {
            setLab(&lab);
            setKey(key);
        }
    };

private slots:
    void understandsWhatPeopleType()
    {
        QuietLab lab;
        Field mass(lab, "mass");
        for (const char* typed : {"2.5", "2,5", "２．５", " 2.5 ", "2.5 kg", "2.5kg", "25e-1", "+2.5"}) {
            QVERIFY(mass.enter("1"));
            QVERIFY2(mass.enter(typed), typed);
            QCOMPARE(lab.run()->apparatus()->setup.mass, 2.5);
            QCOMPARE(mass.text(), "2.5");
        }
        QVERIFY(Field(lab, "vy").enter("−3 m/s"));
        QCOMPARE(lab.now().state.velocity.y, -3.0);
    }

    void refusesTheRestAndNamesTheRange()
    {
        QuietLab lab;
        Field mass(lab, "mass");
        for (const char* typed :
             {"", "heavy", "0", "-1", "100.1", "nan", "inf", "1e999", "1.2.3", "5 g", "%1"}) {
            QVERIFY2(!mass.enter(typed), typed);
            QCOMPARE(lab.run()->apparatus()->setup.mass, 10.0);
            QCOMPARE(lab.notice()->text(),
                     "Mass must be a number from 0.01 to 100 kg, so “" + QString(typed) + "” was not used.");
        }
        QVERIFY(mass.enter("100"));
        QCOMPARE(lab.notice()->text(), "");
    }

    void whatAFieldShowsCanBeTypedBack()
    {
        QuietLab lab;
        Field drag(lab, "drag");
        for (const char* typed : {"0", "0.00002", "0.1234", "100"}) {
            QVERIFY(drag.enter(typed));
            QVERIFY2(drag.enter(drag.text()), qPrintable(drag.text()));
            QCOMPARE(drag.value(), QString(typed).toDouble());
        }
    }

    void slidersSpanTheirRangesInOrder()
    {
        QuietLab lab;
        for (const Parameter& parameter : parameters) {
            lab.experiment()->reset();
            Field field(lab, QString::fromStdString(std::string(parameter.key)));
            field.slideTo(0);
            QCOMPARE(field.value(), parameter.minimum);
            for (int tenth = 1; tenth <= 10; ++tenth) {
                const double before = field.value();
                field.slideTo(tenth / 10.0);
                QVERIFY(field.value() > before);
                VERIFY_NEAR(field.position(), tenth / 10.0, 0.02);
            }
            QCOMPARE(field.value(), parameter.maximum);
        }
    }

    void wideRangesSlideLogarithmically()
    {
        QuietLab lab;
        for (const auto& [key, middle] : {std::pair{"mass", 1.0}, {"stiffness", 100.0}}) {
            Field field(lab, key);
            field.slideTo(0.5);
            QCOMPARE(field.value(), middle);
        }
        // Gravity runs evenly, beyond the values that it catches on.
        Field gravity(lab, "gravity");
        gravity.enter("20");
        gravity.slideTo((gravity.position() + 1) / 2);
        QCOMPARE(gravity.value(), 25.0);
    }

    void aNudgeAlwaysMovesUntilTheEnd()
    {
        QuietLab lab;
        for (const Parameter& parameter : parameters) {
            lab.experiment()->reset();
            Field field(lab, QString::fromStdString(std::string(parameter.key)));
            for (const int direction : {-1, 1}) {
                const double end = direction < 0 ? parameter.minimum : parameter.maximum;
                field.slideTo(direction < 0 ? 0 : 1);
                field.nudge(direction);
                QCOMPARE(field.value(), end);
                field.nudge(-direction);
                QVERIFY(field.value() != end && parameter.allows(field.value()));
            }
        }
    }

    void anEditIsBookedAsOutsideWork_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<double>("work");
        // At the bottom of the drop: at rest, y = −3.96 m, stretched by 1.96 m.
        QTest::newRow("mass") << "mass"
                              << "11" << 9.8 * -3.96;
        QTest::newRow("gravity") << "gravity"
                                 << "10.8" << 10 * -3.96;
        QTest::newRow("stiffness") << "stiffness"
                                   << "200" << 50 * 1.96 * 1.96;
        QTest::newRow("restLength") << "restLength"
                                    << "3" << 50 * (0.96 * 0.96 - 1.96 * 1.96);
        QTest::newRow("drag") << "drag"
                              << "5" << 0.0;
        QTest::newRow("vx") << "vx"
                            << "2" << 20.0;
        QTest::newRow("y") << "y"
                           << "-3" << 98 * 0.96 + 50 * (1 - 1.96 * 1.96);
        QTest::newRow("zeroHeight") << "zeroHeight"
                                    << "-7" << 0.0;
    }

    void anEditIsBookedAsOutsideWork()
    {
        QFETCH(QString, key);
        QFETCH(QString, typed);
        QFETCH(double, work);
        QuietLab lab;
        lab.openSetup(dropSetup());
        lab.playback()->jump(Playback::Lowest, 1);
        QVERIFY(Field(lab, key).enter(typed));
        VERIFY_NEAR(lab.now().outsideWork, work, 1e-7);
        lab.playFor(2);
        VERIFY_NEAR(lab.now().outsideWork, work, 1e-7);
        VERIFY_NEAR(lab.now().ledgerError, 0, 1e-7);
    }

    void beforeTheStartTheBallFollowsTheNaturalLength()
    {
        QuietLab lab;
        Field length(lab, "restLength");
        for (const char* typed : {"3", "0", "1.5"})
            QVERIFY(length.enter(typed));
        QCOMPARE(lab.now().state.position, (Vec2{1.5, 0}));
        QCOMPARE(lab.now().outsideWork, 0.0);
    }

    void rewindingShowsTheValueOfThatTime()
    {
        QuietLab lab;
        Field mass(lab, "mass");
        lab.playFor(1);
        QVERIFY(mass.enter("4"));
        lab.playFor(1);
        lab.playback()->seek(0.5);
        QCOMPARE(mass.text(), "10");
        lab.playback()->seek(1.5);
        QCOMPARE(mass.text(), "4");
    }
};

const bool parameterModelTestAdded = addToSuite<ParameterModelTest>();

} // namespace springlab

#include "ParameterModelTest.moc"
