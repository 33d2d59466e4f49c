#pragma once

#include "app/models/playback/Playback.h"
#include "app/models/scene/Settings.h"

namespace springlab {

/// The scene's parts, for the controls that build it. Parts are those of the body that is being looked at.
class PartsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(int anchorKind READ anchorKind WRITE setAnchorKind NOTIFY changed)
    Q_PROPERTY(bool isWorld READ isWorld NOTIFY changed)
    Q_PROPERTY(bool isTethered MEMBER m_tethered NOTIFY changed)
    Q_PROPERTY(QStringList bodies MEMBER m_bodies NOTIFY changed)
    Q_PROPERTY(QList<int> present MEMBER m_present NOTIFY changed)
    Q_PROPERTY(QStringList mainKeys MEMBER m_mainKeys NOTIFY changed)
    Q_PROPERTY(QStringList partKeys MEMBER m_partKeys NOTIFY changed)
    Q_PROPERTY(QStringList rareKeys MEMBER m_rareKeys NOTIFY changed)
    Q_PROPERTY(QStringList ties MEMBER m_ties NOTIFY changed)
    Q_PROPERTY(bool offersScissors MEMBER m_offersScissors NOTIFY changed)
    Q_PROPERTY(QList<int> landmarks MEMBER m_landmarks NOTIFY changed)
    Q_PROPERTY(QStringList layers MEMBER m_layers NOTIFY changed)
    Q_PROPERTY(QStringList layerNames MEMBER m_layerNames NOTIFY changed)
    Q_PROPERTY(QStringList layerSymbols MEMBER m_layerSymbols NOTIFY changed)
    Q_PROPERTY(QList<int> layerHues MEMBER m_layerHues NOTIFY changed)

public:
    PartsModel(Experiment& experiment, Playback& playback, Notice& notice);

    /// An `AnchorKind`.
    [[nodiscard]] int anchorKind() const;
    void setAnchorKind(int kind);
    [[nodiscard]] bool isWorld() const { return !m_experiment.run()->apparatus(); }
    /// Null while the scene has none with that key.
    [[nodiscard]] const Setting* setting(const QString& key) const;

    /// Adds a `Part`, or takes it away.
    Q_INVOKABLE void toggle(int part);
    /// Pauses, and cuts one of `ties`.
    Q_INVOKABLE void cut(int tie);
    /// Restarts from the equilibrium.
    Q_INVOKABLE void placeAtRest();

signals:
    void changed();

private:
    void read();
    void listLandmarks(const Instant& now, int subject);
    void listTies(const Setup& setup);
    void listTies(const Instant& now, int subject);
    void listLayers(const Cast& cast);

    Experiment& m_experiment;
    Playback& m_playback;
    Notice& m_notice;
    QStringList m_bodies; // their names, as plain text
    std::vector<Setting> m_settings;
    QList<int> m_present;   // of `Part`
    QStringList m_mainKeys; // of the numbers that this apparatus has
    QStringList m_partKeys;
    QStringList m_rareKeys;
    QStringList m_ties; // what the scissors would say, by `Tie`; empty where there is nothing to cut
    std::array<Tie, 3> m_cuts = allTies;
    bool m_offersScissors = false;
    bool m_tethered = true; // the body has a link
    QList<int> m_landmarks;
    QStringList m_layers; // the forces that can be shown
    QStringList m_layerNames;
    QStringList m_layerSymbols;
    QList<int> m_layerHues;
};

} // namespace springlab
