#pragma once

#include "physics/History.h"

#include <QIODevice>
#include <QLocale>

namespace springlab {

struct CsvStyle {
    char separator = ',';
    char decimalMark = '.';
    bool forSpreadsheet = false; // a byte-order mark and CRLF

    /// What Excel, WPS and LibreOffice expect in this locale.
    static CsvStyle spreadsheet(const QLocale& locale);
};

/// Streams a run as CSV, beginning with the header. Throws a `Problem` if the device takes no more.
class RunCsv {
public:
    /// It has columns for each part that one of `setups` uses. A file of `severalRuns` ends each row with the
    /// letter of its run.
    explicit RunCsv(QIODevice& device, CsvStyle style = {}, std::span<const Setup> setups = {},
                    bool severalRuns = false);
    void beginRun(char letter) { m_letter = letter; }
    void write(const Moment& moment);
    /// A row every `interval` seconds up to `end`, solving on if need be. Returns false if that blows up.
    bool write(Run& run, double end, double interval, const KeepGoing& keepGoing = {});

private:
    QIODevice& m_device;
    CsvStyle m_style;
    std::vector<Vec2 (*)(const Moment&)> m_pairs;
    char m_letter = 0;
};

/// A row every 0.01 s, as on the command line, of each run as far as the last one goes.
void writeRuns(QIODevice& device, CsvStyle style, std::vector<History> runs, const KeepGoing& keepGoing);

/// Every set-up that these runs have had.
std::vector<Setup> setupsIn(std::span<const Run> runs);

} // namespace springlab
