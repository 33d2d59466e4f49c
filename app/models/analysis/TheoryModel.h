#pragma once

#include "app/models/scene/RunModel.h"
#include "physics/analysis/Theory.h"

#include <QTimer>

namespace springlab {

/// The formulas beside what the run measures. Each list has an entry for each row.
class TheoryModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(springlab::RunModel* run MEMBER m_run WRITE setRun NOTIFY changed REQUIRED)
    Q_PROPERTY(QStringList names MEMBER m_names NOTIFY changed)
    Q_PROPERTY(QStringList theories MEMBER m_theories NOTIFY changed)
    Q_PROPERTY(QStringList measurements MEMBER m_measurements NOTIFY changed)
    Q_PROPERTY(QStringList differences MEMBER m_differences NOTIFY changed)
    Q_PROPERTY(QStringList caveats MEMBER m_caveats NOTIFY changed)
    Q_PROPERTY(bool applies MEMBER m_applies NOTIFY changed)
    Q_PROPERTY(QString hangingLength MEMBER m_hangingLength NOTIFY changed)
    Q_PROPERTY(QString ledgerError MEMBER m_ledgerError NOTIFY changed)
    Q_PROPERTY(QString outsideWork MEMBER m_outsideWork NOTIFY changed)

public:
    explicit TheoryModel(QObject* parent = nullptr);
    void setRun(RunModel* run);

signals:
    void changed();

private:
    [[nodiscard]] static QString caveatText(Caveat caveat);
    [[nodiscard]] static std::optional<QString> differenceIn(const Comparison& row);
    void compare();

    RunModel* m_run = nullptr;
    QTimer m_soon; // measuring takes milliseconds, so it is not done for every frame
    QStringList m_names;
    QStringList m_theories;
    QStringList m_measurements;
    QStringList m_differences;
    QStringList m_caveats;
    bool m_applies = true; // some formula can be checked against this run
    QString m_hangingLength;
    QString m_ledgerError;
    QString m_outsideWork;
};

} // namespace springlab
