#include "app/models/analysis/TheoryModel.h"

#include "app/models/text/Numbers.h"
#include "app/models/text/Words.h"

namespace springlab {

TheoryModel::TheoryModel(QObject* parent) : QObject(parent)
{
    m_soon.setSingleShot(true);
    m_soon.setInterval(300);
    connect(&m_soon, &QTimer::timeout, this, &TheoryModel::compare);
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &TheoryModel::compare);
}

void TheoryModel::setRun(RunModel* run)
{
    m_run = run;
    if (!run)
        return;
    connect(run, &RunModel::momentChanged, this, [this] {
        if (!m_soon.isActive())
            m_soon.start();
    });
    connect(run, &RunModel::rewritten, this, &TheoryModel::compare);
    compare();
}

QString TheoryModel::caveatText(Caveat caveat)
{
    switch (caveat) {
    case Caveat::None:
        break;
    case Caveat::NotRunLongEnough:
        return tr("Let it run longer to measure this.");
    case Caveat::NoSuchMotion:
        return tr("This run has no such motion to measure.");
    case Caveat::LargeSwing:
        return tr("The swing is large, so the formula does not apply.");
    case Caveat::Coupled:
        return tr("Bounce and swing disturb each other, so the formula is only a guide.");
    case Caveat::GoesSlack:
        return tr("The cord goes slack, so the formula does not apply.");
    case Caveat::NoGravity:
        return tr("Without gravity the ball neither hangs nor swings.");
    case Caveat::NoOscillation:
        return tr("Drag is too heavy for the ball to oscillate.");
    case Caveat::NotHooke:
        return tr("This spring breaks Hooke’s law, so the formula does not apply.");
    case Caveat::HeavyDrag:
        return tr("Heavy drag lengthens the period; the formula leaves that out.");
    case Caveat::Upright:
        return tr("The ball is above the anchor, balanced on the spring. The formula is for one that hangs.");
    case Caveat::CoarseSolver:
        return tr("The solver’s time step is too long to get this right. Try the accurate solver.");
    case Caveat::OutsideForce:
        return tr("An outside force acts along this line, so momentum is not kept.");
    case Caveat::Interrupted:
        return tr("A ball sticks, goes slack or meets something, which the formula leaves out.");
    case Caveat::NotSettled:
        return tr("The ball’s own oscillation has not died away yet. Drag and time will settle it.");
    }
    return {};
}

std::optional<QString> TheoryModel::differenceIn(const Comparison& row)
{
    if (!row.theory || !row.measured || std::abs(*row.theory) <= 1e-9 ||
        (row.quantity == Quantity::EquilibriumExtension && row.caveat == Caveat::Upright))
        return std::nullopt;
    const double percent = 100 * (*row.measured / *row.theory - 1);
    if (!(std::abs(percent) < 1e4))
        return std::nullopt;
    return QString((percent >= 0.05 ? "+" : "") + withDecimals(percent, 1) + u'%');
}

void TheoryModel::compare()
{
    const QStringList units{" m", " s", " s", "", "", " s", " m", " s", "", " J", " J"};
    const QString missing = QStringLiteral("—");
    const Run* run = m_run->history().apparatus();
    const bool plain = run && isPlain(m_run->apparatus()->setup);
    const QStringList names{plain ? tr("Extension at rest, $mg/k$") : tr("Extension at rest, $F/k$"),
                            tr("Bounce period, $2π√(m/k)$"),
                            tr("Swing period, $2π√(l/g)$"),
                            tr("Swing period ÷ bounce period"),
                            tr("Damping ratio, $c/(2√(mk))$"),
                            tr("Period, $2π√(m_1m_2/((m_1 + m_2)k))$"),
                            tr("Settled amplitude, $kA/√((k − mω²)² + (cω)²)$"),
                            tr("Period of the drive, $1/f_d$"),
                            tr("Momentum, $m_1v_1 + m_2v_2$ (kg·m/s)"),
                            tr("Heat from friction, $μNs$"),
                            tr("Mechanical energy, $E_0 + W − Q$")};
    m_names = m_theories = m_measurements = m_differences = m_caveats = QStringList();
    m_applies = false;
    for (const Comparison& row : run ? compareWithTheory(*run, m_run->time()) : std::vector<Comparison>()) {
        m_names << names.at(static_cast<int>(row.quantity));
        const auto text = [&](std::optional<double> value) {
            if (value && std::abs(*value) < 1e-9) // rounding
                value = 0;
            return value ? withFigures(*value, std::abs(*value) < 0.01 ? 2 : 4) +
                               units.at(static_cast<int>(row.quantity))
                         : missing;
        };
        m_theories << text(row.theory);
        m_measurements << text(row.measured);
        m_differences << differenceIn(row).value_or(missing);
        m_caveats << caveatText(row.caveat);
        if (row.quantity == Quantity::EquilibriumExtension && row.caveat == Caveat::LargeSwing)
            m_caveats.last() = tr("A large swing hides this from the measurement.");
        m_applies = m_applies || row.caveat <= Caveat::NotRunLongEnough;
    }
    m_hangingLength = plain ? withFigures(hangingLength(m_run->apparatus()->setup)) + " m" : QString();
    m_ledgerError = withFigures(m_run->instant().ledgerError, 2) + " J";
    m_outsideWork = withFigures(m_run->instant().outsideWork, 4) + " J";
    emit changed();
}

} // namespace springlab
