#include "app/io/measurements/ColumnChoice.h"

#include "app/io/JsonField.h"
#include "app/io/measurements/Headings.h"
#include "app/io/measurements/Units.h"
#include "app/io/measurements/Words.h"
#include "physics/fit/Fit.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace springlab {
namespace {

/// What a column's heading and values suggest.
struct ColumnTraits {
    int index = 0;
    ColumnMeaning meaning = ColumnMeaning::Unknown;
    const Unit* unit = nullptr;
    double variance = 0;
    bool steady = false;       // nearly always rises, or nearly always falls
    bool counts = false;       // and does so by whole numbers, mostly by one
    bool plainlyNamed = false; // its whole name gives the meaning
    bool isClock = false;

    [[nodiscard]] bool measures(UnitKind kind) const { return unit && unit->kind == kind; }
};

using TraitList = std::vector<ColumnTraits>;

ColumnTraits traitsOfColumn(const MeasuredColumn& column, int index)
{
    ColumnTraits traits{index, meaningOf(column.name), findUnit(column.unit)};
    traits.isClock = column.isClock;
    traits.plainlyNamed = plainMeaningOf(column.name) != ColumnMeaning::Unknown;
    if (traits.meaning == ColumnMeaning::Time && traits.measures(UnitKind::Velocity)) // German's "Tempo"
        traits.meaning = ColumnMeaning::Velocity;
    std::vector<double> numbers;
    std::copy_if(column.values.begin(), column.values.end(), std::back_inserter(numbers),
                 [](double value) { return !std::isnan(value); });
    if (numbers.size() < 2)
        return traits;
    traits.variance = varianceOf(numbers);
    while (numbers.size() > fewestFitPoints &&
           numbers.back() == numbers[numbers.size() - 2]) // a clock may stop
        numbers.pop_back();
    double trend = 0;
    double unitSteps = 0;
    for (std::size_t i = 1; i < numbers.size(); ++i) {
        const double step = numbers[i] - numbers[i - 1];
        trend += (step > 0 ? 1 : 0) - (step < 0 ? 1 : 0);
        unitSteps += std::abs(step) == 1 ? 1 : 0;
    }
    const auto steps = static_cast<double>(numbers.size() - 1);
    traits.steady = std::abs(trend) > 0.9 * steps;
    traits.counts = traits.meaning == ColumnMeaning::Counter || (traits.steady && unitSteps > 0.8 * steps);
    return traits;
}

template <typename Test>
TraitList columnsThat(const TraitList& columns, Test test)
{
    TraitList found;
    std::copy_if(columns.begin(), columns.end(), std::back_inserter(found), test);
    return found;
}

/// A column that is named so outright goes before one that only has the word in its name.
TraitList columnsMeaning(const TraitList& columns, std::initializer_list<ColumnMeaning> meanings)
{
    const TraitList found = columnsThat(columns, [meanings](const ColumnTraits& column) {
        return std::find(meanings.begin(), meanings.end(), column.meaning) != meanings.end();
    });
    const TraitList plain =
        columnsThat(found, [](const ColumnTraits& column) { return column.plainlyNamed; });
    return plain.empty() ? found : plain;
}

QString columnList(const MeasurementTable& table)
{
    QStringList names;
    for (const MeasuredColumn& column : table.columns) {
        const QString number = QString::number(names.size() + 1);
        names << (column.name == number ? number : number + " “" + excerpt(column.name) + "”");
    }
    return shortList(names);
}

void guessTime(const MeasurementTable& table, const TraitList& columns, ColumnGuess& guess)
{
    // A logger's own seconds are finer than a time of day beside them.
    const TraitList clocks = columnsThat(columns, [](const ColumnTraits& column) { return column.isClock; });
    const TraitList others = columnsThat(columns, [](const ColumnTraits& column) { return !column.isClock; });
    TraitList found = columnsMeaning(others, {ColumnMeaning::Time});
    if (found.empty())
        found =
            columnsThat(others, [](const ColumnTraits& column) { return column.measures(UnitKind::Time); });
    if (!clocks.empty()) {
        found = columnsThat(found, [](const ColumnTraits& column) { return column.variance > 0; });
        if (found.empty())
            found = columnsMeaning(clocks, {ColumnMeaning::Time});
    }
    if (found.size() > 1) // a date or a time of day beside the seconds
        found = columnsThat(found, [](const ColumnTraits& column) { return column.variance > 0; });
    const auto differs = [&](const ColumnTraits& column) {
        return !holdTheSame(table.columns[column.index], table.columns[found[0].index]);
    };
    if (found.size() > 1 && std::none_of(found.begin(), found.end(), differs))
        found.resize(1);
    const bool named = !found.empty();
    if (!named) {
        found = columnsThat(others, [](const ColumnTraits& column) {
            return column.steady && !column.counts && column.meaning == ColumnMeaning::Unknown;
        });
        if (found.empty())
            found = clocks;
    }
    if (found.size() != 1) {
        guess.question = [list = columnList(table)] {
            return MeasurementWords::tr("It is not clear which column is the time. Choose it, or export one "
                                        "column named t, in seconds. The columns are %1.")
                .arg(list);
        };
        guess.options = QStringList{"--time", "--column"};
        return;
    }
    guess.choice.time = useOf(table, found[0].index);
    if (!named) {
        guess.notes << [name = table.columns[found[0].index].name] {
            return MeasurementWords::tr("Column “%1” changes steadily, so it is taken as the time.")
                .arg(name);
        };
    }
}

bool guessPosition(const MeasurementTable& table, const TraitList& columns, ColumnGuess& guess)
{
    const TraitList lengths = columnsThat(columns, [](const ColumnTraits& column) {
        return !column.unit || column.measures(UnitKind::Length);
    });
    TraitList xs = columnsMeaning(lengths, {ColumnMeaning::X});
    TraitList ys = columnsMeaning(lengths, {ColumnMeaning::Y});
    if (ys.empty())
        ys = columnsMeaning(lengths, {ColumnMeaning::Height});
    if (!table.hasHeader && columns.size() == 2 && lengths.size() == 2) {
        xs = {columns[0]};
        ys = {columns[1]};
        guess.notes << [x = table.columns[xs[0].index].name, y = table.columns[ys[0].index].name] {
            return MeasurementWords::tr(
                       "The columns have no names, so column %1 is taken as x and column %2 as y.")
                .arg(x, y);
        };
    }
    const TraitList depths = columnsMeaning(lengths, {ColumnMeaning::Z});
    if (xs.size() != 1 || ys.size() != 1 || (!depths.empty() && depths[0].variance > 0))
        return false;
    guess.choice.x = useOf(table, xs[0].index);
    guess.choice.y = useOf(table, ys[0].index);
    return true;
}

/// The axes of one sensor can be compared, and other columns cannot.
bool areOneSensor(const TraitList& columns)
{
    return std::all_of(columns.begin(), columns.end(), [&](const ColumnTraits& column) {
        return column.unit && column.unit == columns[0].unit && !column.measures(UnitKind::Length);
    });
}

bool guessSignal(const MeasurementTable& table, const TraitList& columns, ColumnGuess& guess)
{
    const TraitList moving =
        columnsThat(columns, [](const ColumnTraits& column) { return column.variance > 0; });
    // The position goes before what is worked out from it.
    using enum ColumnMeaning;
    const std::array everLooser{
        columnsMeaning(moving, {X, Y, Z, Height, Angle, Position}),
        columnsThat(moving, [](const ColumnTraits& column) { return column.measures(UnitKind::Length); }),
        columnsMeaning(moving, {Acceleration}), moving, columns};
    const auto first = std::find_if(everLooser.begin(), everLooser.end(),
                                    [](const TraitList& list) { return !list.empty(); });
    const TraitList& found = first == everLooser.end() ? columns : *first;
    if (found.empty() || (found.size() > 1 && !areOneSensor(found)))
        return false;
    const auto widest = std::max_element(
        found.begin(), found.end(), [](const auto& a, const auto& b) { return a.variance < b.variance; });
    const MeasuredColumn& column = table.columns[widest->index];
    guess.choice.signal = useOf(table, widest->index);
    guess.choice.bounce = looksLikeBounce(column);
    if (table.columns.size() > 2) {
        guess.notes << [name = column.name, byMotion = found.size() > 1] {
            return (byMotion
                        ? MeasurementWords::tr("Column “%1” moves most, so it is the one fitted.")
                        : MeasurementWords::tr(
                              "There is no pair of x and y with numbers, so column “%1” is fitted alone."))
                .arg(name);
        };
    }
    return true;
}

void guessMotion(const MeasurementTable& table, const TraitList& columns, ColumnGuess& guess)
{
    const TraitList measured = columnsThat(columns, [&](const ColumnTraits& column) {
        const MeasuredColumn& data = table.columns[column.index];
        const bool hasNumbers = std::any_of(data.values.begin(), data.values.end(),
                                            [](double value) { return !std::isnan(value); });
        // A named column that cannot be read stays, so that its flaw is reported and not stepped round.
        return (hasNumbers || (column.plainlyNamed && data.flaw)) &&
               column.index != guess.choice.time.column && column.meaning != ColumnMeaning::Time &&
               column.meaning != ColumnMeaning::Analysis && !column.counts && !column.isClock;
    });
    if (!guessPosition(table, measured, guess) && !guessSignal(table, measured, guess) && !guess.question) {
        guess.question = [list = columnList(table)] {
            return MeasurementWords::tr(
                       "It is not clear which columns to fit. Choose x and y or one signal, or "
                       "export one track as t, x and y. The columns are %1.")
                .arg(list);
        };
        guess.options = QStringList{"--column"};
    }
}

/// An autocorrelation swings and dies away much as the motion does, and at a rate that is not the motion's.
bool asksAboutAnalysis(const MeasurementTable& table, const TraitList& columns, ColumnGuess& guess)
{
    const TraitList analyses = columnsMeaning(columns, {ColumnMeaning::Analysis});
    const bool lagsOnly =
        columnsMeaning(columns, {ColumnMeaning::Time}).empty() && !guess.choice.time.isSet();
    if (analyses.empty() || (!lagsOnly && analyses.size() + 1 < columns.size()))
        return false;
    guess.question = [name = excerpt(table.columns[analyses.back().index].name)] {
        return MeasurementWords::tr(
                   "“%1” is worked out from a motion, and is not the motion itself. Open the "
                   "sheet of raw data; phyphox calls it “Raw Data.csv”.")
            .arg(name);
    };
    return true;
}

/// Takes the run that was given, or the only one that has the given columns, or else asks.
void settleRun(ColumnGuess& guess)
{
    ColumnChoice& choice = guess.choice;
    const auto holdsChoice = [&choice](const MeasuredRun& run) {
        const std::array uses{choice.x, choice.y, choice.signal,
                              choice.signal.isSet() || choice.x.isSet() ? ColumnUse() : choice.time};
        return std::all_of(uses.begin(), uses.end(),
                           [&](const ColumnUse& use) { return !use.isSet() || run.has(use.column); });
    };
    const auto& runs = guess.runs;
    if (choice.run < 0 && std::count_if(runs.begin(), runs.end(), holdsChoice) == 1)
        choice.run = static_cast<int>(std::find_if(runs.begin(), runs.end(), holdsChoice) - runs.begin());
    if (choice.run >= 0 && choice.run < std::ssize(runs)) {
        choice.rows = runs[choice.run].rows;
        return;
    }
    guess.question = [runs, mixed = std::none_of(runs.begin(), runs.end(), holdsChoice)] {
        return (mixed ? MeasurementWords::tr("These columns are from different runs. Choose one run: %1.")
                      : MeasurementWords::tr("There are several runs. Choose one: %1."))
            .arg(runList(runs));
    };
    guess.options = QStringList{"--run"};
    choice = {};
}

} // namespace

ColumnGuess guessColumns(const MeasurementTable& table, const ColumnChoice& given)
{
    ColumnGuess guess{given, {}, {}, {}, runsSideBySide(table)};
    const bool sideBySide = !guess.runs.empty();
    if (sideBySide)
        settleRun(guess);
    if (guess.question)
        return guess;

    TraitList columns;
    for (int index = 0; index < std::ssize(table.columns); ++index) {
        if (index != given.time.column && index != given.x.column && index != given.y.column &&
            index != given.signal.column && (!sideBySide || guess.runs[guess.choice.run].has(index)))
            columns.push_back(traitsOfColumn(table.columns[index], index));
    }
    const bool motionGiven = given.signal.isSet() || (given.x.isSet() && given.y.isSet());
    if (!motionGiven && asksAboutAnalysis(table, columns, guess))
        return guess;
    if (!given.time.isSet())
        guessTime(table, columns, guess);
    if (!motionGiven)
        guessMotion(table, columns, guess);
    if (!sideBySide && guess.choice.time.isSet()) {
        guess.runs = runsBelowOneAnother(table, guess.choice.time.column);
        if (!guess.runs.empty())
            settleRun(guess);
    }
    return guess;
}

ColumnUse useOf(const MeasurementTable& table, int column)
{
    if (column < 0 || column >= std::ssize(table.columns))
        return {};
    return {column, table.columns[column].unit};
}

ColumnUse columnNamed(const MeasurementTable& table, const QString& name, const MeasuredRun* run)
{
    const QString typed = name.normalized(QString::NormalizationForm_KC);
    const Heading wanted = splitHeading(typed);
    const auto sameName = [&](const QString& first, const QString& second) {
        return foldedName(first) == foldedName(second);
    };
    const std::array<std::function<bool(const MeasuredColumn&)>, 5> everLooser{
        [&](const MeasuredColumn& column) { return column.name == name; },
        [&](const MeasuredColumn& column) { return sameName(column.name, typed); },
        [&](const MeasuredColumn& column) { return !name.isEmpty() && sameName(column.heading, typed); },
        [&](const MeasuredColumn& column) {
            return sameName(column.name, wanted.name) &&
                   (wanted.unit.isEmpty() || column.unit == wanted.unit) &&
                   (wanted.run.isEmpty() || sameName(column.run, wanted.run));
        },
        [&](const MeasuredColumn& column) { return sameName(column.name, typed + "{1}"); }};
    for (const auto& matches : everLooser) {
        std::vector<int> found;
        for (int index = 0; index < std::ssize(table.columns); ++index) {
            if (matches(table.columns[index]) && (!run || run->has(index)))
                found.push_back(index);
        }
        if (found.size() == 1)
            return useOf(table, found[0]);
    }
    if (const ColumnUse numbered = useOf(table, std::max(typed.toInt(), 0) - 1); numbered.isSet())
        return numbered;
    throw problemIn(table.source, [name, list = columnList(table)] {
        return MeasurementWords::tr("No single column is named “%1”. Give a name or a number from: %2.")
            .arg(excerpt(name), list);
    });
}

int runNamed(const MeasurementTable& table, const std::vector<MeasuredRun>& runs, const QString& name)
{
    const QString typed = foldedName(name).remove(u'#');
    for (int index = 0; index < std::ssize(runs); ++index) {
        if (foldedName(runs[index].name()).remove(u'#') == typed)
            return index;
    }
    const auto bearsIt = [&](const MeasuredColumn& column) {
        return !column.run.isEmpty() && foldedName(column.run).remove(u'#') == typed &&
               std::ranges::any_of(column.values, [](double value) { return !std::isnan(value); });
    };
    if (runs.empty() && std::ranges::any_of(table.columns, bearsIt))
        return 0;
    if (const int place = typed.toInt(); place >= 1 && place <= std::max<std::ptrdiff_t>(std::ssize(runs), 1))
        return place - 1;
    throw problemIn(table.source, [name, runs] {
        if (runs.empty())
            return MeasurementWords::tr("There is only one run, so there is no run “%1”.").arg(excerpt(name));
        return MeasurementWords::tr("No run is named “%1”. Give a name or a number from: %2.")
            .arg(excerpt(name), runList(runs));
    });
}

bool looksLikeBounce(const MeasuredColumn& column)
{
    const ColumnMeaning meaning = meaningOf(column.name);
    const Unit* unit = findUnit(column.unit);
    if (unit && (unit->kind == UnitKind::Angle || unit->kind == UnitKind::AngularVelocity))
        return false;
    if (unit && (unit->kind == UnitKind::Acceleration || unit->kind == UnitKind::Force))
        return true;
    return meaning == ColumnMeaning::Y || meaning == ColumnMeaning::Z || meaning == ColumnMeaning::Height ||
           meaning == ColumnMeaning::Acceleration;
}

} // namespace springlab
