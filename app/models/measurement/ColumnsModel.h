#pragma once

#include "app/io/measurements/ColumnChoice.h"
#include "physics/fit/TimeSeries.h"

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
    Q_PROPERTY(QStringList runs READ runs NOTIFY changed)
    Q_PROPERTY(int run READ run NOTIFY changed)
    Q_PROPERTY(bool asksRun READ asksRun NOTIFY changed)
    Q_PROPERTY(QStringList encodings READ encodings NOTIFY changed)
    Q_PROPERTY(QString encoding READ encoding NOTIFY changed)
    Q_PROPERTY(bool hasPoints READ hasPoints NOTIFY changed)
    Q_PROPERTY(QList<double> span READ span NOTIFY changed)

public:
    /// A table with a first choice of its columns. A large one takes a while, and any thread may make it.
    struct Reading {
        explicit Reading(MeasurementTable read);

        std::shared_ptr<const MeasurementTable> table;
        ColumnGuess guess;
        LiveText obstacle;
        std::shared_ptr<const TimeSeries> points;
    };

    /// The points of a choice, with a title for each channel.
    struct Preview {
        std::shared_ptr<const TimeSeries> points;
        QStringList titles;
    };

    ColumnsModel();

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

    /// Empty unless there are several.
    [[nodiscard]] QStringList runs() const;
    [[nodiscard]] int run() const { return m_choice.run; }
    [[nodiscard]] bool asksRun() const { return !m_runs.empty() && m_choice.run < 0; }
    /// Empty where the bytes leave no doubt.
    [[nodiscard]] QStringList encodings() const;
    [[nodiscard]] QString encoding() const { return m_table->encoding; }

    [[nodiscard]] bool hasPoints() const { return m_points->size() > 0; }
    /// Of a run as it would first be taken, or with −1 of the present choice.
    [[nodiscard]] Preview preview(int run) const;
    /// Its two ends, as fractions of the record.
    [[nodiscard]] QList<double> span() const;
    /// The time at a fraction of the record, rounded as an end of the span is.
    Q_INVOKABLE QString timeAt(double fraction) const;
    /// The start is end 0.
    Q_INVOKABLE void moveEnd(int end, double fraction);
    /// In seconds. It keeps within the record, and on its side of the other end.
    void setEnd(int end, double time);
    Q_INVOKABLE void takeWholeSpan();

    void setChoice(const ColumnChoice& choice);
    Q_INVOKABLE void chooseRun(int run);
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
    [[nodiscard]] double roundedTimeAt(double fraction) const;
    void takeGuess(const ColumnGuess& guess);
    void showAndCheck();
    void check();

    std::optional<Reading> m_reading;
    std::shared_ptr<const MeasurementTable> m_table = std::make_shared<MeasurementTable>();
    ColumnChoice m_choice;
    std::vector<MeasuredRun> m_runs;
    std::shared_ptr<const TimeSeries> m_points = std::make_shared<TimeSeries>();
    bool m_single = false;
    LiveText m_obstacle;
    QList<LiveText> m_assumptions;
};

/// One paragraph for each.
QString paragraphs(const QList<LiveText>& texts);

} // namespace springlab
