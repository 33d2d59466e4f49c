#pragma once

#include "app/io/RunCsv.h"
#include "physics/world/Run.h"

#include <QSet>

namespace springlab {

/// Streams a world's run as CSV, beginning with the header. Throws a `Problem` if the device takes no more.
class WorldCsv {
public:
    /// It has columns for every part of these worlds. A file of `severalRuns` ends each row with its run's
    /// letter.
    WorldCsv(QIODevice& device, const std::vector<world::World>& worlds, CsvStyle style = {},
             bool severalRuns = false);
    void beginRun(char letter) { m_letter = letter; }
    /// A row every `interval` seconds up to `end`, solving on if need be. Returns false if the run halts.
    bool write(world::Run& run, double end, double interval, const KeepGoing& keepGoing = {});

private:
    /// Nothing while its part is not there.
    using Reading = std::function<std::optional<double>(const world::Moment&)>;
    struct Column {
        QString heading;
        Reading read;
    };

    void add(const QString& heading, Reading read);
    void addMotion(const world::World& world);
    void addLinks(const world::World& world);
    void addTracks(const world::World& world);
    void addOtherForces(const world::World& world);

    QIODevice& m_device;
    CsvStyle m_style;
    std::vector<Column> m_columns;
    QSet<QString> m_headings;
    char m_letter = 0;
};

} // namespace springlab
