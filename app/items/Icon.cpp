#include "app/items/Icon.h"

#include <QSvgRenderer>

namespace springlab {
namespace {

struct Drawing {
    const char* strokes = "";
    const char* solid = "";
};

Drawing iconDrawing(const QString& name)
{
    static const QHash<QString, Drawing> drawings{
        {"play", {"", "M8 5.5V18.5L18.5 12Z"}},
        {"pause", {"", "M7 6H9.5V18H7ZM14.5 6H17V18H14.5Z"}},
        {"step-forward", {"M17.5 6V18", "M6.5 7V17L13.5 12Z"}},
        {"step-back", {"M6.5 6V18", "M17.5 7V17L10.5 12Z"}},
        {"restart", {"M5 13A7.5 7.5 0 1 0 7.2 7L4.5 9.5M4.5 4.5V9.5H9.5"}},
        {"undo", {"M9 5L4.5 9.5L9 14M4.5 9.5H14.5A5 5 0 0 1 14.5 19.5H10"}},
        {"redo", {"M15 5L19.5 9.5L15 14M19.5 9.5H9.5A5 5 0 0 0 9.5 19.5H14"}},
        {"ruler", {"M3 16L16 3L21 8L8 21ZM7 12L9 14M10 9L13 12M13 6L15 8"}},
        {"picture", {"M4 5H20V19H4ZM4 16L9.5 10.5L14 15L16.5 12.5L20 16M15.5 8.5V8.6"}},
        {"clock", {"M3.5 12A8.5 8.5 0 1 0 20.5 12A8.5 8.5 0 1 0 3.5 12ZM12 7V12L15.5 14"}},
        {"chart", {"M4 4V20H20M7 15Q10 4 13 11T20 8"}},
        {"sliders", {"M4 8H20M4 16H20M9 5V11M15 13V19"}},
        {"scissors",
         {"M8.3 8.5L20 18M8.3 15.5L20 6M3.5 6.8A2.7 2.7 0 1 0 8.9 6.8A2.7 2.7 0 1 0 3.5 6.8Z"
          "M3.5 17.2A2.7 2.7 0 1 0 8.9 17.2A2.7 2.7 0 1 0 3.5 17.2Z"}},
        {"flag", {"M6 21V4M6 5H18L15 9L18 13H6"}},
        {"analysis",
         {"M11 13L6 5M5.5 9.5L6 5L10.2 6.4M11 13V21M8 18L11 21L14 18M11 13L20 11M16.5 8.7L20 11L17.7 14.5"}},
        {"eye",
         {"M2.5 12Q12 0.5 21.5 12Q12 23.5 2.5 12Z", "M10.5 12A1.5 1.5 0 1 0 13.5 12A1.5 1.5 0 1 0 10.5 12Z"}},
        {"eye-shut", {"M3 9.5Q12 19.5 21 9.5M12 14.5V18.5M7 13L5 16.5M17 13L19 16.5"}},
        {"expand", {"M14 5H19V10M19 5L13.5 10.5M10 19H5V14M5 19L10.5 13.5"}},
        {"shrink", {"M19 10H14V5M14 10L19.5 4.5M5 14H10V19M10 14L4.5 19.5"}},
        {"fit",
         {"M4.5 9V4.5H9M15 4.5H19.5V9M19.5 15V19.5H15M9 19.5H4.5V15",
          "M11 12A1 1 0 1 0 13 12A1 1 0 1 0 11 12Z"}},
        {"plus", {"M12 6V18M6 12H18"}},
        {"menu", {"M5 7H19M5 12H19M5 17H19"}},
        {"minus", {"M6 12H18"}},
        {"close", {"M6.5 6.5L17.5 17.5M17.5 6.5L6.5 17.5"}},
        {"check", {"M5.5 12.5L10 17L18.5 7.5"}},
        {"down", {"M7.5 10L12 14.5L16.5 10"}},
        {"up", {"M7.5 14L12 9.5L16.5 14"}},
        {"left", {"M14.5 6L8.5 12L14.5 18"}},
        {"right", {"M9.5 6L15.5 12L9.5 18"}},
        {"theme", {"M4 12A8 8 0 1 0 20 12A8 8 0 1 0 4 12Z", "M12 4A8 8 0 0 1 12 20Z"}},
        {"help",
         {"M3 12A9 9 0 1 0 21 12A9 9 0 1 0 3 12ZM9.5 9.7A2.5 2.5 0 1 1 13.2 11.8Q12 12.5 12 13.4M12 "
          "16.7V16.8"}},
        {"present", {"M3 4.5H21M4.5 4.5V15.5H19.5V4.5M12 15.5V17.5L8.5 20.5M12 17.5L15.5 20.5"}},
        {"compare", {"M3 12A6 6 0 1 0 15 12A6 6 0 1 0 3 12ZM9 12A6 6 0 1 0 21 12A6 6 0 1 0 9 12Z"}},
        {"edit", {"M4.5 19.5L5.5 15L16 4.5L19.5 8L9 18.5ZM13.5 7L17 10.5"}},
        {"pen", {"M9 15L10 11L17 4L20 7L13 14ZM3.5 18Q5.5 15 7 18T11 19.5H20"}},
        {"eraser", {"M9 19.5L4 14.5L14 4.5L20.5 11L12 19.5ZM8.5 10L15 16.5M12 19.5H20"}},
        {"trash", {"M4.5 7H19.5M9.5 7V4.5H14.5V7M6.5 7L7.5 20H16.5L17.5 7M10.5 11V16M13.5 11V16"}},
        {"save", {"M5 4.5H16L19.5 8V19.5H5ZM8.5 4.5V9H14.5V4.5M8.5 19.5V13.5H16V19.5"}},
        {"print", {"M7 9V4H17V9M7 16.5H4V9H20V16.5H17M7 13.5H17V20H7Z"}},
        {"table", {"M4 5H20V19H4ZM4 10H20M4 14.5H20M10 5V19"}},
        {"download", {"M12 4V15M7.5 10.5L12 15L16.5 10.5M5 19.5H19"}},
        {"folder", {"M3.5 5.5H9.5L11.5 8H20.5V18.5H3.5Z"}},
        {"book", {"M12 7Q8.5 4.5 3.5 5.5V18Q8.5 17 12 19.5Q15.5 17 20.5 18V5.5Q15.5 4.5 12 7V19.5"}},
        {"info", {"M3.5 12A8.5 8.5 0 1 0 20.5 12A8.5 8.5 0 1 0 3.5 12ZM12 11V16.5M12 7.7V7.8"}},
        {"backspace", {"M8.5 6H20.5V18H8.5L3 12ZM11.5 9.5L16.5 14.5M16.5 9.5L11.5 14.5"}},
        {"warning", {"M12 4L21 19.5H3ZM12 10V13.5M12 16.6V16.7"}},
        {"new", {"M6 3.5H14L18.5 8V20.5H6ZM12.2 10.5V17M9 13.7H15.5"}},
        {"build", {"M3 20H21V9ZM8.2 12.6L6.4 9.6L10.6 7L12.5 10"}},
        {"letter-only", {"M16 9V17M16 12.5A4.2 4.2 0 1 0 16 13.5"}},
        {"tool-ball", {"M5.5 12A6.5 6.5 0 1 0 18.5 12A6.5 6.5 0 1 0 5.5 12Z"}},
        {"tool-block", {"M6 6.5H18V18.5H6Z"}},
        {"tool-plank", {"M2 12H22V16.5H2Z"}},
        {"tool-wedge", {"M3.5 6V18H21Z"}},
        {"tool-cart",
         {"M3 16Q17 16 17 4H21V18H3Z", "M6 20.5A.6 .6 0 1 0 7.2 20.5A.6 .6 0 1 0 6 20.5ZM17 20.5A.6 .6 0 1 0 "
                                       "18.2 20.5A.6 .6 0 1 0 17 20.5Z"}},
        {"tool-spring", {"M2 12H4.5L6.5 7L9.5 17L12.5 7L15.5 17L18 7.5L19.5 12H22"}},
        {"tool-string",
         {"M7 3.5H17M12 3.5Q9.5 9 12 14", "M9.5 18A2.5 2.5 0 1 0 14.5 18A2.5 2.5 0 1 0 9.5 18Z"}},
        {"tool-rod", {"M4.5 17.5L17.5 4.5L19.5 6.5L6.5 19.5Z"}},
        {"tool-pulley", {"M7 9A5 5 0 1 0 17 9A5 5 0 1 0 7 9ZM7 9V21M17 9V17.5M12 9V1.5"}},
        {"tool-floor", {"M2 12H22M7 12L4 17M12 12L9 17M17 12L14 17M22 12L19 17"}},
        {"tool-wall", {"M10 2.5V21.5M10 7L15 3.5M10 12L15 8.5M10 17L15 13.5M10 21.5L15 18"}},
        {"tool-slope", {"M2 5L16 18H22M2 18H11"}},
        {"tool-arc", {"M4 4A14 14 0 0 0 18 18H22"}},
        {"tool-loop", {"M2 19H22M5.5 12.5A6.5 6.5 0 1 0 18.5 12.5A6.5 6.5 0 1 0 5.5 12.5Z"}},
        {"tool-belt",
         {"M5.5 9H18.5A3.5 3.5 0 0 1 18.5 16H5.5A3.5 3.5 0 0 1 5.5 9ZM5.5 12.5H5.6M18.5 12.5H18.6"}},
        {"tool-force", {"M3 17H15M6 11V3.5H11M6 7.2H10", "M15 14L21 17L15 20Z"}},
        {"tool-velocity", {"M3 17H21M17 13.5L21 17L17 20.5M5 5L7.5 11.5L11.5 5"}},
        {"tool-letter",
         {"M7.5 14L12 3L16.5 14M9 10.5H15M3 19.5H21", "M11 19.5A1 1 0 1 0 13 19.5A1 1 0 1 0 11 19.5Z"}},
        {"logo",
         {"M4.5 4.5L7.5 7.5L11.5 6L7.5 12L14.5 9L11.5 14L14.5 14.5",
          "M3 4.5A1.5 1.5 0 1 0 6 4.5A1.5 1.5 0 1 0 3 4.5ZM14.5 17.5A3 3 0 1 0 20.5 17.5A3 3 0 1 0 14.5 "
          "17.5Z"}},
    };
    return drawings.value(name);
}

} // namespace

Icon::Icon(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &Icon::changed, this, [this] { update(); });
}

void Icon::paint(QPainter* painter)
{
    const Drawing drawing = iconDrawing(m_name);
    const auto path = [](const QString& data, const QString& fill) { // newer Qt warns of an empty path
        return data.isEmpty() ? QString() : QStringLiteral("<path fill='%1' d='%2'/>").arg(fill, data);
    };
    const QString svg =
        QStringLiteral("<svg viewBox='0 0 24 24'><g stroke='%1' stroke-width='1.9' stroke-linecap='round' "
                       "stroke-linejoin='round'>%2</g></svg>")
            .arg(m_colour.name(), path(drawing.strokes, "none") + path(drawing.solid, m_colour.name()));
    QSvgRenderer(svg.toUtf8()).render(painter, boundingRect());
}

} // namespace springlab
