#pragma once

#include "app/io/Notes.h"
#include "app/io/View.h"
#include "app/io/trials/TrialTable.h"
#include "app/io/world/WorldFile.h"
#include "physics/History.h"

#include <QMap>
#include <QStringList>

#include <optional>
#include <vector>

namespace springlab {

/// Plain text from a file, with its translations by language code.
struct Wording {
    QString original;
    QMap<QString, QString> translations;

    [[nodiscard]] QString in(const QString& language) const { return translations.value(language, original); }

    friend bool operator==(const Wording&, const Wording&) = default;
};

/// What a scenario file holds.
struct Scenario {
    static constexpr std::size_t mostCompared = WorldScene::mostCompared;

    Wording title;
    Wording description;
    Setup setup;
    std::vector<Edit> edits;    // made to the run as it went
    std::vector<Setup> compare; // other runs on the same clock
    View view;
    TrialTable trials{};
    Notes notes{};
    std::optional<WorldScene> world{}; // in place of `setup`, `edits` and `compare`
    bool findsZeroHeight = false;      // the file names neither that nor a view, so the window chooses

    [[nodiscard]] bool hasEdits() const { return world ? !world->edits.empty() : !edits.empty(); }
    [[nodiscard]] std::size_t comparedCount() const { return world ? world->compare.size() : compare.size(); }
    /// Takes the start of a run, and its edits if it remembers them.
    void setRun(const History& run);
    /// After `setRun`: adds the start of a run of the same kind.
    void addCompared(const History& run);
    friend bool operator==(const Scenario&, const Scenario&) = default;
};

/// The layers that show the parts of this set-up, beyond those of version 1.
QStringList partLayers(const Setup& setup);

/// The compared runs, then the main one, each solved as far as the last edit. This may take minutes. Throws a
/// `Problem` that names `source` if an edit is one that the parts forbid.
std::vector<History> historiesOf(const Scenario& scenario, const QString& source,
                                 const KeepGoing& keepGoing = {});
/// The same for a scenario that is no world.
std::vector<Run> runsOf(const Scenario& scenario, const QString& source, const KeepGoing& keepGoing = {});
/// Solves the last run up to `time`, and the others as far as that one goes.
void solveAll(std::vector<History>& runs, double time, const KeepGoing& keepGoing);

} // namespace springlab
