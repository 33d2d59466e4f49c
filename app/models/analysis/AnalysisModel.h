#pragma once

#include "app/models/analysis/FreeBody.h"
#include "app/models/playback/Playback.h"

namespace springlab {

/// The force analysis of the instant on show, a step at a time. Its texts are markup.
class AnalysisModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool active READ active WRITE setActive NOTIFY stepChanged)
    Q_PROPERTY(int step READ step WRITE setStep NOTIFY stepChanged)
    Q_PROPERTY(int stepCount READ stepsOfForm NOTIFY stepChanged)
    Q_PROPERTY(bool vectorForm READ vectorForm WRITE setVectorForm NOTIFY stepChanged)
    Q_PROPERTY(QString betterInstant READ betterInstant NOTIFY worded)
    Q_PROPERTY(int axes READ axes WRITE setAxes NOTIFY worded)
    Q_PROPERTY(bool onRail MEMBER m_onRail NOTIFY worded)
    Q_PROPERTY(QStringList axesNames MEMBER m_axesNames NOTIFY worded)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY worded)
    Q_PROPERTY(QString remark MEMBER m_remark NOTIFY worded)
    Q_PROPERTY(QString axesRemark MEMBER m_axesRemark NOTIFY worded)
    Q_PROPERTY(QStringList lines READ lines NOTIFY worded)
    Q_PROPERTY(QStringList table READ table NOTIFY worded)

public:
    AnalysisModel(Experiment& experiment, Playback& playback);

    [[nodiscard]] bool active() const { return m_active; }
    /// Counts from 0.
    [[nodiscard]] int step() const { return m_step; }
    [[nodiscard]] AnalysisStep topic() const;
    /// Of the vector form.
    [[nodiscard]] static int stepCount() { return analysisSteps; }
    [[nodiscard]] int stepsOfForm() const;
    [[nodiscard]] bool vectorForm() const { return m_form == AnalysisForm::Vectors; }
    /// The time in s of an instant that makes a clearer figure than this poor one, or nothing.
    [[nodiscard]] QString betterInstant() const;
    /// An `AxesKind`.
    [[nodiscard]] int axes() const { return static_cast<int>(axesKind()); }
    [[nodiscard]] QStringList lines() const { return m_lines; }
    /// Rows of four cells: the headings, each force, and their sum.
    [[nodiscard]] QStringList table() const { return m_table; }
    [[nodiscard]] FreeBody body() const;

    /// Opening pauses the run and begins at the first step.
    void setActive(bool active);
    void setStep(int step);
    void setAxes(int axes);
    void setVectorForm(bool vectors);
    Q_INVOKABLE void goToBetterInstant();

signals:
    void stepChanged();
    void worded();

private:
    void word();
    void wordAxes(const FreeBody& now);
    [[nodiscard]] AxesKind axesKind() const;
    [[nodiscard]] std::optional<double> findBetterInstant(const FreeBody& now) const;

    Experiment& m_experiment;
    Playback& m_playback;
    bool m_active = false;
    bool m_onRail = false;
    int m_step = 0;
    std::size_t m_stepsWorded = 0;
    AnalysisForm m_form = AnalysisForm::School;
    std::optional<AxesKind> m_axes; // until the teacher chooses, those that suit the instant
    std::optional<double> m_better; // s
    QString m_title;
    QString m_remark;
    QString m_axesRemark;
    QStringList m_axesNames;
    QStringList m_lines;
    QStringList m_table;
};

} // namespace springlab
