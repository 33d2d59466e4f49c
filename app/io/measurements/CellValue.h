#pragma once

#include <QString>

namespace springlab {

struct CellValue {
    enum class Kind { Missing, Number, Text };
    enum class Form {
        Plain,
        Bracketed, // negative, as in accounts
        Clock,     // in seconds, from "1:02:03.5" or "02:03.5"
        BareClock, // "02:03", read as minutes and seconds though it may be hours and minutes
    };

    Kind kind = Kind::Text;
    double number = 0;
    QChar mark{};          // the decimal mark, if there is one
    bool mayGroup = false; // the mark could also part thousands, as in "1,250"
    Form form = Form::Plain;
    QString unit{}; // the symbol of one that follows the number

    [[nodiscard]] bool isClock() const { return form == Form::Clock || form == Form::BareClock; }
};

CellValue readCell(QStringView cell);

} // namespace springlab
