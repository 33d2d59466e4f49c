#pragma once

#include "app/models/Lab.h"

namespace springlab {

/// The room that the motion needs in a lift or a carriage, in m from the anchor.
struct Cabin {
    Vec2 low;
    Vec2 high;
    double margin = 0; // px of the design on either side, for labels
};

/// One run as the stage shows it.
struct Body {
    /// As it stands, with no trail.
    static Body of(const RunModel& run);
    /// Just before the edit at the playhead.
    static Body before(const RunModel& run);
    /// At its start, for a figure.
    static Body of(const std::shared_ptr<const build::Draft>& draft);

    Instant now;
    std::optional<ApparatusNow> apparatus{}; // which has a drawing of its own
    std::vector<Cast> casts{};               // by body
    std::vector<Vec2> trail{};               // oldest first; broken where a y is not a number
    QString letter{};                        // where runs are compared
    Hue hue = Hue::Muted;                    // of a ghost
    double lane = 0; // px of the design: runs that all move on one upright line are drawn side by side
    Vec2 shift{};    // m: so are runs whose parts would lie on each other, and these get their own arrows
    std::optional<Vec2> equilibrium{}; // m
    std::optional<Cabin> cabin{};
    std::shared_ptr<const build::Draft> draft{}; // of a world
    int ofWeights = world::none;                 // the body that is drawn with the instruments, as a stack
};

/// The largest size that each kind of `Vector` is expected to reach.
class Peaks {
public:
    Peaks() = default;
    explicit Peaks(const Outlook& outlook, int subject = 0);
    /// Of its subject, or its system.
    static Peaks of(const Experiment& experiment);

    [[nodiscard]] double of(const Vector& vector) const { return m_sizes.at(vector.kind); }
    /// The force that sets the scale: the largest, unless that comes only as a rare spike.
    [[nodiscard]] double force() const { return m_usualForce; }
    /// Whether the ball keeps to one upright line, so that its forces add up as plain numbers.
    [[nodiscard]] bool keepsInLine() const { return m_inLine; }
    /// How many times its true length an arrow of this size is drawn. Under 1 only for a spike.
    [[nodiscard]] double drawnFactor(const Vector& vector, double size) const;
    /// The round number by which a force that would be too short to see is drawn longer.
    [[nodiscard]] double magnification(const Vector& vector) const;

private:
    std::vector<double> m_sizes = std::vector<double>(vectorRows().size());
    double m_usualForce = 0;
    bool m_inLine = false;
};

double magnificationFor(double size, double largest);

/// All that the stage draws at one instant.
struct Scene {
    Body main;
    std::vector<Body> ghosts;
    int subject = 0;
    unsigned system = 0;         // a bit for each body that is ringed with the subject
    bool apart = false;          // each body is drawn by itself
    std::vector<Body> beforeCut; // at the instant of a cut: every run just before it, the main one last
    Peaks peaks;
    QStringList layers;
    double zeroHeight = 0; // m
    bool arrowsCovered = false;
    bool valuesCovered = false;
    bool paused = true;
    bool scaleBars = true;
    bool forceScale = true;  // it would give away an unknown
    bool bothBalls = false;  // of two free balls, the one that is not being looked at has its arrows too
    bool handles = false;    // only where there is a finger to take them
    bool figureOnly = false; // it is a question's figure: no forces, and no motion
    std::optional<build::Thing> chosen; // while it is being built
    bool passing = false;               // the view follows it sideways
    std::vector<build::Measure> live;
    std::vector<Vec2> strobe;
    double strobeInterval = 0; // s
    std::vector<Vec2> measured;
    Instruments instruments;
    Dials dials;
    bool hidesMass = false;
    std::optional<FreeBody> analysis;
    AnalysisStep step = AnalysisStep::Gravity;

    [[nodiscard]] Instant::OfBody seen() const { return main.now.body(subject); }
    /// With the subject in the place of its system, for its arrows.
    [[nodiscard]] Scene asOne() const;
    /// The body that the trail, the strobe and the guides are of. Of two balls that is always the first.
    [[nodiscard]] int traced() const { return main.apparatus ? 0 : subject; }
    [[nodiscard]] bool shows(const char* layer) const { return layers.contains(QLatin1String(layer)); }
    [[nodiscard]] bool shows(const Vector& vector) const
    {
        return !arrowsCovered && layers.contains(layerOf(vector));
    }
};

/// Nothing unless the anchor accelerates, and the ball hangs under it and touches nothing else.
std::optional<Cabin> cabinOf(const RunModel& run);
/// How far a compared run is drawn from its true place, in m.
Vec2 shiftOf(const Experiment& experiment, const RunModel& run);
/// The same in px of the design, for runs that all keep to one upright line.
double laneOf(const Experiment& experiment, const RunModel& run);
Scene figureOf(Body start);
/// For any thread that owns the experiment.
Scene sceneOf(const Experiment& experiment, const Peaks& peaks, bool paused = true);
Scene sceneOf(Lab& lab, const Peaks& peaks);
/// Adds the last `flashes` pictures up to the time `end`.
void addStrobe(Scene& scene, const History& run, double end, int flashes);
/// A round interval that gives about ten pictures to a bounce, in s.
double strobeIntervalFor(const Instant& instant, int body);

} // namespace springlab
