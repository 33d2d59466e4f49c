#pragma once

#include "app/models/build/Choices.h"
#include "app/models/build/Moving.h"
#include "app/models/playback/Playback.h"
#include "app/models/scene/Settings.h"

namespace springlab {

/// Building on the stage: the tray, the thing that is chosen, and its card. While a finger is down only the
/// picture changes, and the experiment follows when it lifts. Two balls become a world with the first change.
class Builder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool active READ active WRITE setActive NOTIFY activeChanged)
    Q_PROPERTY(int tool READ tool NOTIFY changed)
    Q_PROPERTY(QString advice READ advice NOTIFY tried)
    Q_PROPERTY(bool hasChosen READ hasChosen NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString keys MEMBER m_keys NOTIFY changed)
    Q_PROPERTY(QString rareKeys MEMBER m_rareKeys NOTIFY changed)
    Q_PROPERTY(QString liveKeys MEMBER m_liveKeys NOTIFY changed)
    Q_PROPERTY(QStringList choiceKeys MEMBER m_choiceKeys NOTIFY changed)
    Q_PROPERTY(QStringList choiceHeadings MEMBER m_choiceHeadings NOTIFY changed)
    Q_PROPERTY(QStringList choiceLabels MEMBER m_choiceLabels NOTIFY changed)
    Q_PROPERTY(QList<int> choicesMade MEMBER m_choicesMade NOTIFY changed)
    Q_PROPERTY(QString asked READ asked WRITE ask NOTIFY askedChanged)

public:
    Builder(Experiment& experiment, Playback& playback, Notice& notice);

    [[nodiscard]] bool active() const { return m_active; }
    void setActive(bool active);
    /// The `Tool` that waits to be told where it goes, or −1.
    [[nodiscard]] int tool() const { return m_tool ? static_cast<int>(*m_tool) : -1; }
    /// What to do next, if that needs saying.
    [[nodiscard]] QString advice() const;
    [[nodiscard]] bool hasChosen() const { return m_chosen.kind != build::Thing::Nothing; }
    [[nodiscard]] QString title() const;
    /// Empty if what is chosen has none.
    [[nodiscard]] QString name() const;
    /// The key of the number that is being typed on the figure.
    [[nodiscard]] QString asked() const { return m_asked; }
    void ask(const QString& key);
    /// Null if the figure has none with that key. Writing one starts the run anew.
    [[nodiscard]] const Setting* setting(const QString& key) const;

    /// What the stage shows while it is active.
    [[nodiscard]] const std::shared_ptr<const build::Draft>& shown() const { return m_shown; }
    [[nodiscard]] const Instant& shownInstant() const { return m_instant; }
    [[nodiscard]] const build::Thing& shownChoice() const { return m_trial ? m_trial->second : m_chosen; }

    void choose(const build::Thing& thing);
    /// A tap on the tray. `stage` says where the stage is.
    void take(build::Tool tool, const build::Stroke& stage);
    /// Shows how it would be. Where it could not be, the last that could stays.
    void tryAdding(build::Tool tool, const build::Stroke& stroke);
    void tryDragging(const build::Grip& grip, const build::Stroke& stroke);
    /// Makes it as it was last shown, or says why nothing could be.
    void keep();
    void abandon();

    Q_INVOKABLE void pick(int choice, int place);
    Q_INVOKABLE void rename(const QString& typed);
    Q_INVOKABLE void remove();
    /// From hidden to its value, to its letter, and to hidden again.
    Q_INVOKABLE void cycleShown(const QString& key);

signals:
    void activeChanged();
    void changed();
    void askedChanged();
    /// What the stage shows has changed under a finger.
    void tried();

private:
    using Change = std::function<build::Thing(world::World&)>;

    [[nodiscard]] std::string storedName() const;
    void attempt(const Change& change);
    /// Returns false if it made no sense.
    bool make(const Change& change);
    void read();
    void show(std::shared_ptr<const build::Draft> draft);
    void listCard();

    Experiment& m_experiment;
    Playback& m_playback;
    Notice& m_notice;
    bool m_active = false;
    std::shared_ptr<const build::Draft> m_draft;
    std::shared_ptr<const build::Draft> m_shown;
    Instant m_instant;
    std::optional<std::pair<world::World, build::Thing>> m_trial;
    LiveText m_refusal; // why there is no trial
    build::Thing m_chosen;
    std::optional<build::Tool> m_tool;
    QString m_asked;
    std::vector<Setting> m_settings;
    std::vector<build::Choice> m_choices;
    QString m_keys; // with spaces between them
    QString m_rareKeys;
    QString m_liveKeys;
    QStringList m_choiceKeys;
    QStringList m_choiceHeadings;
    QStringList m_choiceLabels; // a line for each
    QList<int> m_choicesMade;
};

} // namespace springlab
