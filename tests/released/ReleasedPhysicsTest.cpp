// Code that was written against physics/ of release 540705a must still compile and link. Nothing here is ever
// taken out or changed. A function may gain a parameter that has a default, and a struct may gain a field.

#include "physics/AccurateSolver.h"
#include "physics/AnchorTrap.h"
#include "physics/Axes.h"
#include "physics/Cuts.h"
#include "physics/Energy.h"
#include "physics/Equilibrium.h"
#include "physics/Events.h"
#include "physics/Forces.h"
#include "physics/Forecast.h"
#include "physics/GeneralStep.h"
#include "physics/KeepGoing.h"
#include "physics/ModeChoice.h"
#include "physics/Moment.h"
#include "physics/PartParameters.h"
#include "physics/Reactions.h"
#include "physics/Ripples.h"
#include "physics/Run.h"
#include "physics/Sampler.h"
#include "physics/SeriesStep.h"
#include "physics/Setup.h"
#include "physics/Solvers.h"
#include "physics/Start.h"
#include "physics/State.h"
#include "physics/Stepper.h"
#include "physics/Ticks.h"
#include "physics/Transitions.h"
#include "physics/Vec2.h"
#include "physics/Witness.h"
#include "physics/analysis/Account.h"
#include "physics/analysis/Accountant.h"
#include "physics/analysis/Oscillation.h"
#include "physics/analysis/Poincare.h"
#include "physics/analysis/Record.h"
#include "physics/analysis/Spectrum.h"
#include "physics/analysis/Theory.h"
#include "physics/fit/CurveModels.h"
#include "physics/fit/FirstGuess.h"
#include "physics/fit/Fit.h"
#include "physics/fit/LeastSquares.h"
#include "physics/fit/Misfit.h"
#include "physics/fit/PairDoubt.h"
#include "physics/fit/Periodogram.h"
#include "physics/fit/Release.h"
#include "physics/fit/StagedFit.h"
#include "physics/fit/Strays.h"
#include "physics/fit/SwingModel.h"
#include "physics/fit/TimeSeries.h"
#include "physics/fit/WaveReport.h"
#include "physics/parts/Constraint.h"
#include "physics/parts/Drag.h"
#include "physics/parts/Drive.h"
#include "physics/parts/Gravity.h"
#include "physics/parts/Part.h"
#include "physics/parts/Parts.h"
#include "physics/parts/Push.h"
#include "physics/parts/QuadraticDrag.h"
#include "physics/parts/Rail.h"
#include "physics/parts/Spring.h"
#include "physics/parts/Stop.h"
#include "physics/parts/String.h"
#include "physics/trials/Formulas.h"
#include "physics/trials/Line.h"
#include "physics/trials/Measure.h"
#include "physics/trials/Probe.h"
#include "physics/trials/RailTilt.h"
#include "physics/trials/Rest.h"
#include "physics/trials/Trial.h"
#include "physics/trials/Variation.h"
#include "tests/support/Suite.h"

// NOLINTBEGIN(bugprone-macro-parentheses): names and types cannot be bracketed
#define FUNCTION(name, ...)                                                                                  \
    keep<__VA_ARGS__>(                                                                                       \
        []<typename... All>(All&&... all) -> decltype(auto) { return name(std::forward<All>(all)...); })
/// The signature's first parameter is the object.
#define MEMBER(name, ...)                                                                                    \
    keep<__VA_ARGS__>([]<typename... All>(auto& it, All&&... all) -> decltype(auto) {                        \
        return it.name(std::forward<All>(all)...);                                                           \
    })
#define FIELDS(Type, types, ...)                                                                             \
    keep<void(const Type&)>([](const Type& it) { Fields<void types>::are(__VA_ARGS__); })
// NOLINTEND(bugprone-macro-parentheses)

namespace springlab {

class ReleasedPhysicsTest : public QObject {
    Q_OBJECT

    template <typename Signature>
    struct Fields;
    template <typename... Types>
    struct Fields<void(Types...)> {
        static void are(const Types&... /*fields*/) {}
    };

    /// A call that is stored has to be linked, though it is never made.
    template <typename Signature, typename Call>
    void keep(Call /*call*/)
    {
        m_calls.push_back(reinterpret_cast<void (*)()>(caller<Call>(static_cast<Signature*>(nullptr))));
    }
    template <typename Call, typename Result, typename... Parameters>
    static auto caller(Result (* /*signature*/)(Parameters...))
    {
        static_assert(std::is_same_v<std::invoke_result_t<Call, Parameters...>, Result>);
        return +[](Parameters... all) { (void)Call()(std::forward<Parameters>(all)...); };
    }
    template <typename Type, typename... Parameters>
    void constructor()
    {
        keep<Type(Parameters...)>([](Parameters... all) { return Type(std::forward<Parameters>(all)...); });
    }
    template <typename... Types>
    static void types()
    {
    }
    static void values(const auto&... /*values*/) {}

    void nameEverything()
    {
        // AccurateSolver.h
        FUNCTION(accurateStep, State(const Setup&, const State&, double));
        FUNCTION(countedAccurateStep, State(const Setup&, const State&, double, std::int64_t&));
        FUNCTION(plainStep, State(const Setup&, const State&, double, std::int64_t&));

        // AnchorTrap.h
        FUNCTION(stepInAnchorTrap, std::optional<State>(const Setup&, const State&, double));

        // Axes.h
        FIELDS(Axes, (AxesKind, Vec2, Vec2), it.kind, it.first, it.second);
        MEMBER(resolve, Vec2(const Axes&, Vec2));
        FUNCTION(axesAt, Axes(AxesKind, const Moment&, const std::optional<Rail>&));
        FUNCTION(axesAt, Axes(AxesKind, const Moment&));
        FUNCTION(isAtRest, bool(const Moment&));
        FUNCTION(roundToAddUp, void(std::span<double>, double));
        values(AxesKind::Cartesian, AxesKind::Spring, AxesKind::Path, AxesKind::Rail);

        // Cuts.h
        FIELDS(Cut, (double, Tie), it.time, it.tie);
        static_assert(std::equality_comparable<Cut>);
        FUNCTION(hasTie, bool(const Setup&, Tie));
        FUNCTION(withCut, Setup(Setup, Tie));
        FUNCTION(withTiesOf, Setup(Setup, const Setup&));
        FUNCTION(onlyCuts, bool(const Edit&, const Edit&));
        FUNCTION(cutsIn, std::vector<Cut>(const Run&));
        FUNCTION(followCuts, bool(Run&, const std::vector<Cut>&, const KeepGoing&));
        FUNCTION(followCuts, bool(Run&, const std::vector<Cut>&));
        values(Tie::Link, Tie::Thread, Tie::AnchorThread, allTies, earliestCut);

        // Energy.h
        FUNCTION(energyOf, Energy(const Setup&, const State&));

        // Equilibrium.h
        FUNCTION(placedAtRest, std::optional<Setup>(const Setup&, std::int64_t, const KeepGoing&));
        FUNCTION(placedAtRest, std::optional<Setup>(const Setup&));

        // Events.h
        FUNCTION(findEvent, std::optional<double>(Run&, Event, double, Direction, const KeepGoing&, Ball));
        FUNCTION(findEvent, std::optional<double>(Run&, Event, double, Direction));
        values(Event::Lowest, Event::Highest, Event::Fastest, Event::NaturalLength, Event::SameVelocity,
               Event::LeavesContact, Event::GoesSlack, Event::ComesToRest, eventIds, Direction::Back,
               Direction::Forward);

        // Forces.h
        FUNCTION(hasConstraints, bool(const Setup&));
        FUNCTION(forcesAt, Forces(const Setup&, Vec2, Vec2));
        FUNCTION(accelerationAt, Vec2(const Setup&, Vec2, Vec2));
        FUNCTION(plainAcceleration, Vec2(const Setup&, Vec2, Vec2));
        FUNCTION(dragPower, double(const Setup&, Vec2));
        FUNCTION(fastestRate, double(const Setup&, const State&));

        // Forecast.h
        FIELDS(Reach, (Vec2, Vec2, double, double, double, double, double, Vec2, Vec2, bool, bool), it.low,
               it.high, it.force, it.drag, it.net, it.speed, it.acceleration, it.lowNear, it.highNear,
               it.followsAnchor, it.empty);
        MEMBER(include, void(Reach&, const Moment&));
        MEMBER(covers, bool(const Reach&, const Moment&));
        FUNCTION(focusOf, Vec2(const Moment&, bool));
        FUNCTION(travels, bool(const Setup&, const std::vector<Moment>&));
        FUNCTION(forecast, std::vector<Moment>(const Setup&, const Moment&));

        // GeneralStep.h
        FUNCTION(generalStep, State(const Setup&, State, double, std::int64_t&, const Witness*));
        FUNCTION(generalStep, State(const Setup&, State, double, std::int64_t&));
        FUNCTION(timeToCover, double(double, double, double));

        // KeepGoing.h
        FUNCTION(partOf, KeepGoing(const KeepGoing&, double, double));
        types<KeepGoing>();

        // ModeChoice.h
        FIELDS(Margin, (double, double), it.size, it.rate);
        FUNCTION(marginsOf, void(const Setup&, const State&, const Reactions&, std::vector<Margin>&));
        FUNCTION(chooseModes, bool(const Setup&, State&, const Witness*));
        FUNCTION(chooseModes, bool(const Setup&, State&));
        FUNCTION(keepToModes, void(const Setup&, State&, const Witness*));
        FUNCTION(keepToModes, void(const Setup&, State&));

        // Moment.h
        FIELDS(Moment,
               (double, State, Forces, Vec2, double, double, double, Energy, double, double, Forces, Vec2,
                Vec2, Vec2, Vec2, Vec2),
               it.time, it.state, it.forces, it.acceleration, it.length, it.extension, it.tension, it.energy,
               it.outsideWork, it.ledgerError, it.anchorForces, it.anchorAcceleration, it.momentum,
               it.anchorMomentum, it.centre, it.centreVelocity);
        FUNCTION(seenAs, Moment(Ball, Moment));
        FUNCTION(seenAs, Setup(Ball, Setup));
        FIELDS(Books, (double, double), it.startTotal, it.outsideWork);
        FUNCTION(observe, Moment(const Setup&, const State&, double, const Books&));
        FUNCTION(givenState, State(const Setup&));
        FUNCTION(startState, State(const Setup&));
        FUNCTION(continuedFrom, Setup(Setup, const State&));
        FUNCTION(openBooks, Books(const Setup&));

        // PartParameters.h
        FIELDS(PartParameter, (std::string, Parameter, Ball, double* (*)(Setup&, Ball)), it.key, it.range,
               it.ball, it.find);
        MEMBER(in, double*(const PartParameter&, Setup&));
        FUNCTION(partParameters, const std::vector<PartParameter>&());
        FUNCTION(findPartParameter, const PartParameter*(std::string_view));

        // Reactions.h
        MEMBER(add, void(Few<Demand>&, const Demand&));
        MEMBER(size, std::size_t(const Few<Demand>&));
        MEMBER(operator[], const Demand&(const Few<Demand>&, std::size_t));
        MEMBER(begin, const Demand*(const Few<Demand>&));
        MEMBER(end, const Demand*(const Few<Demand>&));
        values(Few<Demand>::most);
        FUNCTION(constraintsOf, Few<Constraint>(const Setup&, const State&));
        FIELDS(Demand, (PerBall, PerBall, double, Vec2 Forces::*), it.gradient, it.effect, it.wanted,
               it.slot);
        FIELDS(Supply, (std::array<double, Few<Demand>::most>, PerBall, bool), it.sizes, it.change,
               it.determinate);
        FUNCTION(meet, Supply(const Setup&, const Few<Demand>&));
        FIELDS(Reactions,
               (std::array<Forces, 2>, PerBall, double, double, double, bool, Few<Constraint>,
                std::array<double, Few<Constraint>::most>),
               it.forces, it.acceleration, it.heatPower, it.outsidePower, it.forceScale, it.determinate,
               it.constraints, it.holds);
        FUNCTION(reactionsAt, Reactions(const Setup&, State&));

        // Ripples.h
        FIELDS(Viewpoint, (Run&, Ball), it.run, it.subject);
        MEMBER(at, Moment(const Viewpoint&, double));
        constructor<RippleFilter, const Viewpoint&, RippleFilter::Level, double, KeepGoing>();
        MEMBER(isRipple, bool(RippleFilter&, double));
        types<RippleFilter::Level>();

        // Run.h
        FIELDS(Edit, (double, Setup, bool, Edit::Keeps), it.time, it.setup, it.held, it.keeps);
        FIELDS(Edit::Keeps, (bool, bool, bool), it.position, it.velocity, it.anchorVelocity);
        static_assert(std::equality_comparable<Edit::Keeps>);
        static_assert(std::equality_comparable<Edit>);
        constructor<Run, const Setup&, std::span<const Edit>, const KeepGoing&>();
        constructor<Run, const Setup&>();
        FIELDS(Run::Refusal, (StartFault, double), it.fault, it.time);
        MEMBER(refusal, const std::optional<Run::Refusal>&(const Run&));
        MEMBER(origin, const Setup&(const Run&));
        MEMBER(startTime, double(const Run&));
        MEMBER(endTime, double(const Run&));
        MEMBER(extendTo, bool(Run&, double));
        MEMBER(extendTo, bool(Run&, double, const KeepGoing&));
        MEMBER(blewUp, bool(const Run&));
        MEMBER(lookAheadTo, bool(Run&, double));
        MEMBER(truncate, void(Run&, double));
        MEMBER(edit, void(Run&, double, const Setup&, bool));
        MEMBER(edit, void(Run&, double, const Setup&));
        MEMBER(carriedOverAt, Setup(const Run&, double, Setup));
        MEMBER(faultOfEdit, std::optional<StartFault>(const Run&, double, const Setup&, bool));
        MEMBER(setZeroHeight, void(Run&, double));
        MEMBER(at, Moment(const Run&, double));
        MEMBER(justBefore, Moment(const Run&, double));
        MEMBER(setupJustBefore, Setup(const Run&, double));
        MEMBER(setupAt, Setup(const Run&, double));
        MEMBER(tickAt, double(const Run&, double));
        MEMBER(edits, std::optional<std::vector<Edit>>(const Run&));
        MEMBER(stages, std::vector<Edit>(const Run&));
        MEMBER(editTimes, std::vector<double>(const Run&, double, double));
        MEMBER(undisturbedSince, double(const Run&, double));
        MEMBER(firstIndex, Run::Index(const Run&));
        MEMBER(lastIndex, Run::Index(const Run&));
        MEMBER(indexAt, Run::Index(const Run&, double));
        MEMBER(timeOf, double(const Run&, Run::Index));
        MEMBER(stateOf, State(const Run&, Run::Index));
        MEMBER(momentOf, Moment(const Run&, Run::Index));
        MEMBER(followsEdit, bool(const Run&, Run::Index));
        MEMBER(lastCarried, Run::Index(const Run&, Run::Index));
        MEMBER(outrunsTicks, bool(const Run&, Run::Index));
        MEMBER(withinTick, std::vector<Moment>(const Run&, Run::Index));
        values(Run::historyLength);
        types<Run::Index>();

        // Sampler.h
        constructor<Sampler, const Setup&, double>();
        MEMBER(interval, double(const Sampler&));
        MEMBER(next, std::optional<Moment>(Sampler&));
        MEMBER(reached, double(const Sampler&));

        // SeriesStep.h
        FUNCTION(seriesStep, std::optional<State>(const Setup&, const State&, double));
        FUNCTION(seriesStep, std::optional<State>(const Setup&, const State&, Vec2, double));

        // Setup.h
        FUNCTION(fittingsOf, Fittings & (Setup&, Ball));
        FUNCTION(fittingsOf, const Fittings&(const Setup&, Ball));
        FIELDS(Rail, (double, double, double), it.angle, it.friction, it.staticFriction);
        MEMBER(isRough, bool(const Rail&));
        static_assert(std::equality_comparable<Rail>);
        FIELDS(Fittings, (std::optional<Rail>, std::optional<Vec2>, std::optional<Vec2>), it.rail, it.push,
               it.thread);
        static_assert(std::equality_comparable<Fittings>);
        FIELDS(Anchor, (double, Vec2, Vec2, double, Vec2, Fittings), it.mass, it.velocity, it.amplitude,
               it.frequency, it.acceleration, it.fittings);
        static_assert(std::equality_comparable<Anchor>);
        FIELDS(Carried, (Vec2, double, std::array<double, 2>), it.anchorPosition, it.drivePhase,
               it.threadLengths);
        static_assert(std::equality_comparable<Carried>);
        FIELDS(Setup,
               (double, double, double, double, double, SpringLaw, Vec2, Vec2, double, Solver, double, double,
                Fittings, std::optional<double>, std::optional<double>, std::optional<Anchor>, Carried),
               it.mass, it.gravity, it.stiffness, it.restLength, it.drag, it.springLaw, it.position,
               it.velocity, it.zeroHeight, it.solver, it.timeStep, it.quadraticDrag, it.fittings, it.floor,
               it.wall, it.anchor, it.carried);
        static_assert(std::equality_comparable<Setup>);
        FUNCTION(isPlain, bool(const Setup&));
        FUNCTION(hasFreeAnchor, bool(const Setup&));
        FUNCTION(hasDrivenAnchor, bool(const Setup&));
        FUNCTION(hasSpring, bool(const Setup&));
        FUNCTION(hasRigidLink, bool(const Setup&));
        FUNCTION(freeBalls, std::span<const Ball>(const Setup&));
        FUNCTION(massOf, double(const Setup&, Ball));
        FUNCTION(startOf, Vec2(const Setup&, Ball));
        FIELDS(Parameter, (std::string_view, std::string_view, double, double, double Setup::*, int), it.key,
               it.unit, it.minimum, it.maximum, it.member, it.version);
        MEMBER(allows, bool(const Parameter&, double));
        FUNCTION(findParameter, const Parameter*(std::string_view));
        FUNCTION(bounceRate, double(const Setup&));
        FUNCTION(hangingLength, double(const Setup&));
        FUNCTION(slowestPeriod, double(const Setup&));
        values(SpringLaw::Hooke, SpringLaw::Cord, SpringLaw::AlwaysPull, SpringLaw::PushOnly,
               SpringLaw::String, SpringLaw::Rod, SpringLaw::None, springLawIds, Solver::Accurate,
               Solver::Rk4, Solver::Verlet, Solver::SemiImplicitEuler, Solver::Euler, parameters,
               coordinateLimit);

        // Solvers.h
        FIELDS(SolverInfo, (Solver, std::string_view, int, State (*)(const Setup&, const State&, double)),
               it.solver, it.id, it.order, it.step);
        FUNCTION(solvers, std::span<const SolverInfo>());
        FUNCTION(solverInfo, const SolverInfo&(Solver));

        // Start.h
        FUNCTION(faultOf, std::optional<StartFault>(const Setup&, bool));
        FUNCTION(faultOf, std::optional<StartFault>(const Setup&));
        FUNCTION(tautened, Setup(Setup));
        FUNCTION(drawnOntoParts, Setup(Setup, bool));
        FUNCTION(drawnOntoParts, Setup(Setup));
        values(StartFault::NoLength, StartFault::BeyondString, StartFault::OffRod, StartFault::BeyondThread,
               StartFault::UnderFloor, StartFault::BehindWall, StartFault::AcrossRail, StartFault::AlongRod,
               StartFault::FixedStep, StartFault::LocksOnRail, StartFault::ForcesLeftOpen);

        // State.h
        MEMBER(template get<2>, double(const State&));
        static_assert(std::tuple_size_v<State> == 3);
        FIELDS(Modes,
               (std::uint16_t, std::array<std::int8_t, 2>, std::array<std::int8_t, 2>, std::int8_t, bool),
               it.holding, it.grip, it.side, it.stretch, it.chosen);
        static_assert(std::equality_comparable<Modes>);
        FIELDS(State, (Vec2, Vec2, double, Vec2, Vec2, double, double, Modes), it.position, it.velocity,
               it.heat, it.anchorPosition, it.anchorVelocity, it.work, it.clock, it.modes);
        MEMBER(positionOf, Vec2 & (State&, Ball));
        MEMBER(positionOf, Vec2(const State&, Ball));
        MEMBER(velocityOf, Vec2 & (State&, Ball));
        MEMBER(velocityOf, Vec2(const State&, Ball));
        MEMBER(link, Vec2(const State&));
        static_assert(std::equality_comparable<State>);
        values(Ball::TheBall, Ball::TheAnchor, bothBalls, Modes::Grip::Stuck, Modes::Grip::Sliding,
               Modes::Grip::Straining);

        // Stepper.h
        constructor<Stepper, const Setup&>();
        MEMBER(setup, const Setup&(const Stepper&));
        MEMBER(isAccurate, bool(const Stepper&));
        MEMBER(stepLength, double(const Stepper&));
        MEMBER(shortestTick, double(const Stepper&));
        MEMBER(advance, std::optional<State>(const Stepper&, State, std::int64_t));
        MEMBER(peek, State(const Stepper&, const State&, double));
        FUNCTION(wholeSteps, std::int64_t(double, double));
        values(accurateTick, apparatusTick);

        // Ticks.h
        constructor<Ticks, const State&>();
        MEMBER(size, std::size_t(const Ticks&));
        MEMBER(at, State(const Ticks&, std::size_t));
        MEMBER(back, State(const Ticks&));
        MEMBER(push, void(Ticks&, const State&));
        MEMBER(dropFirst, void(Ticks&));
        MEMBER(keepFirst, void(Ticks&, std::size_t));

        // Transitions.h
        FUNCTION(transitionBetween, std::optional<double>(const Run&, Event, double, double, Ball));

        // Vec2.h
        keep<Vec2(Vec2, Vec2)>([](Vec2 one, Vec2 other) { return -(one + other) - 2.0 * one / 3.0; });
        FIELDS(Vec2, (double, double), it.x, it.y);
        static_assert(std::equality_comparable<Vec2>);
        FUNCTION(dot, double(Vec2, Vec2));
        FUNCTION(perpendicular, Vec2(Vec2));
        FUNCTION(norm, double(Vec2));
        FUNCTION(unit, Vec2(Vec2));
        FUNCTION(component, Vec2(Vec2, Vec2));

        // Witness.h
        FIELDS(Witness,
               (std::function<void(const State&, const State&, double)>,
                std::function<void(Ball, Vec2 Forces::*, Vec2, Vec2)>),
               it.glide, it.blow);

        // analysis/Account.h
        FIELDS(BallAccount, (Forces, Forces, Forces, double, Vec2, Vec2, Vec2, double, double, double),
               it.work, it.impulse, it.blows, it.handWork, it.handImpulse, it.displacement, it.velocityGain,
               it.distance, it.mostKinetic, it.mostMomentum);
        MEMBER(add, void(BallAccount&, const BallAccount&, double));
        MEMBER(add, void(BallAccount&, const BallAccount&));
        MEMBER(addPull, void(BallAccount&, const Forces&, double, Vec2));
        MEMBER(addBlow, void(BallAccount&, Vec2 Forces::*, Vec2, Vec2));
        MEMBER(addWork, void(BallAccount&, Vec2 Forces::*, Vec2));
        FUNCTION(addTo, void(Account&, const Account&, double));
        FUNCTION(addTo, void(Account&, const Account&));
        FUNCTION(joulesOf, double(Vec2));
        types<Account>();

        // analysis/Accountant.h
        MEMBER(between, std::optional<Account>(Accountant&, const Run&, double, double, const KeepGoing&));
        MEMBER(between, std::optional<Account>(Accountant&, const Run&, double, double));

        // analysis/Oscillation.h
        FIELDS(Oscillation, (double, double, double, double, double, double, double), it.period, it.cycles,
               it.centre, it.dampingRatio, it.unevenness, it.decay, it.weakest);
        FUNCTION(measureOscillation, std::optional<Oscillation>(std::span<const double>, double, double));
        FIELDS(Vertex, (double, double), it.offset, it.value);
        FUNCTION(vertexOf, Vertex(double, double, double));

        // analysis/Poincare.h
        FUNCTION(poincareSection, std::vector<Vec2>(const Setup&, const std::function<bool(double)>&));

        // analysis/Record.h
        MEMBER(read, std::vector<double>(const Record&, double (*)(Vec2)));
        FIELDS(Record, (double, std::vector<Vec2>), it.interval, it.positions);
        MEMBER(duration, double(const Record&));
        FUNCTION(recentRecord, Record(const Run&, double));
        FUNCTION(closeUpRecord, std::optional<Record>(const Run&, double));

        // analysis/Spectrum.h
        FIELDS(Peak, (double, double), it.frequency, it.amplitude);
        FIELDS(Spectrum, (double, std::vector<double>, std::vector<Peak>), it.frequencyStep, it.amplitudes,
               it.peaks);
        FUNCTION(spectrumOf, Spectrum(std::span<const double>, double));
        FIELDS(MotionSpectra, (Spectrum, Spectrum), it.x, it.y);
        FUNCTION(spectraOf, MotionSpectra(const Run&, double));

        // analysis/Theory.h
        FIELDS(Comparison, (Quantity, std::optional<double>, std::optional<double>, Caveat), it.quantity,
               it.theory, it.measured, it.caveat);
        FUNCTION(compareWithTheory, std::vector<Comparison>(const Run&, double));
        FUNCTION(compareApparatus, std::vector<Comparison>(const Run&, double));
        values(Quantity::EquilibriumExtension, Quantity::BouncePeriod, Quantity::SwingPeriod,
               Quantity::PeriodRatio, Quantity::DampingRatio, Quantity::ReducedPeriod,
               Quantity::ForcedAmplitude, Quantity::ForcedPeriod, Quantity::MomentumAlong,
               Quantity::FrictionHeat, Quantity::EnergyKept, Caveat::None, Caveat::NotRunLongEnough,
               Caveat::NoSuchMotion, Caveat::LargeSwing, Caveat::Coupled, Caveat::GoesSlack,
               Caveat::NoGravity, Caveat::NoOscillation, Caveat::NotHooke, Caveat::HeavyDrag, Caveat::Upright,
               Caveat::CoarseSolver, Caveat::OutsideForce, Caveat::Interrupted, Caveat::NotSettled);

        // fit/CurveModels.h
        FIELDS(CurveModel,
               (FitShape, double, double, double, FitValues, FitValues, std::optional<SwingReading>, double),
               it.shape, it.ySign, it.gravity, it.fastestRate, it.values, it.scales, it.reading,
               it.radiansPerUnit);
        MEMBER(radiansIn, double(const CurveModel&, const FitValues&));
        MEMBER(trace, void(const CurveModel&, const FitValues&, std::span<const double>, std::span<double>));
        FUNCTION(weightsOf, Vec2(SwingReading));
        values(ElasticValue::Decay, ElasticValue::RestX, ElasticValue::RestY, ElasticValue::LogLength,
               ElasticValue::LogRate, ElasticValue::X, ElasticValue::Y, ElasticValue::VelocityX,
               ElasticValue::VelocityY, StringValue::Decay, StringValue::RestX, StringValue::RestY,
               StringValue::LogLength, StringValue::Angle, StringValue::AngularVelocity, WaveValue::Decay,
               WaveValue::Level, WaveValue::LogRate, WaveValue::Cosine, WaveValue::Sine, WaveValue::RestX,
               WaveValue::Lean, SwingValue::Decay, SwingValue::Level, SwingValue::LogRate, SwingValue::Offset,
               SwingValue::Speed, SwingValue::LogRadians);
        types<ElasticValue, StringValue, WaveValue, SwingValue>();

        // fit/FirstGuess.h
        FUNCTION(releasePoint, std::size_t(const TimeSeries&, SpectralPeak));
        FUNCTION(guessWave, CurveModel(const TimeSeries&, double));
        FUNCTION(guessPendulums, std::vector<CurveModel>(const TimeSeries&, double,
                                                         std::span<const SpectralPeak>, const FitWatch&));

        // fit/Fit.h
        FIELDS(Estimate, (double, double), it.value, it.error);
        FIELDS(FittedMotion, (double, double, double, Vec2, Vec2), it.rate, it.decay, it.hangingLength,
               it.position, it.velocity);
        FUNCTION(hungAsBounce, FittedMotion(FittedMotion, double));
        FUNCTION(repeatsTwice, bool(SwingReading));
        FUNCTION(swingSlowing, double(double));
        FIELDS(SwingHints, (std::vector<SwingReading>, double), it.readings, it.radiansPerUnit);
        FIELDS(FittedSwing, (SwingReading, double, double, double, bool, std::optional<Estimate>), it.reading,
               it.level, it.radiansPerUnit, it.amplitude, it.periodChanges, it.middlePeriod);
        FIELDS(MotionFit,
               (FitShape, FitQuality, std::optional<Estimate>, std::optional<Estimate>,
                std::optional<Estimate>, std::optional<Estimate>, std::optional<Vec2>, std::optional<bool>,
                std::size_t, TimeSeries, TimeSeries, double, FittedMotion, double, std::optional<Estimate>,
                std::optional<FittedSwing>, bool),
               it.shape, it.quality, it.period, it.stiffnessPerMass, it.restLength, it.decay, it.anchor,
               it.yPointsUp, it.firstPoint, it.measured, it.curve, it.rms, it.motion, it.pattern,
               it.smallSwingPeriod, it.swing, it.repeatedTwice);
        MEMBER(withdraw, void(MotionFit&));
        FUNCTION(fitPendulum, std::optional<MotionFit>(const TimeSeries&, double, const FitProgress&));
        FUNCTION(fitPendulum, std::optional<MotionFit>(const TimeSeries&, double));
        FUNCTION(fitFreePendulum, std::optional<MotionFit>(const TimeSeries&, double, const FitProgress&));
        FUNCTION(fitFreePendulum, std::optional<MotionFit>(const TimeSeries&, double));
        FUNCTION(fitOscillator, std::optional<MotionFit>(const TimeSeries&, const FitProgress&));
        FUNCTION(fitOscillator, std::optional<MotionFit>(const TimeSeries&));
        FUNCTION(fitSwing,
                 std::optional<MotionFit>(const TimeSeries&, const SwingHints&, const FitProgress&));
        FUNCTION(fitSwing, std::optional<MotionFit>(const TimeSeries&, const SwingHints&));
        FUNCTION(swingSignsIn, std::optional<SwingSigns>(const TimeSeries&, const std::vector<SwingReading>&,
                                                         const FitProgress&));
        FUNCTION(swingSignsIn,
                 std::optional<SwingSigns>(const TimeSeries&, const std::vector<SwingReading>&));
        values(FitShape::Elastic, FitShape::String, FitShape::Bounce, FitShape::Oscillator, FitQuality::Good,
               FitQuality::Fair, FitQuality::Poor, FitQuality::Unusable, SwingReading::Angle,
               SwingReading::AngularVelocity, SwingReading::Sideways, SwingReading::Tension,
               SwingReading::Centripetal, SwingReading::Height, fewestFitPoints, SwingSigns::Against,
               SwingSigns::Open, SwingSigns::For);
        types<FitProgress>();

        // fit/LeastSquares.h
        FIELDS(SquaresProblem,
               (std::size_t, FitValues, std::function<void(const FitValues&, std::span<double>)>), it.rows,
               it.scales, it.residuals);
        FUNCTION(minimiseSquares, FitValues(const SquaresProblem&, const FitValues&, int, double));
        FUNCTION(standardErrors, std::vector<double>(const SquaresProblem&, const FitValues&,
                                                     std::span<const double>, std::span<const FitQuantity>));
        types<FitValues, FitQuantity>();

        // fit/Misfit.h
        FIELDS(Misfit, (TimeSeries, double, double, std::vector<double>, FitQuality, double), it.curve,
               it.squares, it.rms, it.noise, it.quality, it.pattern);
        MEMBER(largestNoise, double(const Misfit&));
        FUNCTION(lossAgainst, double(const Misfit&, const Misfit&));
        FUNCTION(misfitOf, Misfit(const CurveModel&, const TimeSeries&));
        FUNCTION(ifWithin, std::optional<Estimate>(Estimate, double));
        FUNCTION(ifDecayShows, std::optional<Estimate>(Estimate, double));
        values(convincingGain);

        // fit/PairDoubt.h
        FUNCTION(doubtAbout, PairDoubt(const MotionFit&, double, bool));
        values(PairDoubt::None, PairDoubt::InStep, PairDoubt::OnePath, PairDoubt::Unrelated,
               PairDoubt::NegativeLength);

        // fit/Periodogram.h
        FIELDS(SpectralPeak, (double, bool), it.rate, it.standsOut);
        MEMBER(period, double(const SpectralPeak&));
        FUNCTION(strongestPeak, SpectralPeak(const TimeSeries&, std::span<const double>, double));
        FUNCTION(strongestPeak, SpectralPeak(const TimeSeries&, std::span<const double>));
        FUNCTION(peakPeriod, Estimate(const TimeSeries&, std::span<const double>, SpectralPeak, double));

        // fit/Release.h
        FUNCTION(fitFromRelease, MotionFit(const TimeSeries&, const SpanFit&));
        FUNCTION(peakOfOscillation, SpectralPeak(const TimeSeries&));
        constructor<Liveliness, const TimeSeries&, double>();
        MEMBER(share, double(const Liveliness&, std::size_t, std::size_t));
        types<SpanFit>();

        // fit/StagedFit.h
        FUNCTION(watched, std::optional<int>(const FitProgress&, int (*)(FitWatch&)));
        constructor<FitWatch, FitProgress>();
        MEMBER(poll, void(const FitWatch&));
        MEMBER(reach, void(FitWatch&, double));
        FIELDS(Contender, (CurveModel, Misfit, int), it.model, it.misfit, it.mostSteps);
        FIELDS(Standings, (std::size_t, std::vector<Contender>), it.count, it.contenders);
        FIELDS(StagedResult, (Standings, Standings), it.whole, it.lastSound);
        FUNCTION(fitInStages,
                 StagedResult(const TimeSeries&, const std::vector<CurveModel>&, double, FitWatch&));
        FUNCTION(finishFit, Standings(const TimeSeries&, Standings, const FitWatch&));
        FUNCTION(estimatesOf, std::vector<Estimate>(const Contender&, const TimeSeries&,
                                                    const std::vector<FitQuantity>&, const FitWatch&));
        values(mostStagePoints, periodsToDecide, Contender::usualSteps);
        types<FitCancelled>();

        // fit/Strays.h
        FUNCTION(strayPoints, std::vector<std::size_t>(const TimeSeries&));
        FUNCTION(withoutPoints, TimeSeries(const TimeSeries&, std::span<const std::size_t>));

        // fit/SwingModel.h
        FUNCTION(guessSwings,
                 std::vector<CurveModel>(const CurveModel&, const std::vector<SwingReading>&, double));
        FUNCTION(reportSwing, void(const Contender&, const TimeSeries&, const FitWatch&, MotionFit&));

        // fit/TimeSeries.h
        FIELDS(TimeSeries, (std::vector<double>, std::vector<std::vector<double>>), it.times, it.channels);
        MEMBER(size, std::size_t(const TimeSeries&));
        MEMBER(duration, double(const TimeSeries&));
        MEMBER(usualStep, double(const TimeSeries&));
        MEMBER(spread, double(const TimeSeries&));
        MEMBER(countWithin, std::size_t(const TimeSeries&, double));
        MEMBER(part, TimeSeries(const TimeSeries&, std::size_t, std::size_t));
        MEMBER(sample, TimeSeries(const TimeSeries&, std::size_t, std::size_t));
        FUNCTION(meanOf, double(std::span<const double>));
        FUNCTION(varianceOf, double(std::span<const double>));
        FUNCTION(solvePair, Vec2(Vec2, Vec2, Vec2));

        // fit/WaveReport.h
        FUNCTION(reportWave, void(const Contender&, const TimeSeries&, const FitWatch&, MotionFit&));

        // parts/Constraint.h
        FIELDS(Constraint, (Constraint::Kind, Ball, bool, double, PerBall, double), it.kind, it.ball,
               it.twoSided, it.gap, it.gradient, it.curving);
        MEMBER(bit, unsigned int(const Constraint&));
        FUNCTION(Constraint::bitOf, unsigned int(Constraint::Kind, Ball));
        MEMBER(along, double(const Constraint&, const PerBall&));
        MEMBER(opening, double(const Constraint&, const State&));
        MEMBER(slot, Vec2 Forces::*(const Constraint&));
        FUNCTION(onOneBall, Constraint(Constraint::Kind, Ball, double, Vec2));
        values(Constraint::Kind::Link, Constraint::Kind::OnRail, Constraint::Kind::Thread,
               Constraint::Kind::Floor, Constraint::Kind::Wall);
        types<PerBall>();

        // parts/Drag.h
        FUNCTION(DragPart::inUse, bool(const Setup&, const FreeBall&));
        FUNCTION(DragPart::rate, double(const Setup&, const FreeBall&));
        FUNCTION(DragPart::damping, double(const Setup&, const FreeBall&));
        values(DragPart::slot);

        // parts/Drive.h
        FUNCTION(driveRate, double(const Setup&));
        FUNCTION(quickestRate, double(const Setup&));
        FUNCTION(followDrive, Vec2(const Setup&, State&));

        // parts/Gravity.h
        FUNCTION(GravityPart::inUse, bool(const Setup&, const FreeBall&));
        FUNCTION(GravityPart::rate, double(const Setup&, const FreeBall&));
        FUNCTION(GravityPart::force, Vec2(const Setup&, const FreeBall&));
        FUNCTION(GravityPart::stored, double(const Setup&, const FreeBall&));
        values(GravityPart::slot, GravityPart::energy);

        // parts/Part.h
        MEMBER(template get<3>, Vec2(const Forces&));
        static_assert(std::tuple_size_v<Forces> == 4);
        FIELDS(Forces, (Vec2, Vec2, Vec2, Vec2, Vec2, Vec2, Vec2, Vec2), it.gravity, it.spring, it.drag,
               it.net, it.normal, it.friction, it.thread, it.push);
        FIELDS(Energy, (double, double, double, double), it.kinetic, it.gravitational, it.elastic, it.heat);
        MEMBER(mechanical, double(const Energy&));
        MEMBER(total, double(const Energy&));
        FIELDS(FreeBall, (Ball, double, Vec2, Vec2, Vec2, int), it.ball, it.mass, it.position, it.velocity,
               it.fromOther, it.stretch);
        constructor<FreeBall, const Setup&, const State&, Ball>();

        // parts/Parts.h
        static_assert(Damps<DragPart> && Stores<SpringPart>);
        keep<void(const Setup&, const FreeBall&)>(
            [](const Setup& setup, const FreeBall& body) { forEachPart(setup, body, [](auto) {}); });
        FUNCTION(loadOn, Load(const Setup&, const FreeBall&));
        FUNCTION(loadOn<PlainParts>, Load(const Setup&, const FreeBall&));
        FIELDS(Load, (Forces, double, double, double), it.forces, it.damping, it.heatPower, it.outsidePower);
        types<Parts, PlainParts>();

        // parts/Push.h
        FUNCTION(PushPart::inUse, bool(const Setup&, const FreeBall&));
        FUNCTION(PushPart::rate, double(const Setup&, const FreeBall&));
        FUNCTION(PushPart::force, Vec2(const Setup&, const FreeBall&));
        values(PushPart::slot);

        // parts/QuadraticDrag.h
        FUNCTION(QuadraticDragPart::inUse, bool(const Setup&, const FreeBall&));
        FUNCTION(QuadraticDragPart::rate, double(const Setup&, const FreeBall&));
        FUNCTION(QuadraticDragPart::damping, double(const Setup&, const FreeBall&));
        values(QuadraticDragPart::slot);

        // parts/Rail.h
        FUNCTION(railDirection, Vec2(const Rail&));
        FUNCTION(railConstraint, Constraint(const Setup&, const State&, Ball, const Rail&));
        FUNCTION(tangentOf, Vec2(const Constraint&));
        FUNCTION(frictionPerNormal, double(const Rail&, int, int));

        // parts/Spring.h
        FUNCTION(tension, double(const Setup&, double));
        FUNCTION(elasticEnergy, double(const Setup&, double));
        FUNCTION(springHasKink, bool(const Setup&));
        FUNCTION(SpringPart::inUse, bool(const Setup&, const FreeBall&));
        FUNCTION(SpringPart::rate, double(const Setup&, const FreeBall&));
        FUNCTION(SpringPart::force, Vec2(const Setup&, const FreeBall&));
        FUNCTION(SpringPart::stored, double(const Setup&, const FreeBall&));
        values(SpringPart::slot, SpringPart::energy);

        // parts/Stop.h
        FUNCTION(floorConstraint, Constraint(double, const State&, Ball));
        FUNCTION(wallConstraint, Constraint(double, const State&, Ball));

        // parts/String.h
        FUNCTION(tether, Constraint(Constraint::Kind, Ball, double, Vec2, Vec2));
        FUNCTION(linkConstraint, Constraint(const Setup&, const State&));
        FUNCTION(threadLength, double(const Setup&, Ball));
        FUNCTION(threadConstraint, Constraint(const Setup&, const State&, Ball, Vec2));

        // trials/Formulas.h
        FUNCTION(textbookCase, Textbook(const Trial&));
        FUNCTION(byFormula, Readings(const Trial&));
        values(Textbook::None, Textbook::Hanging, Textbook::Sliding, Textbook::TwoBalls, Textbook::Pendulum,
               Textbook::SpringPendulum, Textbook::Forced);

        // trials/Line.h
        FIELDS(FittedLine, (double, double, std::optional<FittedLine::Errors>), it.slope, it.intercept,
               it.errors);
        FIELDS(FittedLine::Errors, (double, double, double), it.slope, it.intercept, it.scatter);
        MEMBER(at, double(const FittedLine&, double));
        FUNCTION(lineThrough, std::optional<FittedLine>(std::span<const Vec2>));

        // trials/Measure.h
        FUNCTION(measureTrial, Readings(const Setup&, const KeepGoing&));
        FUNCTION(measureTrial, Readings(const Setup&));
        FUNCTION(variedTrial, Trial(const Setup&, std::string_view, double, const KeepGoing&));
        FUNCTION(variedTrial, Trial(const Setup&, std::string_view, double));
        FUNCTION(timeFreeMotion, Readings(Probe&, const std::optional<Rest>&));
        FUNCTION(timeForcedMotion, Readings(Probe&, const std::optional<Rest>&));

        // trials/Probe.h
        constructor<Probe, const Setup&, KeepGoing>();
        MEMBER(setup, const Setup&(const Probe&));
        MEMBER(steps, std::int64_t(const Probe&));
        MEMBER(spent, bool(const Probe&));
        MEMBER(after, State(Probe&, State, double));
        FIELDS(Probe::Instant, (double, State), it.delay, it.state);
        MEMBER(firstWhen, Probe::Instant(Probe&, State, double, const std::function<bool(const State&)>&));
        values(Probe::mostSteps);

        // trials/RailTilt.h
        FUNCTION(turnedWith, Vec2(Vec2, Vec2, Vec2));
        FUNCTION(linkLiesOnRail, bool(const Setup&, Ball));
        FUNCTION(withRailTilted, Setup(const Setup&, Ball, double));

        // trials/Rest.h
        FIELDS(Rest, (Vec2, double, double, bool), it.way, it.length, it.extension, it.slack);
        MEMBER(link, Vec2(const Rest&));
        FUNCTION(steadyLoad, Vec2(const Setup&));
        FUNCTION(keepsToLine, bool(const Setup&, Vec2));
        FUNCTION(measureRest, std::optional<Rest>(const Setup&, const KeepGoing&));
        FUNCTION(measureRest, std::optional<Rest>(const Setup&));

        // trials/Trial.h
        FIELDS(Readings,
               (std::optional<double>, std::optional<double>, std::optional<double>, std::optional<double>,
                std::optional<double>, Motion, Lack),
               it.period, it.amplitude, it.extension, it.angle, it.distance, it.motion, it.lack);
        static_assert(std::equality_comparable<Readings>);
        FIELDS(Trial, (Setup, Readings), it.setup, it.readings);
        static_assert(std::equality_comparable<Trial>);
        values(Motion::None, Motion::Bounce, Motion::Swing, Motion::Slide, Motion::Round, Motion::Forced,
               Lack::None, Lack::AtRest, Lack::NoReturn, Lack::Uneven, Lack::Undamped, Lack::Unfinished,
               Lack::NoStart);

        // trials/Variation.h
        FUNCTION(rangeOfKey, const Parameter*(std::string_view));
        FUNCTION(numberIn, std::optional<double>(Setup, std::string_view));
        FUNCTION(withNumber, Setup(Setup, std::string_view, double));
        FIELDS(StartOffset, (double, double), it.angle, it.distance);
        FUNCTION(offsetFrom, StartOffset(const Rest&, const Setup&));
        FUNCTION(startedLike, std::optional<Setup>(const Setup&, Setup, const KeepGoing&));
        FUNCTION(startedLike, std::optional<Setup>(const Setup&, Setup));
        FUNCTION(varied, std::optional<Setup>(const Setup&, std::string_view, double, const KeepGoing&));
        FUNCTION(varied, std::optional<Setup>(const Setup&, std::string_view, double));
        values(startAngle, startDistance);
    }

    std::vector<void (*)()> m_calls;

private slots:
    void everyFunctionLinks()
    {
        nameEverything();
        QCOMPARE(m_calls.size(), 369U);
    }
};

const bool releasedPhysicsTestAdded = addToSuite<ReleasedPhysicsTest>();

} // namespace springlab

#include "ReleasedPhysicsTest.moc"
