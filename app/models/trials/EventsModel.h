#pragma once

#include "app/io/trials/EventReading.h"
#include "app/models/trials/VaryModel.h"

namespace springlab {

/// What can happen in a world while a number is varied: for a trial to take a reading at, or for a value to
/// be found at which it only just happens.
class EventsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(springlab::VaryModel* plan MEMBER m_plan WRITE setPlan NOTIFY changed REQUIRED)
    Q_PROPERTY(QStringList events READ events NOTIFY changed)
    Q_PROPERTY(int event READ event WRITE setEvent NOTIFY changed)
    Q_PROPERTY(QStringList quantities READ quantities CONSTANT)
    Q_PROPERTY(int quantity MEMBER m_quantity NOTIFY changed)
    Q_PROPERTY(int body MEMBER m_body NOTIFY changed)
    Q_PROPERTY(bool after MEMBER m_after NOTIFY changed)
    Q_PROPERTY(QString reading READ reading NOTIFY changed)
    Q_PROPERTY(QString finding MEMBER m_finding NOTIFY changed)
    Q_PROPERTY(QStringList values MEMBER m_values NOTIFY changed)
    Q_PROPERTY(springlab::Task* task READ task CONSTANT)

public:
    using QObject::event;
    using QObject::QObject;

    void setPlan(VaryModel* plan);
    /// Plain text. Those that happen for some of the values, and not for others, come first.
    [[nodiscard]] QStringList events() const;
    [[nodiscard]] int event() const
    {
        return static_cast<int>(std::ranges::find(m_occasions, m_chosen) - m_occasions.begin());
    }
    void setEvent(int place);
    [[nodiscard]] static QStringList quantities() { return TrialWords::quantityNames(); }
    /// The id of what is chosen, or nothing while the events are not known.
    [[nodiscard]] QString reading() const;
    [[nodiscard]] Task* task() { return &m_task; }
    [[nodiscard]] const std::vector<world::Threshold>& thresholds() const { return m_thresholds; }

    /// Looks for the critical values.
    Q_INVOKABLE void seek();
    /// Puts the runs on either side of one on the stage.
    Q_INVOKABLE void show(int place);

signals:
    void changed();

private:
    void listEvents();
    void conclude(const world::CriticalValues& found);
    [[nodiscard]] QString chosenClause() const;
    [[nodiscard]] QString sentenceOf(const world::Threshold& threshold) const;

    VaryModel* m_plan = nullptr;
    std::optional<WorldTrials> m_trials; // as they were before any run was put on the stage
    TrialPlan m_listed;
    std::vector<world::Occasion> m_occasions;
    std::optional<world::Occasion> m_chosen;
    bool m_picked = false; // by the teacher
    int m_quantity = EventReading::Speed;
    int m_body = 0;
    bool m_after = false;
    std::vector<world::Threshold> m_thresholds;
    QString m_finding;    // markup
    QStringList m_values; // markup, for each threshold
    Task m_task;
};

} // namespace springlab
