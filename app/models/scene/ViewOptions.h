#pragma once

#include "app/io/Scenario.h"
#include "app/models/scene/Changes.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace springlab {

/// What the stage and the charts show, and what is covered while the class predicts.
class ViewOptions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of an Experiment")
    Q_PROPERTY(QStringList layers READ layers NOTIFY changed)
    Q_PROPERTY(QStringList charts READ charts NOTIFY changed)
    Q_PROPERTY(double timeSpan READ timeSpan WRITE setTimeSpan NOTIFY changed)
    Q_PROPERTY(int subject READ subject WRITE setSubject NOTIFY changed)
    Q_PROPERTY(int system READ system WRITE setSystem NOTIFY changed)
    Q_PROPERTY(bool apart READ apart WRITE setApart NOTIFY changed)
    Q_PROPERTY(bool arrowsCovered MEMBER m_arrowsCovered NOTIFY changed)
    Q_PROPERTY(bool valuesCovered MEMBER m_valuesCovered NOTIFY changed)
    Q_PROPERTY(bool curvesCovered MEMBER m_curvesCovered NOTIFY changed)

public:
    explicit ViewOptions(Changes* changes = nullptr) : m_changes(changes) {}

    [[nodiscard]] const View& view() const { return m_view; }
    [[nodiscard]] QStringList layers() const { return m_view.show; }
    [[nodiscard]] QStringList charts() const
    {
        return (m_view.charts.isEmpty() ? m_suggested : m_view).charts;
    }
    [[nodiscard]] double timeSpan() const { return (m_view.timeSpan == 0 ? m_suggested : m_view).timeSpan; }
    [[nodiscard]] bool arrowsCovered() const { return m_arrowsCovered; }
    [[nodiscard]] bool valuesCovered() const { return m_valuesCovered; }
    [[nodiscard]] bool curvesCovered() const { return m_curvesCovered; }

    /// The body whose arrows, charts and analysis are shown, where there are several.
    [[nodiscard]] int subject() const { return m_view.ball; }
    void setSubject(int body);
    /// A bit for each body that is ringed with the subject, or zero.
    [[nodiscard]] int system() const { return m_system; }
    void setSystem(int members);
    /// Whether each body is drawn by itself, with its forces.
    [[nodiscard]] bool apart() const { return m_apart; }
    void setApart(bool apart);

    /// Also takes every cover off.
    void setView(const View& view);
    /// What stands in for the charts and the time span, while the view names none.
    void suggest(const QStringList& charts, double timeSpan);
    void setTimeSpan(double span);
    void coverCurves(bool covered);
    Q_INVOKABLE void showLayer(const QString& id, bool shown);
    /// Place 0 is the upper chart.
    Q_INVOKABLE void showChart(int place, const QString& id);

signals:
    void changed();

private:
    void change(const View& view);

    Changes* m_changes;
    View m_view;
    View m_suggested;
    int m_system = 0;
    bool m_apart = false;
    bool m_arrowsCovered = false;
    bool m_valuesCovered = false;
    bool m_curvesCovered = false;
};

} // namespace springlab
