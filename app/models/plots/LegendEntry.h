#pragma once

#include "app/models/plots/Plot.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace springlab {

/// A series and its present value, for a legend and for bars.
class LegendEntry : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a PlotModel")
    Q_PROPERTY(QString name READ name NOTIFY described)
    Q_PROPERTY(QString shortName READ shortName NOTIFY described)
    Q_PROPERTY(QString symbol READ symbol NOTIFY described)
    Q_PROPERTY(int hue READ hue NOTIFY described)
    Q_PROPERTY(bool dashed READ dashed NOTIFY described)
    Q_PROPERTY(bool dotted READ dotted NOTIFY described)
    Q_PROPERTY(int digits READ digits NOTIFY digitsChanged)
    Q_PROPERTY(bool hidden READ hidden NOTIFY described)
    Q_PROPERTY(bool idle READ idle NOTIFY described)
    Q_PROPERTY(QString value READ value NOTIFY valueChanged)
    Q_PROPERTY(QString values READ values NOTIFY valueChanged)
    Q_PROPERTY(double level READ level NOTIFY levelChanged)

public:
    using QObject::QObject;

    [[nodiscard]] QString name() const { return m_series.name; }
    [[nodiscard]] QString shortName() const
    {
        return m_series.shortName.isEmpty() ? name() : m_series.shortName;
    }
    [[nodiscard]] QString symbol() const { return m_series.symbol; }
    [[nodiscard]] int hue() const { return static_cast<int>(m_series.hue); }
    [[nodiscard]] bool dashed() const { return m_series.stroke == Stroke::Dashed; }
    [[nodiscard]] bool dotted() const { return m_series.stroke == Stroke::Dotted; }
    /// How many characters the value may come to need.
    [[nodiscard]] int digits() const { return m_digits; }
    [[nodiscard]] bool hidden() const { return m_series.hidden; }
    [[nodiscard]] bool idle() const { return m_series.idle; }
    /// Of the main run.
    [[nodiscard]] QString value() const { return m_values.section(u'\n', -1); }
    /// A line for each run, in the order of their letters.
    [[nodiscard]] QString values() const { return m_values; }
    /// The value's height on the axis, from 0 to 1.
    [[nodiscard]] double level() const { return m_level; }

    void describe(const Series& series)
    {
        m_series = series;
        emit described();
    }
    void setValue(const QString& values)
    {
        if (std::exchange(m_values, values) != values)
            emit valueChanged();
    }
    void setDigits(int digits)
    {
        if (std::exchange(m_digits, digits) != digits)
            emit digitsChanged();
    }
    void setLevel(double level)
    {
        if (std::exchange(m_level, level) != level)
            emit levelChanged();
    }

signals:
    void described();
    void valueChanged();
    void digitsChanged();
    void levelChanged();

private:
    Series m_series;
    QString m_values;
    int m_digits = 0;
    double m_level = 0;
};

} // namespace springlab
