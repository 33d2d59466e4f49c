#include "app/io/measurements/Headings.h"

#include "app/io/measurements/Units.h"

#include <QRegularExpression>

namespace springlab {

namespace {

const QString& runLabelPattern()
{
    static const QString pattern =
        R"((?:run|trial|data ?set|s[ée]rie|messung|messreihe|durchlauf|lauf|versuch|essai|ensayo|ejecución|)"
        R"(运行|实验|数据[组集])[ _]?[#№]? ?\d+|第.{1,3}[次组])";
    return pattern;
}

QRegularExpression caselessPattern(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

Heading nameAndUnit(const QString& heading)
{
    static const QRegularExpression arduinoClock = caselessPattern(R"(^(millis|micros)(\(\))?$)");
    if (const auto match = arduinoClock.match(heading); match.hasMatch())
        return {match.captured(1), heading.startsWith("mil", Qt::CaseInsensitive) ? "ms" : "µs"};
    static const QRegularExpression bracketed(R"(^(.*?) ?[(\[【]([^()\[\]【】]*)[)\]】]$)");
    if (const auto match = bracketed.match(heading); match.hasMatch()) {
        const Unit* unit = findUnit(match.captured(2));
        return {match.captured(1), unit ? unit->symbol : match.captured(2).trimmed()};
    }
    static const QRegularExpression joint(" in |[ _,]*/ ?|[ _,:]+");
    for (auto joints = joint.globalMatch(heading, 1); joints.hasNext();) {
        const auto match = joints.next();
        const QString tail = heading.mid(match.capturedEnd());
        const Unit* unit = findUnit(tail);
        if (unit || namesPixels(tail) || match.captured() == " / ")
            return {heading.left(match.capturedStart()), unit ? unit->symbol : tail};
    }
    return {heading, {}};
}

ColumnMeaning meaningInWords(const QString& name)
{
    // Chinese has no spaces, and its characters count as none of a word's letters here.
    const auto words = [](const QString& pattern) {
        return QRegularExpression("(?<![a-z])(" + pattern + ")(?![a-z])");
    };
    static const QList<std::pair<QRegularExpression, ColumnMeaning>> meanings{
        {words("auto.?[ck]orr?[eé]la\\w*|[ck]orr?[eé]la\\w*|fft|fourier|spectrum|spektrum|time ?shift|lag|"
               "zeitverschiebung|自相关|自相關|频谱|时移"),
         ColumnMeaning::Analysis},
        {words("abs|absolut\\w*|betrag|magnitude|energy|energie|error|绝对|误差|能"), ColumnMeaning::Unknown},
        {words("acc|accel\\w*|accélération|acelera\\w*|\\w*beschleunigung|ускорение|加速度"),
         ColumnMeaning::Acceleration},
        {words("velo[cz]i\\w*|speed|vitesse|\\w*geschwindigkeit|скорость|速度"), ColumnMeaning::Velocity},
        {words("force|kraft|fuerza|forza|tension|сила|力"), ColumnMeaning::Force},
        {words("angle|angular|\\w*winkel|[áâa]ngulo|angolo|угол|角"), ColumnMeaning::Angle},
        {words("time|zeit|temps|tiempo|tempo|tijd|millis|micros|время|时间|時間"), ColumnMeaning::Time},
        {words("height|höhe|hoehe|hauteur|altura|altezza|высота|高度"), ColumnMeaning::Height},
        {words("pos|posi[tczç]\\w*|dist|distan\\w*|displacement|weg|ort|strecke|abstand|auslenkung|[eé]"
               "longation|"
               "déplacement|desplazamiento|положение|координата|位置|位移|距离|距離"),
         ColumnMeaning::Position},
    };
    static const QRegularExpression axis = words("[xyz]");
    const QString lower = name.toLower();
    for (const auto& [pattern, meaning] : meanings) {
        if (!pattern.match(lower).hasMatch())
            continue;
        const auto letter = axis.match(lower);
        return meaning == ColumnMeaning::Position && letter.hasMatch() ? plainMeaningOf(letter.captured())
                                                                       : meaning;
    }
    return ColumnMeaning::Unknown;
}

} // namespace

Heading splitHeading(const QString& text)
{
    constexpr qsizetype longestHeading = 200;
    QString heading = text.left(longestHeading).simplified();
    static const QRegularExpression quotedName(R"re(^"([^"]+)" )re"); // CASSY: "Weg" s / m
    heading.replace(quotedName, R"(\1 )");

    static const QList<QRegularExpression> labelled{
        caselessPattern(R"(^(?<rest>.+?)[ ,_-]+\(?(?<run>)" + runLabelPattern() +
                        R"()\)?(?<unit> ?[(\[].*)?$)"),
        caselessPattern("^(?<run>" + runLabelPattern() + ")[ :,_-]+(?<rest>[^ (\\[].*)$"),
        caselessPattern(R"(^(?<run>[^:()\[\]]+): ?(?<rest>[^ (\[].*)$)"),
        caselessPattern(R"(^(?<rest>.+\([^()]+\)) (?<run>[^()\[\]/]{2,})$)")};
    for (const QRegularExpression& pattern : labelled) {
        const auto match = pattern.match(heading);
        if (match.hasMatch() && !findUnit(match.captured("rest")) && !findUnit(match.captured("run"))) {
            Heading parts = nameAndUnit(match.captured("rest") + match.captured("unit"));
            parts.run = match.captured("run").trimmed();
            return parts;
        }
    }
    return nameAndUnit(heading);
}

Heading splitHeading(const QString& text, const QString& unitBelow)
{
    Heading heading = splitHeading(text);
    if (unitBelow.isEmpty())
        return heading;
    const Heading inBrackets = splitHeading(unitBelow);
    const QString written = inBrackets.name.isEmpty() ? inBrackets.unit : unitBelow;
    const QString above = symbolInCell(heading.unit);
    const QString below = symbolInCell(written);
    if (heading.unit == written || (!above.isEmpty() && (below.isEmpty() || below == above)))
        return heading;
    // In "Weg s" over "m", or "x(t)" over "cm", what looked like a unit is part of the name.
    const Unit* first = findUnit(above);
    const Unit* second = findUnit(below);
    const bool isSymbol =
        first && second && first->kind != second->kind && !text.endsWith(u')') && !text.endsWith(u']');
    if (above.isEmpty() || isSymbol)
        return splitHeading(text + " (" + written + ')');
    heading.rivalUnit = below;
    return heading;
}

bool namesRun(const QString& text)
{
    static const QRegularExpression label =
        caselessPattern(QRegularExpression::anchoredPattern(runLabelPattern()));
    return label.match(text).hasMatch();
}

ColumnMeaning meaningOf(const QString& name)
{
    const ColumnMeaning plain = plainMeaningOf(name);
    return plain == ColumnMeaning::Unknown ? meaningInWords(name) : plain;
}

ColumnMeaning plainMeaningOf(const QString& name)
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
    // Tracker adds a track's name or number as a subscript, and phyphox numbers a name that it repeats.
    static const QRegularExpression decoration(R"(_\{[^}]*\}| \d+$|[\s_.\-])");
    const QString plain = name.toLower().remove(decoration);
    for (const auto& [pattern, meaning] : meanings) {
        if (pattern.match(plain).hasMatch())
            return meaning;
    }
    return ColumnMeaning::Unknown;
}

} // namespace springlab
