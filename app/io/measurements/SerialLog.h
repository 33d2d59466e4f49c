#pragma once

#include "app/io/measurements/MeasurementTable.h"

namespace springlab {

/// What an Arduino sketch prints, as a plain table with the same lines: without the serial monitor's
/// "14:03:07.050 -> ", and with the labels and units of "t:1250, d:45.9 cm" as headings. Any other text is
/// left as it is.
class SerialLog {
public:
    explicit SerialLog(QString text, const KeepGoing& keepGoing = {});

    [[nodiscard]] const QString& text() const { return m_text; }
    /// Empty unless the lines carried them.
    [[nodiscard]] const QStringList& headings() const { return m_headings; }
    /// Gives its unit to the column that keeps pace with the stamps, or adds the stamps as the time.
    void timeByStamps(MeasurementTable& table) const;

private:
    void takeStamps(QStringList& lines, const KeepGoing& keepGoing);
    void takeLabels(QStringList& lines, const KeepGoing& keepGoing);

    QString m_text;
    QStringList m_headings;
    std::vector<double> m_stamps; // s from the first, for each line
};

} // namespace springlab
