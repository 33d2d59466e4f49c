#include "app/models/Vectors.h"

#include "physics/parts/Rail.h"

namespace springlab {
namespace {

constexpr int huesOfNoVector = 3;

template <auto Slot>
Vec2 forceIn(const Moment& moment)
{
    return moment.forces.*Slot;
}

// clang-format off
constexpr std::array<VectorRow, 10> vectorTable{{
    {"gravity", QT_TRANSLATE_NOOP("Vectors", "Gravity"), u'G', "", "N", {0x0072B2, 0x56B4E9},
     forceIn<&Forces::gravity>, [](const Setup& s) { return s.gravity > 0; }},
    {"spring", QT_TRANSLATE_NOOP("Vectors", "Spring force"), u'F', QT_TRANSLATE_NOOP("Vectors", "s"), "N", {0x009E73, 0x2BC79A},
     forceIn<&Forces::spring>, [](const Setup& s) { return s.springLaw != SpringLaw::None; }},
    {"drag", QT_TRANSLATE_NOOP("Vectors", "Air drag"), u'f', "", "N", {0xD55E00, 0xFF8A45},
     forceIn<&Forces::drag>, [](const Setup& s) { return s.drag + s.quadraticDrag > 0; }},
    {"net", QT_TRANSLATE_NOOP("Vectors", "Net force"), u'F', "", "N", {0x17212E, 0xEAEFF6},
     forceIn<&Forces::net>, nullptr},
    {"velocity", QT_TRANSLATE_NOOP("Vectors", "Velocity"), u'v', "", "m/s", {0xA8508A, 0xDE8FC4},
     [](const Moment& m) { return m.state.velocity; }, nullptr},
    {"acceleration", QT_TRANSLATE_NOOP("Vectors", "Acceleration"), u'a', "", "m/s²", {0xB87A00, 0xE6B037},
     [](const Moment& m) { return m.acceleration; }, nullptr},
    {"normal", QT_TRANSLATE_NOOP("Vectors", "Normal force"), u'N', "", "N", {0x7440B8, 0xC3A2FF},
     forceIn<&Forces::normal>, [](const Setup& s) { return s.fittings.rail || s.floor || s.wall; }},
    {"friction", QT_TRANSLATE_NOOP("Vectors", "Friction"), u'F', "f", "N", {0xC21F3A, 0xFF7D8C},
     forceIn<&Forces::friction>, [](const Setup& s) { return s.fittings.rail && s.fittings.rail->isRough(); }},
    {"thread", QT_TRANSLATE_NOOP("Vectors", "Thread’s pull"), u'T', QT_TRANSLATE_NOOP("Vectors", "th"), "N", {0x687500, 0xC3D34A},
     forceIn<&Forces::thread>, [](const Setup& s) { return s.fittings.thread.has_value(); }},
    {"push", QT_TRANSLATE_NOOP("Vectors", "Push"), u'F', QT_TRANSLATE_NOOP("Vectors", "p"), "N", {0x8A5A2B, 0xE0B48A},
     forceIn<&Forces::push>, [](const Setup& s) { return s.fittings.push.has_value(); }},
}};
// clang-format on

Vec2 lineOf(const Setup& setup)
{
    if (setup.fittings.rail) {
        const Vec2 way = railDirection(*setup.fittings.rail);
        return way.x < 0 || (way.x == 0 && way.y < 0) ? -way : way;
    }
    return setup.position.x == 0 && setup.velocity.x == 0 ? Vec2{0, 1} : Vec2{1, 0};
}

} // namespace

std::span<const VectorRow> vectorRows()
{
    return vectorTable;
}

const VectorRow& rowOf(Vector vector)
{
    return vectorTable.at(static_cast<std::size_t>(vector));
}

Vec2 valueOf(Vector vector, const Moment& moment)
{
    return rowOf(vector).read(moment);
}

bool isForce(Vector vector)
{
    return vector == Vector::Net || rowOf(vector).acts != nullptr;
}

bool isAtWork(Vector vector, const Setup& setup)
{
    return !rowOf(vector).acts || rowOf(vector).acts(setup);
}

Hue hueOf(Vector vector)
{
    return static_cast<Hue>(static_cast<int>(vector) + (vector > Vector::Acceleration ? huesOfNoVector : 0));
}

std::optional<Vector> vectorOf(Hue hue)
{
    if (hue >= Hue::Muted && hue <= Hue::SecondGhost)
        return std::nullopt;
    return static_cast<Vector>(static_cast<int>(hue) - (hue > Hue::Acceleration ? huesOfNoVector : 0));
}

Hue hueOfGhost(int ghost)
{
    return ghost == 1 ? Hue::FirstGhost : Hue::SecondGhost;
}

QString unitOf(Vector vector)
{
    return QString::fromUtf8(rowOf(vector).unit);
}

QString layerOf(Vector vector)
{
    return QString::fromLatin1(rowOf(vector).layer);
}

Cast::Cast(std::span<const Setup> setups, Ball ball)
    : spring(std::ranges::any_of(setups, hasSpring)), twoBalls(std::ranges::any_of(setups, hasFreeAnchor))
{
    if (std::ranges::all_of(setups,
                            isPlain)) // its three forces stay, so that a slider at zero moves nothing about
        return;
    subject = twoBalls ? ball : TheBall;
    line = lineOf(setups.front());
    const auto linked =
        std::ranges::find_if(setups, [](const Setup& setup) { return setup.springLaw != SpringLaw::None; });
    link = linked == setups.end() ? SpringLaw::None : linked->springLaw;
    const auto kindOf = [](SpringLaw law) {
        return law == SpringLaw::String || law == SpringLaw::Rod ? law : SpringLaw::Hooke;
    };
    for (const Setup& setup : setups) {
        if (setup.springLaw != SpringLaw::None && kindOf(setup.springLaw) != kindOf(link))
            otherLink = setup.springLaw;
    }
    forces.clear();
    for (std::size_t place = 0; place < vectorTable.size(); ++place) {
        const auto acts = vectorTable.at(place).acts;
        if (acts &&
            std::ranges::any_of(setups, [&](const Setup& setup) { return acts(seenAs(subject, setup)); }))
            forces.push_back(static_cast<Vector>(place));
    }
    forces.push_back(Vector::Net);
}

} // namespace springlab
