#include "app/models/text/Numbers.h"
#include "app/models/text/Speech.h"
#include "tests/models/Figures.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QSignalSpy>

namespace springlab {

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void setsATrueMinusAndNeverAMinusZero()
    {
        QCOMPARE(withDecimals(-1.256, 2), "−1.26");
        QCOMPARE(withDecimals(-0.004, 2), "0.00");
        QCOMPARE(withDecimals(-0.0, 1), "0.0");
        QCOMPARE(withDecimals(12345.6, 0), "12346");
        QCOMPARE(withFigures(-0.0), "0");
        QCOMPARE(atScale(120.4, 2e6), "120"); // small beside its peak, but not zero
        QCOMPARE(atScale(-0.04, 250), "0");
    }

    void keepsSignificantFigures()
    {
        QCOMPARE(withFigures(9.996), "10.0");
        QCOMPARE(withFigures(0.0012345), "0.00123");
        QCOMPARE(withFigures(-98765), "−98800");
        QCOMPARE(withFigures(999'900), "1.00×10⁶");
        QCOMPARE(withFigures(-3.21e-12, 2), "−3.2×10⁻¹²");
        QCOMPARE(shortest(100), "100");
        QCOMPARE(shortest(0.1 + 0.2), "0.3");
        QCOMPARE(shortest(2e-7), "2×10⁻⁷");
    }

    void aChangingValueKeepsItsDecimals()
    {
        QCOMPARE(atScale(12.34, 50), "12.3");
        QCOMPARE(atScale(0.06, 50), "0.1");
        QCOMPARE(atScale(0, 50), "0.0");
    }

    void findsRoundSteps()
    {
        QCOMPARE(roundStepAbove(0.2), 0.2);
        QCOMPARE(roundStepAbove(0.21), 0.5);
        QCOMPARE(roundStepAbove(51), 100.0);
        QCOMPARE(roundStepBelow(0.049), 0.02);
        QCOMPARE(roundStepBelow(5), 5.0);
    }

    void setsMathsAsATextbookDoes()
    {
        QCOMPARE(toHtml("$L_0$ m"), "<i>L</i><sub>0</sub> m");
        QCOMPARE(toHtml("$F_{sx}$"), "<i>F</i><sub>s</sub><sub><i>x</i></sub>");
        QCOMPARE(toHtml("$*F = m*a$"), "<b><i>F</i></b> = <i>m</i><b><i>a</i></b>");
        QCOMPARE(toHtml("$Δθ$"), "Δ<i>θ</i>");
        QCOMPARE(toHtml("$F_{弹}$"), "<i>F</i><sub>弹</sub>");
        QCOMPARE(toPlainText("$*v_1 = *v$, a_b*c"), "v1 = v, a_b*c");
    }

    void markupCannotCarryHtml() { QCOMPARE(toHtml("<b>&\n"), "&lt;b&gt;&amp;<br>"); }

    void speaksTheState()
    {
        QuietLab lab;
        lab.openSetup(workedSetup());
        QCOMPARE(lab.spokenState(),
                 "Paused at 0.00 seconds. The ball is 5.00 metres from the anchor, down and to the right. "
                 "It moves up and to the right at 5.00 metres a second. The net force is 15.0 newtons, to "
                 "the left.");
        lab.openSetup({.position = {0, -2.98}});
        VERIFY_CONTAINS(lab.spokenState(), "straight down. It is at rest. The forces balance.");
        lab.openSetup({.position = {0, 0}});
        VERIFY_CONTAINS(lab.spokenState(), "The ball is on the anchor.");
        lab.preferences()->setLanguage("zh_CN");
        QVERIFY2(!lab.spokenState().contains(QRegularExpression("[a-z]{3}")), qPrintable(lab.spokenState()));
    }

    void speechKeepsStillWhilePlaying()
    {
        QuietLab lab;
        lab.playback()->play();
        const QSignalSpy spoken(&lab, &Lab::spokenStateChanged);
        lab.pass(0.5);
        QCOMPARE(spoken.size(), 0);
        VERIFY_CONTAINS(lab.spokenState(), "playing");
        lab.playback()->pause();
        QCOMPARE(spoken.size(), 1);
        VERIFY_CONTAINS(lab.spokenState(), "Paused at 0.50 seconds.");
    }
};

const bool textTestAdded = addToSuite<TextTest>();

} // namespace springlab

#include "TextTest.moc"
