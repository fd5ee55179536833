#include "core/learn/exploration.h"

#include "core/project/project_loader.h"

#include <QFileInfo>

#include <bit>

namespace gccai {

std::vector<Axis> axesOf(const Observations& observations) {
    std::vector<Axis> axes;
    for (std::size_t feature = 0; feature < featureCount; ++feature) {
        if (const QString name = observations.featureName(feature); !name.isEmpty()) {
            axes.push_back({name, feature});
        }
    }
    for (std::size_t input = 0; input < (observations.areUnits ? 0 : inputCount); ++input) {
        axes.push_back({QString::fromStdString(inputName(input)) +
                            (input < lateFeatureCount ? ", after inlining" : ""),
                        input, true});
    }
    return axes;
}

std::vector<GainPoint> gainPoints(const Observations& observations, qsizetype action,
                                  const Axis& axis) {
    const std::vector<std::optional<double>> gains = observations.gainsOf(action);
    std::vector<GainPoint> points;
    for (std::size_t index = 0; index < gains.size(); ++index) {
        const Observation& observation = observations.all[index];
        const int value = axis.isInput ? observation.function->inputs[axis.index]
                                       : observation.features[axis.index];
        if (const std::optional<double> gain = gains[index]) {
            points.push_back({&observation, std::max(0, value), *gain});
        }
    }
    return points;
}

std::vector<QPointF> trendOf(const std::vector<GainPoint>& points) {
    std::map<unsigned, std::pair<QPointF, double>> ranges;
    for (const GainPoint& point : points) {
        auto& [sum, weight] = ranges[std::bit_width(static_cast<unsigned>(point.value))];
        sum += QPointF(point.value, point.gain) * point.observation->share;
        weight += point.observation->share;
    }
    std::vector<QPointF> trend;
    trend.reserve(ranges.size());
    for (const auto& [width, range] : ranges) {
        trend.push_back(range.first / range.second);
    }
    return trend;
}

std::vector<GainPoint> mostAffected(std::vector<GainPoint> points, std::size_t most) {
    const auto effectOf = [](const GainPoint& point) {
        return point.gain * point.observation->share;
    };
    std::erase_if(points, [](const GainPoint& point) { return point.gain == 0; });
    std::ranges::stable_sort(points, std::greater(),
                             [&](const GainPoint& point) { return std::abs(effectOf(point)); });
    points.resize(std::min(points.size(), most));
    std::ranges::stable_sort(points, std::greater(), effectOf);
    return points;
}

QString titleOf(const Observation& observation) {
    const FunctionRecord& record = observation.function->record;
    return observation.workload->design.isPerFunction ? record.signature
                                                      : QFileInfo(record.unit).fileName();
}

QString unitLabelOf(const Observation& observation) {
    const Outcome<Project> project = loadProject({.project = observation.workload->path});
    for (const Unit& unit : project ? project->units : std::vector<Unit>()) {
        if (unit.source == observation.function->record.unit) {
            return unit.label;
        }
    }
    return {};
}

} // namespace gccai
