#include "tests/window/Inspection.h"

#include <QAccessible>

namespace springlab {
namespace {

constexpr double overlapSlack = 1.5; // px: boxes that only touch may round into each other

struct Placed {
    const QQuickItem* item;
    const QQuickItem* layer; // what floats over the page, or null for the page
    QRectF box;              // as far as it is scrolled into sight
};

/// A text's letters rather than the room it was given, without the leading above and below them.
QRectF letterBox(const QQuickItem& text)
{
    const QRectF room = WindowRig::boxOf(text);
    QRectF box(room.topLeft(),
               QSizeF(text.property("contentWidth").toDouble(), text.property("contentHeight").toDouble()));
    box.moveCenter(room.center());
    const int alignment = text.property("horizontalAlignment").toInt();
    if (alignment == Qt::AlignLeft)
        box.moveLeft(room.left() + text.property("leftPadding").toDouble());
    else if (alignment == Qt::AlignRight)
        box.moveRight(room.right() - text.property("rightPadding").toDouble());
    const double leading = 0.15 * text.property("font").value<QFont>().pixelSize();
    return box.adjusted(0, leading, 0, -leading);
}

bool spillsSideways(const QRectF& box, const QRectF& room)
{
    return box.left() < room.left() - overlapSlack || box.right() > room.right() + overlapSlack;
}

Placed placeOf(const QQuickItem& item, QRectF box, QStringList& faults)
{
    const QQuickItem* layer = nullptr;
    for (const QQuickItem* above = item.parentItem(); above; above = above->parentItem()) {
        const QRectF room = WindowRig::boxOf(*above);
        const bool frames =
            above->clip() || above->inherits("QQuickAbstractButton") || above->inherits("QQuickRectangle");
        if (frames && spillsSideways(box, room))
            faults << describeItem(item) + " spills out of " + describeItem(*above);
        if (above->clip())
            box &= room;
        if (box.isEmpty())
            break;
        if (!layer && (above->inherits("QQuickPopupItem") || above->objectName() == "toast"))
            layer = above;
    }
    return {&item, layer, box};
}

std::vector<Placed> placeAll(const WindowRig& rig, QStringList& faults)
{
    std::vector<Placed> all;
    for (const QQuickItem* control : rig.controls()) {
        if (std::min(control->width(), control->height()) < 40)
            faults << describeItem(*control) + " is too small for a finger";
        all.push_back(placeOf(*control, WindowRig::boxOf(*control), faults));
    }
    for (const QQuickItem* text : rig.items()) {
        if (!text->inherits("QQuickText") || text->property("contentWidth").toDouble() == 0)
            continue;
        if (text->property("truncated").toBool())
            faults << describeItem(*text) + " is cut short";
        if (text->property("font").value<QFont>().pixelSize() < 14)
            faults << describeItem(*text) + " is too small to read";
        all.push_back(placeOf(*text, letterBox(*text), faults));
    }
    std::erase_if(all, [](const Placed& placed) { return placed.box.isEmpty(); });
    return all;
}

} // namespace

QString describeItem(const QQuickItem& item)
{
    const QString kind = QString(item.metaObject()->className()).section(u'_', 0, 0);
    return QString("%1 %2 “%3”").arg(kind, item.objectName(), item.property("text").toString().left(40));
}

QStringList layoutFaults(const WindowRig& rig)
{
    QStringList faults;
    const std::vector<Placed> all = placeAll(rig, faults);
    const QRectF screen(QPointF(), rig.window().size());
    for (auto first = all.begin(); first != all.end(); ++first) {
        if (!screen.contains(first->box))
            faults << describeItem(*first->item) + " is off the screen";
        for (auto second = std::next(first); second != all.end(); ++second) {
            const QRectF shared = first->box & second->box;
            if (first->layer == second->layer && std::min(shared.width(), shared.height()) > overlapSlack &&
                !first->item->isAncestorOf(second->item))
                faults << describeItem(*first->item) + " overlaps " + describeItem(*second->item);
        }
    }
    return faults;
}

QStringList namelessControls(const WindowRig& rig)
{
    QStringList faults;
    for (QQuickItem* control : rig.controls()) {
        const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(control);
        const QString name = face ? face->text(QAccessible::Name) : QString();
        if (name.trimmed().isEmpty() || name.contains(u'$') || name.contains(u'<'))
            faults << describeItem(*control) + " is announced as “" + name + "”";
    }
    return faults;
}

} // namespace springlab
