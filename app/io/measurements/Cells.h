#pragma once

#include <QStringView>

#include <optional>
#include <vector>

namespace springlab {

inline constexpr std::size_t mostColumns = 200;

struct TextLine {
    QStringView text;
    int number = 0; // from 1, as an editor counts
};

/// Gives the lines of a text that are not blank. A quoted cell may run over several.
class LineReader {
public:
    explicit LineReader(QStringView text) : m_rest(text) {}
    std::optional<TextLine> next();

private:
    QStringView m_rest;
    int m_linesRead = 0;
};

/// The cells without their quotes and padding, and one more than `mostColumns` at most. A space as the
/// separator stands for any run of white space, except that between a number and its unit.
std::vector<QStringView> splitCells(QStringView line, QChar separator);

} // namespace springlab
