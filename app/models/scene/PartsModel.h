#pragma once

#include "app/models/playback/Playback.h"
#include "app/models/scene/Settings.h"

namespace springlab {

/// What the scene has, for the controls that list it.
class PartsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool isWorld READ isWorld NOTIFY changed)
    Q_PROPERTY(bool isWide MEMBER m_wide NOTIFY changed)
    Q_PROPERTY(bool isTethered MEMBER m_tethered NOTIFY changed)
    Q_PROPERTY(QStringList bodies MEMBER m_bodies NOTIFY changed)
    Q_PROPERTY(QStringList letters MEMBER m_letters NOTIFY changed)
    Q_PROPERTY(QStringList mainKeys MEMBER m_mainKeys NOTIFY changed)
    Q_PROPERTY(QStringList rareKeys MEMBER m_rareKeys NOTIFY changed)
    Q_PROPERTY(QStringList ties MEMBER m_ties NOTIFY changed)
    Q_PROPERTY(bool offersScissors MEMBER m_offersScissors NOTIFY changed)
    Q_PROPERTY(QList<int> landmarks MEMBER m_landmarks NOTIFY changed)
    Q_PROPERTY(QStringList layers MEMBER m_layers NOTIFY changed)
    Q_PROPERTY(QStringList layerNames MEMBER m_layerNames NOTIFY changed)
    Q_PROPERTY(QStringList layerSymbols MEMBER m_layerSymbols NOTIFY changed)
    Q_PROPERTY(QList<int> layerHues MEMBER m_layerHues NOTIFY changed)

public:
    PartsModel(Experiment& experiment, Playback& playback);

    [[nodiscard]] bool isWorld() const { return !m_experiment.run()->apparatus(); }
    /// Null while the scene has none with that key.
    [[nodiscard]] const Setting* setting(const QString& key) const;

    /// Pauses, and cuts one of `ties`.
    Q_INVOKABLE void cut(int tie);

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
    QStringList m_bodies; // their names, as plain text
    std::vector<Setting> m_settings;
    QStringList m_letters;  // of the points on its tracks
    QStringList m_mainKeys; // of the numbers that this apparatus has
    QStringList m_rareKeys;
    QStringList m_ties; // what the scissors would say, by `Tie`; empty where there is nothing to cut
    std::array<Tie, 3> m_cuts = allTies;
    bool m_offersScissors = false;
    bool m_wide = false;    // its motion is far wider than it is high
    bool m_tethered = true; // the body has a link
    QList<int> m_landmarks;
    QStringList m_layers; // the forces that can be shown
    QStringList m_layerNames;
    QStringList m_layerSymbols;
    QList<int> m_layerHues;
};

} // namespace springlab
