#pragma once

#include "app/models/Lab.h"
#include "app/models/trials/TrialWords.h"

namespace springlab {

/// A series of trials while it is being planned. Nothing changes until it is run.
class VaryModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(springlab::Lab* lab MEMBER m_lab WRITE setLab NOTIFY changed REQUIRED)
    Q_PROPERTY(QStringList keyNames READ keyNames NOTIFY changed)
    Q_PROPERTY(int key READ key WRITE setKey NOTIFY changed)
    Q_PROPERTY(QStringList fields READ fields NOTIFY changed)
    Q_PROPERTY(QString unit READ unit NOTIFY changed)
    Q_PROPERTY(QString preview READ preview NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(int trialCount READ trialCount NOTIFY changed)
    Q_PROPERTY(bool seeks READ seeks WRITE setSeeks NOTIFY changed)

public:
    using QObject::QObject;

    void setLab(Lab* lab);
    [[nodiscard]] Lab* lab() const { return m_lab; }
    [[nodiscard]] const TrialPlan& plan() const { return m_plan; }
    [[nodiscard]] QStringList keyNames() const;
    [[nodiscard]] int key() const { return static_cast<int>(m_keys.indexOf(m_plan.key)); }
    /// Also suggests round values that suit the apparatus.
    void setKey(int place);
    Q_INVOKABLE void chooseKey(const QString& key);
    /// Whether the values are only the ends of a range, in which a critical one is sought.
    [[nodiscard]] bool seeks() const { return m_seeks; }
    void setSeeks(bool seeks);
    /// The first value, the last, and how many.
    [[nodiscard]] QStringList fields() const;
    /// Keeps the old value, and says why, if what is typed is out of range.
    Q_INVOKABLE void enter(int field, const QString& typed);
    [[nodiscard]] QString unit() const;
    /// The values, as markup.
    [[nodiscard]] QString preview() const;
    [[nodiscard]] QString problem() const;
    /// For all the runs on the stage; zero if the plan cannot be run.
    [[nodiscard]] int trialCount() const;
    /// A world is told what to read.
    Q_INVOKABLE void run(const QString& reading = {});

signals:
    void changed();

private:
    [[nodiscard]] TrialWords words() const
    {
        return TrialWords(m_lab->trials()->present(), m_lab->trials()->world());
    }

    Lab* m_lab = nullptr;
    bool m_seeks = false;
    QStringList m_keys;
    TrialPlan m_plan;
    QString m_refusal;
};

} // namespace springlab
