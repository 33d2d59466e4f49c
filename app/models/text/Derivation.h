#pragma once

#include "app/models/analysis/FreeBody.h"

namespace springlab {

/// The words of one step of the force analysis, as markup.
class Derivation {
    Q_DECLARE_TR_FUNCTIONS(Derivation)
public:
    struct Line {
        QString formula;
        QString working; // the formula with this instant's numbers put in; empty after an equation
    };

    Derivation(const FreeBody& body, AnalysisStep step);

    [[nodiscard]] QString title() const { return m_title; }
    [[nodiscard]] QString remark() const { return m_remark; }
    [[nodiscard]] QList<Line> lines() const { return m_lines; }

    /// Rows of name, first component, second component and size, after a row of headings.
    static QStringList table(const FreeBody& body);

private:
    void weigh();
    void stretch();
    void resist();
    // In PartDerivation.cpp, in place of the two above.
    void tether();
    void touch();
    [[nodiscard]] bool endsASlide() const;
    [[nodiscard]] QString slidingRemark() const;
    [[nodiscard]] Line lineFor(const Vector& force) const;
    [[nodiscard]] Line frictionLine(const Vector& force) const;
    void addTwo();
    void addDrag();
    void project();
    void accelerate();
    void advance();
    // In SchoolDerivation.cpp.
    void resolve();
    void applyNewton();
    void conclude();
    [[nodiscard]] QString forcePair(Vec2 force) const;
    [[nodiscard]] QString printedPair(const Vector& force) const;

    FreeBody m_body;
    QString m_title;
    QString m_remark;
    QList<Line> m_lines;
};

} // namespace springlab
