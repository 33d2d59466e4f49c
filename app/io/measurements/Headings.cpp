#include "app/io/measurements/Headings.h"

#include "app/io/measurements/Units.h"

#include <QRegularExpression>

namespace springlab {

Heading splitHeading(const QString& text)
{
    constexpr qsizetype longestHeading = 200;
    const QString heading = text.left(longestHeading).simplified();
    static const QRegularExpression bracketed(R"(^(.*?) ?[(\[【]([^()\[\]【】]*)[)\]】]$)");
    if (const auto match = bracketed.match(heading); match.hasMatch()) {
        const Unit* unit = findUnit(match.captured(2));
        return {match.captured(1), unit ? unit->symbol : match.captured(2).trimmed()};
    }
    static const QRegularExpression joint(" in |[ _,]*/ ?|[ _,]+");
    static const QStringList pixels{"px", "pixel", "pixels", "像素"};
    for (auto joints = joint.globalMatch(heading, 1); joints.hasNext();) {
        const auto match = joints.next();
        const QString tail = heading.mid(match.capturedEnd());
        const Unit* unit = findUnit(tail);
        if (unit || pixels.contains(tail, Qt::CaseInsensitive))
            return {heading.left(match.capturedStart()), unit ? unit->symbol : tail};
    }
    return {heading, {}};
}

ColumnMeaning meaningOf(const QString& name)
{
    const auto whole = [](const QString& pattern) {
        return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
    };
    const auto coordinate = [&](const QString& axis) {
        const QString place = "(pos|position|coord|coordinate|displacement|方向|轴|坐标|位置|位移)*";
        return whole(place + '(' + axis + ')' + place + R"(\d*)");
    };
    static const QList<std::pair<QRegularExpression, ColumnMeaning>> meanings{
        {whole(
             R"((t|time|timet|times|timestamp|elapsed|elapsedtime|seconds|secondselapsed|zeit|temps|tiempo|)"
             R"(tempo|时间t?|时刻t?|時間)\d*)"),
         ColumnMeaning::Time},
        {whole("frames?|step|index|id|no|n|#|row|sample|帧|帧数|帧号|序号|编号"), ColumnMeaning::Counter},
        {coordinate("x|horizontal|横|横向|水平|横坐标x|水平位[置移]x"), ColumnMeaning::X},
        {coordinate("y|vertical|纵|纵向|竖直|垂直|纵坐标y|竖直位[置移]y"), ColumnMeaning::Y},
        {coordinate("z"), ColumnMeaning::Z},
        {whole("h|height|extension|高度[hy]?|伸长量|形变量"), ColumnMeaning::Height},
        {whole("a[yz]?|acc[xyz]?|(linear)?accel(eration)?[xyz]?|(线性)?加速度[axyz]?"),
         ColumnMeaning::Acceleration},
        {whole("θ|φ|theta|phi|angle|(角度|摆角)θ?"), ColumnMeaning::Angle},
    };
    // Tracker adds a track's name or number as a subscript.
    static const QRegularExpression decoration(R"(_\{[^}]*\}|[\s_.\-])");
    const QString plain = name.toLower().remove(decoration);
    for (const auto& [pattern, meaning] : meanings) {
        if (pattern.match(plain).hasMatch())
            return meaning;
    }
    return ColumnMeaning::Unknown;
}

} // namespace springlab
