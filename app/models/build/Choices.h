#pragma once

#include "app/models/build/Draft.h"

#include <QCoreApplication>

namespace springlab::build {

/// What can be said of a thing that is no number. With one label it is something to do.
struct Choice {
    QString key;
    QString heading;
    QStringList labels;
    int current = none;
    /// Returns the thing that is chosen afterwards. It may throw a `Problem`.
    std::function<Thing(World&, int)> pick;
};

class Choices {
    Q_DECLARE_TR_FUNCTIONS(Choices)
public:
    /// With nothing chosen, those of the whole scene.
    static std::vector<Choice> of(const Draft& draft, const Thing& thing);
    /// Elastic, inelastic, sticking or passing, as a note on the figure says it.
    static QString wordFor(const world::Rebound& rebound);

private:
    Choices(const Draft& draft, const Thing& thing) : m_draft(draft), m_world(draft.world), m_thing(thing) {}

    void add(const QString& key, const QString& heading, const QStringList& labels, int current,
             const std::function<void(World&, int)>& pick);
    void addArrows(int index);
    void addGuide(int index);
    void addBody(int index);
    void addEnds(const Stretch& stretch);
    void addPiece(const Stretch& stretch);
    void addLink(int index);
    void addPair(int one, int other);
    void addScene();

    const Draft& m_draft;
    const World& m_world;
    Thing m_thing;
    std::vector<Choice> m_choices;
};

} // namespace springlab::build
