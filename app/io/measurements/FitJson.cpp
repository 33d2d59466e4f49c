#include "app/io/measurements/FitJson.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace springlab {
namespace {

QJsonValue estimateJson(const std::optional<Estimate>& estimate)
{
    if (!estimate)
        return QJsonValue::Null;
    return QJsonObject{{"value", estimate->value}, {"error", estimate->error}};
}

} // namespace

QByteArray fitJson(const FitReport& report)
{
    const MotionFit& fit = report.fit;
    QJsonArray warnings;
    for (const LiveText& warning : report.warnings)
        warnings << warning();
    const QStringList qualities{"good", "fair", "poor", "unusable"};
    const QStringList dragLaws{"linear", "quadratic", "dry"};
    const QJsonObject object{
        {"model", fit.shape == FitShape::Oscillator ? "oscillator" : "elastic-pendulum"},
        {"points", static_cast<qint64>(fit.measured.size())},
        {"columns", QJsonArray::fromStringList(report.columns)},
        {"period", estimateJson(report.period)},
        {"stiffness", estimateJson(report.stiffness)},
        {"restLength", estimateJson(report.restLength)},
        {"drag", estimateJson(report.drag)},
        {"decay", estimateJson(report.decay)},
        {"dragLaw",
         fit.quality == FitQuality::Unusable ? QJsonValue() : dragLaws[static_cast<int>(fit.dragLaw)]},
        {"smallSwingPeriod", estimateJson(fit.smallSwingPeriod)},
        {"gravity", estimateJson(report.gravity)},
        {"span", QJsonArray{report.start, report.start + fit.measured.duration()}},
        {"anchor", fit.anchor ? QJsonValue(QJsonArray{fit.anchor->x, fit.anchor->y}) : QJsonValue()},
        {"yPointsUp", fit.yPointsUp.has_value() ? QJsonValue(*fit.yPointsUp) : QJsonValue()},
        {"rms", fit.rms},
        {"quality", qualities[static_cast<int>(fit.quality)]},
        {"warnings", warnings},
    };
    return QJsonDocument(object).toJson();
}

} // namespace springlab
