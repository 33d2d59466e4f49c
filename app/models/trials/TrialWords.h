#pragma once

#include "app/models/trials/WorldTrials.h"

#include <QCoreApplication>

namespace springlab {

/// What the columns of a table of trials are called, for one apparatus or world. Symbols and titles are
/// markup.
class TrialWords {
    Q_DECLARE_TR_FUNCTIONS(TrialWords)
public:
    explicit TrialWords(const Setup& setup, std::optional<WorldTrials> world = {},
                        const std::vector<LabColumn>& own = {})
        : m_rigid(hasRigidLink(setup)), m_twoBalls(hasFreeAnchor(setup)),
          m_world(std::move(world)), m_lab{.columns = own}
    {
    }

    /// Plain text, with the symbol.
    [[nodiscard]] QString name(const QString& column) const;
    [[nodiscard]] QString symbol(const TrialAxis& axis) const;
    /// As a textbook labels an axis: T²/s², or k/(N·m⁻¹).
    [[nodiscard]] QString title(const TrialAxis& axis) const;
    /// As in "m = 0.2 kg". With no value, it has a question mark.
    [[nodiscard]] QString fact(const QString& column, std::optional<double> value) const;

    /// In the order of `EventReading::Quantity`.
    static QStringList quantityNames();
    [[nodiscard]] QString unit(const TrialAxis& axis) const;
    [[nodiscard]] QString slopeUnit(const TrialAxis& y, const TrialAxis& x) const;
    static QString withUnit(const QString& number, const QString& unit);
    /// As in "(2.820 ± 0.002) s²/kg". It goes no finer than four figures of `scale`, as the readings do not.
    static QString withError(double value, std::optional<double> error, double scale, const QString& unit);

private:
    [[nodiscard]] QString symbolInWorld(const QString& column) const;
    [[nodiscard]] QString unitOfColumn(const QString& column) const;

    bool m_rigid;
    bool m_twoBalls;
    std::optional<WorldTrials> m_world;
    TrialTable m_lab; // only its columns
};

} // namespace springlab
