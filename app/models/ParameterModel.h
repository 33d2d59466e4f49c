#pragma once

#include "app/models/Lab.h"
#include "physics/PartParameters.h"

namespace springlab {

/// One number of a run, for a slider and a typed field: a key of `parameters` or `partParameters`, or x, y,
/// vx or vy.
class ParameterModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(springlab::Lab* lab MEMBER m_lab WRITE setLab NOTIFY described REQUIRED)
    Q_PROPERTY(QString key MEMBER m_key WRITE setKey NOTIFY described REQUIRED)
    Q_PROPERTY(QString name READ name NOTIFY named)
    Q_PROPERTY(QString symbol READ symbol NOTIFY named)
    Q_PROPERTY(bool slides READ slides NOTIFY described)
    Q_PROPERTY(QString unit READ unit NOTIFY described)
    Q_PROPERTY(QString text READ text NOTIFY valueChanged)
    Q_PROPERTY(double position READ position NOTIFY valueChanged)

public:
    explicit ParameterModel(QObject* parent = nullptr);

    void setLab(Lab* lab);
    void setKey(const QString& key);
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString symbol() const;
    [[nodiscard]] QString unit() const;
    [[nodiscard]] double value() const { return m_value; }
    [[nodiscard]] QString text() const;
    /// Places are dragged on the stage instead.
    [[nodiscard]] bool slides() const;
    /// Along the slider, from 0 to 1.
    [[nodiscard]] double position() const;

    /// A finger is on the slider, or has left it. All that it does in between is one step to undo.
    Q_INVOKABLE void setPressed(bool pressed);
    Q_INVOKABLE void slideTo(double position);
    /// To the slider's next value up (1) or down (−1).
    Q_INVOKABLE void nudge(int direction);
    /// To the next round value, for − and +.
    Q_INVOKABLE void step(int direction);
    /// Refuses, with a notice, what is not a number in range.
    Q_INVOKABLE bool enter(const QString& typed);

signals:
    void described();
    void named();
    void valueChanged();
    /// The slider must let go, as after Reset all.
    void interrupted();

private:
    /// Null while its part is not there.
    [[nodiscard]] double* valueIn(Setup& setup) const;
    [[nodiscard]] double valueAt(double position) const;
    void read();
    void apply(double value);

    Lab* m_lab = nullptr;
    QString m_key;
    Parameter m_parameter = parameters.front(); // has no member where it stands for a coordinate
    const PartParameter* m_part = nullptr;
    double m_value = 0;
};

} // namespace springlab
