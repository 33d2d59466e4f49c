#pragma once

#include "app/items/export/Paper.h"
#include "app/models/scene/RunModel.h"
#include "app/models/solution/Solution.h"

namespace springlab {

/// A world as an exam question on A4, with its worked solution on the pages after.
class ExamSheet {
    Q_DECLARE_TR_FUNCTIONS(ExamSheet)
public:
    static QByteArray pdf(const QString& title, const RunModel& run);
    /// Markup: what stands above the figure, and then the questions.
    static QStringList questionOf(const RunModel& run, const Solution& solution);

private:
    /// With the body or the piece of track that it belongs to, since a question cannot point.
    static QString nameOf(const build::Draft& draft, const world::Model& model,
                          const build::Measure& measure);
    static void paintFigure(Paper& paper, const RunModel& run);
    static void writeSolution(Paper& paper, const Solution& solution);
};

} // namespace springlab
