#pragma once

#include "app/models/Lab.h"

namespace springlab {

/// One `Setting` of the scene, by its key, for a slider and a typed field.
class ParameterModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(springlab::Lab* lab MEMBER m_lab WRITE setLab NOTIFY described REQUIRED)
    Q_PROPERTY(QString key MEMBER m_key WRITE setKey NOTIFY described REQUIRED)
    Q_PROPERTY(bool ofFigure MEMBER m_ofFigure WRITE setOfFigure NOTIFY described)
    Q_PROPERTY(bool shown READ shown NOTIFY described)
    Q_PROPERTY(bool asLetter READ asLetter NOTIFY described)
    Q_PROPERTY(QString name READ name NOTIFY described)
    Q_PROPERTY(QString symbol READ symbol NOTIFY described)
    Q_PROPERTY(bool slides READ slides NOTIFY described)
    Q_PROPERTY(QString unit READ unit NOTIFY described)
    Q_PROPERTY(QString text READ text NOTIFY valueChanged)
    Q_PROPERTY(double position READ position NOTIFY valueChanged)

public:
    using QObject::QObject;

    void setLab(Lab* lab);
    void setKey(const QString& key);
    /// It is then the builder's, and not the Set-up page's.
    void setOfFigure(bool ofFigure);
    /// On the figure.
    [[nodiscard]] bool shown() const { return m_setting.shown; }
    [[nodiscard]] bool asLetter() const { return m_setting.given && m_setting.given->asLetter; }
    /// Markup, like the symbol.
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString symbol() const { return m_setting.symbol; }
    [[nodiscard]] QString unit() const;
    [[nodiscard]] double value() const { return m_value; }
    [[nodiscard]] QString text() const;
    /// Places are dragged on the stage instead.
    [[nodiscard]] bool slides() const { return m_setting.feel.has_value(); }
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
    void valueChanged();
    /// The slider must let go, as after Reset all.
    void interrupted();

private:
    [[nodiscard]] Travel travel() const { return {m_setting.feel.value_or(Travel::Feel()), m_setting.range}; }
    void describe();
    void read();
    bool apply(double value);

    Lab* m_lab = nullptr;
    QString m_key;
    bool m_ofFigure = false;
    Setting m_setting; // it can neither read nor write while its part is not there
    double m_value = 0;
};

} // namespace springlab
