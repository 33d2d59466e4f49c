#include "app/io/RunCsv.h"

#include "app/io/Files.h"
#include "app/io/world/WorldCsv.h"
#include "physics/Sampler.h"

#include <charconv>

namespace springlab {
namespace {

constexpr const char* runCsvHeader =
    "t (s),x (m),y (m),vx (m/s),vy (m/s),ax (m/s^2),ay (m/s^2),length (m),"
    "gravity_x (N),gravity_y (N),spring_x (N),spring_y (N),drag_x (N),drag_y (N),net_x (N),net_y (N),"
    "kinetic (J),gravitational (J),elastic (J),heat (J),outside_work (J),total (J)";

/// As many as a spreadsheet keeps, and few enough that 3 × 0.1 s prints as 0.3.
constexpr int csvDigits = 15;

auto runCsvRow(const Moment& moment)
{
    const auto& [position, velocity, heat] = moment.state;
    const auto& [gravity, spring, drag, net] = moment.forces;
    const Energy& energy = moment.energy;
    return std::array{moment.time,
                      position.x,
                      position.y,
                      velocity.x,
                      velocity.y,
                      moment.acceleration.x,
                      moment.acceleration.y,
                      moment.length,
                      gravity.x,
                      gravity.y,
                      spring.x,
                      spring.y,
                      drag.x,
                      drag.y,
                      net.x,
                      net.y,
                      energy.kinetic,
                      energy.gravitational,
                      energy.elastic,
                      heat,
                      moment.outsideWork,
                      energy.total()};
}

struct PartColumns {
    const char* heading; // %1 stands for x and y
    bool (*inUse)(const Setup&);
    Vec2 (*read)(const Moment&);
};

constexpr std::array partColumns{
    PartColumns{"anchor_%1 (m)", [](const Setup& s) { return s.anchor.has_value(); },
                [](const Moment& m) { return m.state.anchorPosition; }},
    PartColumns{"anchor_v%1 (m/s)", [](const Setup& s) { return s.anchor.has_value(); },
                [](const Moment& m) { return m.state.anchorVelocity; }},
    PartColumns{"normal_%1 (N)", [](const Setup& s) { return s.fittings.rail || s.floor || s.wall; },
                [](const Moment& m) { return m.forces.normal; }},
    PartColumns{"friction_%1 (N)",
                [](const Setup& s) { return s.fittings.rail && s.fittings.rail->isRough(); },
                [](const Moment& m) { return m.forces.friction; }},
    PartColumns{"thread_%1 (N)", [](const Setup& s) { return s.fittings.thread.has_value(); },
                [](const Moment& m) { return m.forces.thread; }},
    PartColumns{"push_%1 (N)", [](const Setup& s) { return s.fittings.push.has_value(); },
                [](const Moment& m) { return m.forces.push; }},
    PartColumns{"momentum_%1 (kg m/s)", hasFreeAnchor, [](const Moment& m) { return m.momentum; }},
};

const char* lineEnd(const CsvStyle& style)
{
    return style.forSpreadsheet ? "\r\n" : "\n";
}

} // namespace

CsvStyle CsvStyle::spreadsheet(const QLocale& locale)
{
    return locale.decimalPoint() == u',' ? CsvStyle{';', ',', true} : CsvStyle{',', '.', true};
}

RunCsv::RunCsv(QIODevice& device, CsvStyle style, std::span<const Setup> setups, bool severalRuns)
    : m_device(device), m_style(style)
{
    const QByteArray mark = style.forSpreadsheet ? "\xEF\xBB\xBF" : "";
    QByteArray header = runCsvHeader;
    for (const PartColumns& columns : partColumns) {
        if (std::ranges::none_of(setups, columns.inUse))
            continue;
        m_pairs.push_back(columns.read);
        for (const char* axis : {"x", "y"})
            header += ',' + QByteArray(columns.heading).replace("%1", axis);
    }
    header += severalRuns ? ",run" : "";
    writeAll(m_device, mark + header.replace(',', style.separator) + lineEnd(style));
}

void RunCsv::write(const Moment& moment)
{
    QByteArray line;
    const auto add = [&](double value) {
        std::array<char, 32> text{};
        const double neverMinusZero = value == 0 ? 0 : value;
        const char* end = std::to_chars(text.data(), text.data() + text.size(), neverMinusZero,
                                        std::chars_format::general, csvDigits)
                              .ptr;
        line.append(text.data(), end - text.data()).append(m_style.separator);
    };
    std::ranges::for_each(runCsvRow(moment), add);
    for (const auto read : m_pairs) {
        add(read(moment).x);
        add(read(moment).y);
    }
    if (m_letter != 0)
        line.append(m_letter);
    else
        line.chop(1);
    writeAll(m_device, line.replace('.', m_style.decimalMark).append(lineEnd(m_style)));
}

bool RunCsv::write(Run& run, double end, double interval, const KeepGoing& keepGoing)
{
    interval = Sampler(run.origin(), interval).interval();
    double written = -1;
    for (std::int64_t row = -wholeSteps(-run.startTime(), interval); row <= wholeSteps(end, interval);
         ++row) {
        const double time = static_cast<double>(row) * interval;
        checkIn(keepGoing, end > 0 ? time / end : 1);
        if (!run.extendTo(time))
            return false;
        const Moment moment = run.at(time);
        if (std::exchange(written, moment.time) != moment.time) // a fixed step can outlast a row
            write(moment);
    }
    return true;
}

void writeRuns(QIODevice& device, CsvStyle style, std::vector<History> runs, const KeepGoing& keepGoing)
{
    const auto writeEach = [&](auto csv, auto recordOf) {
        const double share = 1.0 / static_cast<double>(runs.size());
        const double end = runs.back().endTime();
        for (int place = 0; History & run : runs) {
            if (runs.size() > 1)
                csv.beginRun(static_cast<char>('A' + place));
            csv.write(*recordOf(run), std::min(run.endTime(), end), 0.01,
                      partOf(keepGoing, place * share, (place + 1) * share));
            ++place;
        }
    };
    std::vector<Run> apparatus;
    std::vector<world::World> worlds;
    for (const History& run : runs) {
        if (run.apparatus())
            apparatus.push_back(*run.apparatus());
        for (const auto& world : run.world() ? run.worlds() : Worlds())
            worlds.push_back(*world);
    }
    if (worlds.empty())
        writeEach(RunCsv(device, style, setupsIn(apparatus), runs.size() > 1),
                  [](History& run) { return run.apparatus(); });
    else
        writeEach(WorldCsv(device, worlds, style, runs.size() > 1), [](History& run) { return run.world(); });
}

std::vector<Setup> setupsIn(std::span<const Run> runs)
{
    std::vector<Setup> setups;
    for (const Run& run : runs) {
        for (const Edit& stage : run.stages())
            setups.push_back(stage.setup);
    }
    return setups;
}

} // namespace springlab
