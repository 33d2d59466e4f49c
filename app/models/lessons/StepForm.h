#pragma once

#include "app/models/lessons/LessonEditor.h"

namespace springlab {

/// The fields of the step that the editor has selected. Its texts are plain.
class StepForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(springlab::LessonEditor* editor READ editor WRITE setEditor NOTIFY changed REQUIRED)
    Q_PROPERTY(QString title READ title WRITE setTitle NOTIFY changed)
    Q_PROPERTY(QString question READ question WRITE setQuestion NOTIFY changed)
    Q_PROPERTY(QString explanation READ explanation WRITE setExplanation NOTIFY changed)
    Q_PROPERTY(QStringList choices READ choices NOTIFY changed)
    Q_PROPERTY(QStringList replies READ replies NOTIFY changed)
    Q_PROPERTY(bool canAddChoice READ canAddChoice NOTIFY changed)
    Q_PROPERTY(int answer READ answer WRITE setAnswer NOTIFY changed)
    Q_PROPERTY(QString start READ start NOTIFY changed)
    Q_PROPERTY(QString stop READ stop NOTIFY changed)
    Q_PROPERTY(int landmark READ landmark WRITE setLandmark NOTIFY changed)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY changed)
    Q_PROPERTY(int page READ page WRITE setPage NOTIFY changed)
    Q_PROPERTY(QByteArray picture READ picture NOTIFY changed)
    Q_PROPERTY(QList<bool> covers READ covers NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] LessonEditor* editor() const { return m_editor; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString question() const;
    [[nodiscard]] QString explanation() const;
    [[nodiscard]] QStringList choices() const { return choiceTexts(&ChoiceDraft::text); }
    [[nodiscard]] QStringList replies() const { return choiceTexts(&ChoiceDraft::reply); }
    [[nodiscard]] bool canAddChoice() const { return std::ssize(step().choices) < LessonLimits::choices; }
    /// The correct choice, or −1.
    [[nodiscard]] int answer() const;
    [[nodiscard]] QString start() const;
    [[nodiscard]] QString stop() const;
    /// The `Event` at which the run stops, or −1 if it stops at a set time.
    [[nodiscard]] int landmark() const;
    [[nodiscard]] double speed() const { return step().speed; }
    /// Of the arrows, the values and the charts, while the class predicts.
    [[nodiscard]] QList<bool> covers() const
    {
        return {step().coverArrows, step().coverValues, step().coverCharts};
    }

    /// The `StepPanel::Page` that opens when the run stops.
    [[nodiscard]] int page() const { return step().panel.page; }
    [[nodiscard]] QByteArray picture() const { return step().picture; }

    void setEditor(LessonEditor* editor);
    void setTitle(const QString& typed);
    void setQuestion(const QString& typed);
    void setExplanation(const QString& typed);
    /// The first time, it adds two.
    Q_INVOKABLE void addChoice();
    Q_INVOKABLE void removeChoice(int place);
    Q_INVOKABLE void setChoice(int place, const QString& typed);
    Q_INVOKABLE void setReply(int place, const QString& typed);
    void setAnswer(int place);
    Q_INVOKABLE void enterTime(bool ofStop, const QString& typed);
    Q_INVOKABLE void setTime(bool ofStop, double time);
    void setLandmark(int landmark);
    void setSpeed(double speed);
    Q_INVOKABLE void toggleCover(int place);
    void setPage(int page);
    Q_INVOKABLE void pastePicture();
    Q_INVOKABLE void removePicture();

signals:
    void changed();

private:
    [[nodiscard]] const StepDraft& step() const;
    [[nodiscard]] const StepFigures& figures() const;
    [[nodiscard]] QStringList choiceTexts(LessonText ChoiceDraft::*text) const;
    void reviseChoice(int place, const char* field, const std::function<void(ChoiceDraft&)>& change);

    LessonEditor* m_editor = nullptr;
};

} // namespace springlab
