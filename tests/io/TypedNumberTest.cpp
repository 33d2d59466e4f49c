#include "app/io/TypedNumber.h"
#include "tests/support/Suite.h"

namespace springlab {

class TypedNumberTest : public QObject {
    Q_OBJECT

private slots:
    void understandsWhatPeopleType()
    {
        for (const char* text :
             {"-1.5", " -1,5 ", "−1.5", "－１．５", "－１。５", "－１，５", "-15e-1", "　-1.50"})
            QVERIFY2(parseTypedNumber(text) == -1.5, text);
        QCOMPARE(parseTypedNumber("+.5"), 0.5);
        QCOMPARE(parseTypedNumber("−2.5×10⁻¹²"), -2.5e-12);
    }

    void refusesTheRest()
    {
        for (const char* text :
             {"", "-", "abc", "1.2.3", "1,000.5", "1 000", "nan", "inf", "1e999", "0x10", "10²", "2 kg"})
            QVERIFY2(!parseTypedNumber(text), text);
    }

    void knowsWhenACommaIsAmbiguous()
    {
        QVERIFY(hasAmbiguousComma("1,500") && hasAmbiguousComma("１２，０００"));
        QVERIFY(!hasAmbiguousComma("0,125") && !hasAmbiguousComma("1,5") && !hasAmbiguousComma("1.500"));
    }
};

const bool typedNumberTestAdded = addToSuite<TypedNumberTest>();

} // namespace springlab

#include "TypedNumberTest.moc"
