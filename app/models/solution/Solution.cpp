#include "app/models/solution/Solution.h"

#include "app/io/phases/PhaseWords.h"
#include "app/models/solution/EnergyLeg.h"
#include "app/models/solution/ImpactLaws.h"
#include "app/models/solution/Printer.h"
#include "app/models/solution/SteadyLeg.h"
#include "app/models/text/Markup.h"

#include <list>
#include <variant>

namespace springlab {
namespace solution {
namespace {

/// With more that move apart, the laws would be a wall of symbols.
constexpr std::size_t mostClusters = 4;

/// Goes through the phases in order: what begins in each, the instants within it, and any impact that ends
/// it.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)
public:
    Narrator(Facts& facts, const std::vector<world::Phase>& phases) : m_facts(facts), m_legs(legsOf(phases))
    {
    }

    void tell(const world::Phase& phase, std::size_t index)
    {
        m_facts.sheet.turnTo(index);
        const std::size_t before = m_facts.sheet.steps().size();
        if (phase.repeats > 0) {
            if (!ImpactLaws::sumBounces(m_facts, phase))
                m_facts.sheet.say(tr("What went before is repeated, by the same laws."));
            return;
        }
        for (const Leg& leg : m_legs) {
            if (leg.phase == index)
                begin(leg);
        }
        m_opening.clear();
        std::vector<std::pair<const Stop*, Worker*>> stops;
        for (Worker& worker : m_workers) {
            for (const Stop& stop : worker.leg.stops) {
                if (stop.phase == index)
                    stops.emplace_back(&stop, &worker);
            }
        }
        std::ranges::stable_sort(stops, {}, [](const auto& each) { return each.first->shot.time; });
        for (const auto& [stop, worker] : stops) {
            head(*worker, *stop);
            std::visit([at = stop](auto& laws) { laws.reach(*at); }, worker->laws);
        }
        if (m_opening.isEmpty() && !phase.ending.happenings.empty())
            m_opening =
                asMarkup(PhaseWords::clause(phase.ending.before.now(), phase.ending.happenings.front()));
        ImpactLaws::work(m_facts, phase.ending);
        m_facts.sheet.head({});
        const Shot end(phase.ending.before, phase.end());
        if (m_facts.sheet.steps().size() == before && !end.isAtRest(bitOf(end.model().bodyCount()) - 1))
            m_facts.sheet.say(tr("The motion goes on as before."));
    }

private:
    struct Worker {
        const Leg& leg;
        std::variant<SteadyLeg, EnergyLeg> laws;
        QString since; // what its distances and times count from
    };

    void begin(const Leg& leg)
    {
        m_facts.sheet.head({});
        if (leg.clusters.size() > mostClusters)
            return m_facts.sheet.say(
                tr("%1 are too many to work out by hand.").arg(Facts::names(leg.start, leg.bodies)));
        using Laws = decltype(Worker::laws);
        m_workers.push_back({leg,
                             leg.isSteady() ? Laws(SteadyLeg(m_facts, leg)) : Laws(EnergyLeg(m_facts, leg)),
                             leg.start.time > 0 ? m_opening : QString()});
        std::visit([](auto& laws) { laws.begin(); }, m_workers.back().laws);
    }

    void head(Worker& worker, const Stop& stop)
    {
        const Leg& leg = worker.leg;
        const Happening* chief = stop.find({Happening::Reaches});
        chief = chief ? chief : stop.ends ? nullptr : stop.find({Happening::Longest, Happening::Shortest});
        chief = chief || stop.ends ? chief : stop.find({Happening::Highest, Happening::Lowest});
        const QString clause =
            asMarkup(PhaseWords::clause(stop.shot.frame.now(), chief ? *chief : stop.happenings.front()));
        m_facts.sheet.head(stop.phase == leg.phase
                               ? tr("Until %1").arg(clause)
                               : tr("From phase %2 until %1").arg(clause).arg(leg.phase + 1),
                           clause, worker.since);
        if (stop.ends && (m_opening.isEmpty() || !stop.letter.isEmpty()))
            m_opening = clause;
        if (std::holds_alternative<SteadyLeg>(worker.laws) && stop.find({Happening::Turns}) &&
            stop.shot.isAtRest(leg.bodies))
            worker.since = clause;
    }

    Facts& m_facts;
    std::vector<Leg> m_legs;
    std::list<Worker> m_workers;
    QString m_opening; // the clause that ended the last phase
};

std::vector<WorkedPhase::Slip> slipsIn(const world::Phase& phase)
{
    std::vector<WorkedPhase::Slip> slips;
    const Shot start(phase.first, phase.start);
    for (const world::Hold& hold : start.holds) {
        const int under = firstOf(hold.gradient.bodies() & ~bitOf(hold.bond.body));
        if (phase.repeats == 0 && hold.bond.grip == world::Bond::Sliding && !isNil(hold.friction) &&
            (under != none || hold.surface.speed != 0)) {
            slips.push_back({start.world().bodies[hold.bond.body].name,
                             under == none ? "" : start.world().bodies[under].name,
                             -hold.surface.speed * perpendicular(hold.gradient.of(hold.bond.body))});
        }
    }
    return slips;
}

} // namespace
} // namespace solution

Solution Solution::of(const world::World& world, const std::vector<world::Edit>& edits, double duration,
                      const KeepGoing& keepGoing)
{
    Solution made;
    if (world.bodies.empty())
        return made;
    const std::vector<world::Phase> phases = phasesOf(world, edits, duration, keepGoing, mostPhases);
    solution::Facts facts(world);
    solution::Narrator narrator(facts, phases);
    for (const world::Phase& phase : phases) {
        checkIn(keepGoing, 1);
        narrator.tell(phase, made.phases.size());
        made.phases.push_back({phase, PhaseWords::ending(phase), {}, solution::slipsIn(phase)});
    }
    solution::Printer(facts.sheet.steps(), facts.shownSymbols()).print(made);
    made.data << facts.sheet.premises;
    for (QStringList* texts : {&made.data, &made.questions, &made.answers})
        std::ranges::transform(*texts, texts->begin(), PhaseWords::sentence);
    made.data.removeDuplicates();
    return made;
}

} // namespace springlab
