#pragma once

#include "app/io/measurements/ColumnChoice.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace springlab {

/// What was understood of a file's columns, for the user to check and correct. The rows are the time, then
/// x and y or the one signal.
class ColumnsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a MeasurementModel")
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QStringList names READ names NOTIFY changed)
    Q_PROPERTY(bool single READ single WRITE setSingle NOTIFY changed)
    Q_PROPERTY(bool bounce READ bounce WRITE setBounce NOTIFY changed)
    Q_PROPERTY(QList<int> columns READ columns NOTIFY changed)
    Q_PROPERTY(QStringList units READ units NOTIFY changed)
    Q_PROPERTY(QStringList samples READ samples NOTIFY changed)
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)
    Q_PROPERTY(QString notes READ notes NOTIFY changed)

public:
    /// A table with a first choice of its columns. A large one takes a while, and any thread may make it.
    struct Reading {
        explicit Reading(MeasurementTable read);

        std::shared_ptr<const MeasurementTable> table;
        ColumnGuess guess;
        LiveText obstacle;
    };

    ColumnsModel();

    void setTable(MeasurementTable table) { setReading(Reading(std::move(table))); }
    void setReading(const Reading& reading);
    [[nodiscard]] const std::optional<Reading>& reading() const { return m_reading; }
    [[nodiscard]] std::shared_ptr<const MeasurementTable> table() const { return m_table; }
    [[nodiscard]] const ColumnChoice& choice() const { return m_choice; }

    [[nodiscard]] QString summary() const;
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] bool single() const { return m_single; }
    [[nodiscard]] bool bounce() const { return m_choice.bounce; }
    [[nodiscard]] QList<int> columns() const;
    [[nodiscard]] QStringList units() const;
    /// Each row's first few cells, as they were read.
    [[nodiscard]] QStringList samples() const;
    /// Why this choice cannot be fitted, or nothing.
    [[nodiscard]] QString obstacle() const { return m_obstacle ? m_obstacle() : QString(); }
    [[nodiscard]] QString notes() const;

    void setSingle(bool single);
    void setBounce(bool bounce);
    Q_INVOKABLE QStringList unitsFor(int row) const;
    Q_INVOKABLE void chooseColumn(int row, int column);
    Q_INVOKABLE void chooseUnit(int row, int index);

signals:
    void changed();

private:
    [[nodiscard]] QList<ColumnUse ColumnChoice::*> rows() const;
    static LiveText obstacleTo(const MeasurementTable& table, const ColumnChoice& choice);
    void check();

    std::optional<Reading> m_reading;
    std::shared_ptr<const MeasurementTable> m_table = std::make_shared<MeasurementTable>();
    ColumnChoice m_choice;
    bool m_single = false;
    LiveText m_obstacle;
    QList<LiveText> m_assumptions;
};

/// One paragraph for each.
QString paragraphs(const QList<LiveText>& texts);

} // namespace springlab
