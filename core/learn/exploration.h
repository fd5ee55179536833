#pragma once

// One feature against one action's gain, over a corpus.

#include "core/learn/observations.h"

#include <QPointF>

namespace gccai {

/// A feature as a rule tests it, or an input of a model.
struct Axis {
    QString name;
    std::size_t index = 0;
    bool isInput = false;
};

/// The features first. Inputs follow if the observations have them.
std::vector<Axis> axesOf(const Observations& observations);

struct GainPoint {
    const Observation* observation = nullptr;
    int value = 0;
    double gain = 0; ///< In percent.
};

std::vector<GainPoint> gainPoints(const Observations& observations, qsizetype action,
                                  const Axis& axis);

/// The mean value and gain in each range of values that doubles the one before. A point counts by
/// its share of its workload.
std::vector<QPointF> trendOf(const std::vector<GainPoint>& points);

/// Those that gain or lose the largest share of their workloads, the gains first.
std::vector<GainPoint> mostAffected(std::vector<GainPoint> points, std::size_t most);

/// The function's signature, or the unit's file.
QString titleOf(const Observation& observation);

/// The label that Inspect gives the observation's unit.
QString unitLabelOf(const Observation& observation);

} // namespace gccai
