#pragma once

#include "app/models/build/Draft.h"
#include "app/models/solution/Legs.h"
#include "app/models/solution/Working.h"

#include <map>

namespace springlab::solution {

using world::Given;

/// A direction, and the line whose angle a problem would give for it.
struct Bearing {
    [[nodiscard]] Bearing operator-() const { return {-way, name, kind, line}; }

    Vec2 way;
    QString name{}; // markup, as in "the slope"
    Given::Kind kind = Given::Angle;
    Vec2 line{}; // if it is square to the way, as a slope is to its normal force
};

/// Part of a velocity. Its size is signed.
struct Component {
    Bearing axis;
    Sum size;
};

/// What is known so far: the problem's numbers under the figure's symbols, and where the working has got to.
class Facts {
    Q_DECLARE_TR_FUNCTIONS(Facts)
public:
    /// What a body has done on one piece of track, or in the air.
    struct Tally {
        int piece = none;
        Sum time{};
        Sum distance{};
        Vec2 shift{};
    };

    explicit Facts(const world::World& start) : m_draft(start) {}

    [[nodiscard]] QStringList shownSymbols() const;
    /// Markup, as in "A and B".
    static QString names(const Shot& shot, Bodies bodies);
    static QString nameOfLink(const Shot& shot, int link);
    /// The surface, the body or the link that exerts it.
    static QString agentOf(const Shot& shot, const world::Hold& hold);
    /// As in "to the left". `onSlope` lets it be "down the slope".
    static QString directionOf(Vec2 way, bool onSlope = false);
    static QString tagOf(const Shot& shot, Bodies bodies);

    Quantity* sought(const QString& letter, double value, const QString& unit, const QString& meaning,
                     const QString& tag = {});
    /// A time, a distance or a heat.
    Quantity* soughtOver(Quantity::Span span, const QString& letter, double value, const QString& unit,
                         const QString& meaning, const QString& tag = {});
    /// The figure's, if it shows that value for one of the `owners`, or with no owners for anything.
    Quantity* shown(std::initializer_list<Given::Kind> kinds, double value,
                    const std::vector<std::string>& owners = {});
    /// The figure's, or else one that is stated once.
    Quantity* datum(Given::Kind kind, double value, const std::vector<std::string>& owners,
                    const QString& meaning, const QString& tag = {});
    Sum gravity(const Shot& shot);
    Sum mass(const Shot& shot, Bodies bodies);
    Sum stiffness(const Shot& shot, int link);
    Sum beltSpeed(double speed);
    /// A spring's stretch or compression. If it is new, it is `stated` or else sought.
    Quantity* strain(const Shot& shot, int link, bool stated);
    /// A distance that the figure fixes. The bodies may have `covered` part of it already.
    Sum length(const Shot& shot, Bodies bodies, const Bearing& along, double value, const QString& meaning,
               const Sum& covered = {});
    /// Of the angle between them. With `seek`, a new angle is an unknown.
    Sum cosine(const Bearing& one, const Bearing& other, bool seek = false);

    /// Each of these works it out, or takes it from the run, unless it is known.
    Sum speed(const Shot& shot, Bodies bodies, const QString& tag = {});
    Sum along(const Shot& shot, Bodies bodies, const Bearing& axis);
    static Bearing headingOf(const Shot& shot, Bodies bodies);
    /// The components are square to each other.
    void remember(const Shot& shot, Bodies bodies, const std::vector<Component>& velocity);
    void rememberDistance(const Shot& shot, Bodies bodies, const Sum& distance);

    Tally& tallyOf(const Shot& shot, int body, int piece);
    /// Adds it up, if it has several parts, and starts it anew.
    void closeTally(const Shot& shot, int body, const QString& piece);

    Working sheet;
    std::map<std::pair<std::string, std::string>, Sum> slips; // so far, of a body on a surface

private:
    struct Memory {
        std::vector<Component> velocity{};
        Sum speed{};
        Sum distance{};
        Tally tally{};
    };

    Memory& memoryOf(const Shot& shot, int body) { return m_memories[shot.world().bodies[body].name]; }
    std::vector<Component> velocityOf(const Shot& shot, Bodies bodies);
    Quantity* stated(Quantity quantity);
    Quantity* knownAngle(double angle, Given::Kind kind);

    build::Draft m_draft;
    std::map<const build::Measure*, Quantity*> m_shown;
    std::vector<Quantity*> m_stated;
    std::vector<Quantity*> m_angles;
    std::map<std::string, std::vector<Quantity*>> m_strains;
    std::map<std::string, Memory> m_memories;
};

inline const Bearing rightwards{{1, 0}};
inline const Bearing upwards{{0, 1}};

} // namespace springlab::solution
