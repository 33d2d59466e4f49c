#include "app/models/build/Attachments.h"
#include "app/models/build/Draft.h"

namespace springlab::build {
namespace {

/// A link's last strand, and which of its ends gives way when its length or its direction is typed.
struct Strand {
    Strand(const World& world, const Stretches& all, int index) : link(index)
    {
        const world::Link& own = world.links[index];
        node = own.to.body == none ? 0 : lastNodeOf(own);
        body = nodeOf(own, node).body;
        next = node == 0 ? 1 : node - 1;
        tip = pointOf(world, nodeOf(own, node));
        root = pointOf(world, nodeOf(own, next));
        const std::optional<Hanger> hanger = hangerOf(world, all, body);
        seat = seatOf(world, all, body);
        hangs = hanger && hanger->link == index;
        slides = seat && !seat->on.isArc() && areParallel(tip - root, seat->tangent());
        rootMoves = !hangs && !slides && nodeOf(own, next).body == none;
    }

    [[nodiscard]] Vec2 way() const { return unit(tip - root); }

    /// Makes it this vector, from its root to its tip.
    void become(World& world, Vec2 span) const
    {
        const Vec2 moved = root + span - tip;
        if (rootMoves) {
            const World before = world;
            nodeOf(world.links[link], next).at = tidy(tip - span);
            carry(before, world);
        } else if (slides && seat) {
            slide(world, body, seat->on, seat->along + dot(moved, seat->tangent()));
        } else {
            turnWith(world.bodies[body], perpendicular(way()), perpendicular(unit(span)));
            moveBody(world, body, world.bodies[body].position + moved);
        }
    }

    /// What hangs lower than the floor lifts its support instead.
    void lengthen(World& world, double by) const
    {
        const std::optional<double> floor = floorUnder(stretchesOf(world), root);
        const double length = norm(tip - root) + by;
        become(world, length * way());
        if (const double sunk = floor.value_or(-farAway) - world.bodies[body].position.y;
            sunk > 1e-9 && hangs && nodeOf(world.links[link], next).body == none) {
            const World before = world;
            nodeOf(world.links[link], next).at.y += sunk;
            carry(before, world);
        }
    }

    int link;
    int node;
    int next;
    int body;
    Vec2 tip;
    Vec2 root;
    std::optional<Spot> seat;
    bool hangs;
    bool slides;
    bool rootMoves;
};

} // namespace

void Draft::measureLink(int index)
{
    const world::Link& link = world.links[index];
    if (link.law == SpringLaw::None || !link.over.empty() ||
        (link.from.body == none && link.to.body == none)) {
        if (link.isSpring())
            measureSpring(index);
        return;
    }
    const Strand strand(world, stretches, index);
    const Thing owner{Thing::Link, index};
    const Vec2 span = strand.tip - strand.root;
    const double side = span.x < -1e-9 ? -1 : 1;
    const std::size_t first = measures.size();
    if (link.isSpring()) {
        measureSpring(index);
    } else {
        Measure& reach =
            add({Given::Reach, link.name}, norm(span), owner,
                [=](World& own, double length) { strand.lengthen(own, length - norm(span)); },
                {Mark::Note, {strand.root + 0.5 * span}, {}, side * perpendicular(strand.way())});
        reach.minor = !strand.hangs;
    }
    if (!strand.slides && link.law != SpringLaw::PushOnly) {
        Measure& swing = add({Given::Swing, link.name}, std::abs(angleOf({-span.y, span.x})), owner,
                             [=](World& own, double angle) {
                                 strand.become(own, norm(span) * directionOf(side * angle - 90));
                             },
                             {Mark::Angle, {strand.root}, {{}, strand.way()}, {0, -1}});
        swing.minor = std::abs(span.x * span.y) < 1e-9;
        swing.places = strand.hangs ? strand.body : none;
    }
    const std::optional<double> floor = floorUnder(stretches, strand.root);
    if (floor && strand.hangs && nodeOf(link, strand.next).body == none) {
        add({Given::Rise, link.name}, strand.root.y - *floor, owner,
            [=](World& own, double height) {
                const World before = own;
                nodeOf(own.links[index], strand.next).at.y = tidy(*floor + height);
                carry(before, own);
            },
            {Mark::Span, {strand.root, {0, -1}}, {{strand.root.x, *floor}, {0, -1}}, {-side, 0}, 2})
            .minor = true;
    }
    for (Measure& measure : std::span(measures).subspan(first)) {
        if (measure.places != none || (strand.hangs && measure.given.kind == Given::Reach))
            measure.owners.push_back({Thing::Body, strand.body});
    }
}

void Draft::measureSpring(int index)
{
    const world::Link& link = world.links[index];
    const Thing owner{Thing::Link, index};
    const Vec2 from = pointOf(world, link.from);
    const Vec2 next = pointOf(world, nodeOf(link, 1));
    const double length = link.over.empty() ? norm(next - from) : lengthOf(world, index);
    const double natural = link.restLength.value_or(length);
    Vec2 across = perpendicular(unit(next - from));
    across = across.y < -1e-9 || (std::abs(across.y) <= 1e-9 && across.x < 0) ? -across : across;
    add({Given::Stiffness, link.name}, link.stiffness, owner,
        [index](World& own, double stiffness) { own.links[index].stiffness = stiffness; },
        {Mark::Note,
         {from + 0.4 * std::min(natural, norm(next - from)) * unit(next - from),
          std::abs(across.y) < 1e-9 ? -across : across},
         {},
         std::abs(across.y) < 1e-9 ? -across : across});
    add({Given::Strain, link.name}, 0, owner, {}).minor = !link.over.empty();
    if (!link.over.empty())
        return;
    const Strand strand(world, stretches, index);
    const Vec2 way = strand.way();
    const auto stretchTo = [=](World& own, double wanted) {
        own.links[index].restLength = natural;
        if (wanted > 0)
            strand.lengthen(own, wanted - length);
    };
    // Its end is at the side of a body, a radius short of the centre.
    const Vec2 off = nodeOf(link, strand.node).at == Vec2{} ? -way : Vec2{};
    const Mark::Point free{strand.root + natural * way, off};
    const Mark strain{Mark::Span, free, {strand.tip, off}, across, 1};
    add({Given::NaturalLength, link.name}, natural, owner,
        [=](World& own, double value) {
            stretchTo(own, length + value - natural);
            own.links[index].restLength = value;
        },
        {Mark::Span, {strand.root, -way}, free, -across, 1})
        .minor = true;
    const bool loose = link.law == SpringLaw::PushOnly;
    const Given longer = loose ? Given{Given::Gap, world.bodies[strand.body].name, none, link.name}
                               : Given{Given::Extension, link.name};
    add(
        longer, std::max(length - natural, 0.0), owner,
        [=](World& own, double value) { stretchTo(own, natural + value); },
        loose ? Mark{Mark::Span, strain.second, strain.first, across, 1} : strain)
        .places = strand.body;
    if (link.law != SpringLaw::Cord) {
        add(
            {Given::Compression, link.name}, std::max(natural - length, 0.0), owner,
            [=](World& own, double value) { stretchTo(own, natural - value); }, strain)
            .places = strand.body;
    }
}

} // namespace springlab::build
