#pragma once

#include "app/models/playback/Playback.h"

#include <QAbstractItemModel>

#include <memory>
#include <optional>

namespace springlab {

class Bookkeeper;
class WorkRows;
struct Interval;
struct WorkTable;

/// Two marked instants, and the work, energy and impulse between them. Until the second is marked, it is the
/// playhead.
class WorkModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool active READ active WRITE setActive NOTIFY activeChanged)
    Q_PROPERTY(bool marking READ marking WRITE setMarking NOTIFY activeChanged)
    Q_PROPERTY(double first READ first NOTIFY marksChanged)
    Q_PROPERTY(double second READ second NOTIFY marksChanged)
    Q_PROPERTY(bool follows READ follows NOTIFY marksChanged)
    Q_PROPERTY(QString firstClock READ firstClock NOTIFY tableChanged)
    Q_PROPERTY(QString secondClock READ secondClock NOTIFY tableChanged)
    Q_PROPERTY(int page READ page WRITE setPage NOTIFY tableChanged)
    Q_PROPERTY(QString law READ law NOTIFY tableChanged)
    Q_PROPERTY(QStringList columns READ columns NOTIFY tableChanged)
    Q_PROPERTY(int mostRows READ mostRows NOTIFY tableChanged)
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)
    Q_PROPERTY(springlab::Task* task READ task CONSTANT)

public:
    enum Page { WorkPage, EnergyPage, ImpulsePage };
    Q_ENUM(Page)

    WorkModel(Experiment& experiment, Playback& playback);
    ~WorkModel() override;
    Q_DISABLE_COPY_MOVE(WorkModel)

    /// Whether the table is open.
    [[nodiscard]] bool active() const { return m_active; }
    /// Whether the marks are on show, as they are with the table and can be without it.
    [[nodiscard]] bool marking() const { return m_active || m_marksAlone; }
    [[nodiscard]] double first() const;
    [[nodiscard]] double second() const;
    [[nodiscard]] bool follows() const { return !reached().second; }
    [[nodiscard]] QString firstClock() const;
    [[nodiscard]] QString secondClock() const;
    [[nodiscard]] int page() const { return m_page; }
    [[nodiscard]] const WorkTable& table() const;
    [[nodiscard]] QString law() const;
    [[nodiscard]] QStringList columns() const;
    /// Of any page since the table was opened, so that it can keep its size.
    [[nodiscard]] int mostRows() const { return m_mostRows; }
    [[nodiscard]] QAbstractItemModel* rows() const;
    [[nodiscard]] Task* task() { return &m_task; }
    /// Null while it is not known.
    [[nodiscard]] const Interval* interval() const { return m_interval.get(); }

    void setActive(bool active);
    void setMarking(bool marking);
    void setPage(int page);
    /// Puts mark 0 or 1 at the playhead, and keeps the two in order.
    Q_INVOKABLE void markNow(int which);
    /// Moves a mark as far as the other, and takes the playhead along to show its instant.
    Q_INVOKABLE void drag(int which, double time);
    /// Lets the second mark go with the playhead again.
    Q_INVOKABLE void followPlayhead();
    Q_INVOKABLE void refresh();

signals:
    void activeChanged();
    void marksChanged();
    void tableChanged();

private:
    /// A mark beyond the record, as in a lesson's step that has yet to run, waits for the run to get there.
    [[nodiscard]] Marks reached() const;
    void place(double first, std::optional<double> second);
    void followMoment();
    void followMarks();
    void word();

    Experiment& m_experiment;
    Playback& m_playback;
    bool m_active = false;
    bool m_marksAlone = false;
    int m_page = WorkPage;
    int m_mostRows = 0;
    qint64 m_beat = -1;
    std::shared_ptr<Bookkeeper> m_bookkeeper; // the task's, which runs one piece of work at a time
    std::shared_ptr<const Interval> m_interval;
    std::unique_ptr<WorkRows> m_rows;
    Task m_task;
};

} // namespace springlab
